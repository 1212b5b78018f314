format: 3
id: ort-cpu-package-installed
title: The imported ONNX Runtime has no CUDA provider
area: install
finding: the ONNX Runtime that Python imports is a build without CUDA
signatures:
  - match: 'provider \W{1,3}(CUDA|Tensorrt)ExecutionProvider\W{1,3} is not in available provider'
    when: {backend: '!amd|apple|intel|cpu'}
    warning: true
steps:
  - kind: build-flags
    group: package
    mentions: 'build\.(sh|bat) '
    absent: '--use_cuda'
    text: Build with `--use_cuda`; `--cuda_home` alone does not turn the provider on.
    link: https://github.com/microsoft/onnxruntime/pull/26994
  - kind: framework-build
    group: package
    text: >-
      `onnxruntime` and `onnxruntime-gpu` overwrite each other's files, and other packages pull in the first. Run
      `pip uninstall -y onnxruntime onnxruntime-gpu`, then `pip install onnxruntime-gpu`.
    verify: '`onnxruntime.get_available_providers()` then lists CUDA.'
    link: https://github.com/microsoft/onnxruntime/issues/7748
labels: [install]
sources:
  - https://github.com/microsoft/onnxruntime/issues/7748
  - https://github.com/microsoft/onnxruntime/issues/23736
  - https://github.com/microsoft/onnxruntime/issues/26996
examples:
  match:
    - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
  no_match:
    - "UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names."
