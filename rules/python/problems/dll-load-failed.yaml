format: 3
id: dll-load-failed
title: An extension's DLLs do not load on Windows
area: install
finding: Windows cannot load a DLL that this extension depends on
uncertain: true
signatures:
  - match: 'DLL load failed while importing \w+|\[WinError (126|1114)\] .{0,100}Error loading .{1,300}\.dll'
    unless: 'warn'
    when: {backend: '!amd'}
steps:
  - kind: framework-build
    group: cause
    mentions: 'while importing (flash_attn\w*|_C|_qattn\w*|_fused|\w+_cuda|\w+_ext)\b'
    text: >-
      An extension's wheel fits one PyTorch and CUDA version. Compare `pip show torch` with the versions in the wheel's
      name, and install the one that matches or rebuild it.
    link: https://github.com/Wan-Video/Wan2.1/issues/47
    example: DLL load failed while importing flash_attn_2_cuda
  - kind: install-package
    group: cause
    absent: 'redist|VC\+\+ ?20|latest Visual C\+\+'
    text: >-
      Install Microsoft's latest Visual C++ Redistributable (`winget install Microsoft.VCRedist.2015+.x64`), and start
      Python again.
    link: https://github.com/huggingface/diffusers/issues/11199
labels: [install]
sources:
  - https://github.com/microsoft/onnxruntime/issues/24843
  - https://github.com/microsoft/onnxruntime/issues/25193
  - https://github.com/microsoft/onnxruntime/issues/24120
examples:
  match:
    - 'ImportError: DLL load failed while importing onnxruntime_pybind11_state: The specified module could not be found.'
  no_match:
    - 'UserWarning: optional kernels are off: DLL load failed while importing _C'
