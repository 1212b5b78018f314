format: 3
id: wsl-hsa-runtime
title: A program finds no GPU under WSL
area: runtime
finding: the program finds no GPU under WSL
uncertain: true
signatures:
  - match: 'No HIP GPUs are available|hipGetDeviceCount: Returned hipErrorNoDevice'
    when: {platform: wsl}
    absent: 'HSA_ENABLE_DXG_DETECTION=0'
  - match: '(is_available|cuda (is )?available)\W.{0,30}\bfalse\b|torch.{0,30}(\bno|(not|n.t) (see|find|detect|recogni[sz]e)( the| my| any)?) (amd )?gpu'
    when: {platform: wsl}
    unless: 'distributed|print\('
    needs: 'torch'
    absent: '\+(cu1\d\d|cpu)\b'
    pack: rocm
    hedged: true
steps:
  - use: wsl-older-gpu
  - kind: paths
    when: {gpu: '!(?&gfx-not-in-wsl)', program: 'pytorch|comfyui'}
    tried: '(rm|removed?|deleted?) .{0,40}libhsa-runtime64'
    text: >-
      If `rocminfo` lists the GPU, PyTorch's wheel is loading its own runtime for native Linux. Move
      `libhsa-runtime64.so*` out of its `torch/lib` folder; moving it back undoes that.
    verify: '`torch.cuda.is_available()` is then true.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5461
    example: With PyTorch
  - use: wsl-librocdxg
  - use: wsl-paired-driver
    when: {gpu: '!(?&gfx-not-in-wsl)|gfx115'}
labels: [runtime]
ask: [rocm, framework, gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5866
examples:
  match:
    - |
      I am on WSL2 with Ubuntu 24.04, and rocminfo lists the card.
      RuntimeError: No HIP GPUs are available
  no_match:
    - 'RuntimeError: No HIP GPUs are available'
    - |
      WSL training slower than native
      The GPU is found and torch.cuda.is_available() is True under WSL2, but it's 30% slower than Linux. 7900 XTX.
