format: 3
id: bitsandbytes-cuda
title: bitsandbytes has no library for this CUDA version
area: runtime
finding: this bitsandbytes has no native library for the CUDA version of your PyTorch
signatures:
  - match: '(binary not found at|CUDA binary at|library version not found:) .{0,300}libbitsandbytes_cuda\d'
    when: {backend: '!amd'}
steps:
  - kind: framework-build
    tried: 'BNB_CUDA_VERSION=\d'
    text: >-
      Upgrade it with `pip install -U bitsandbytes`. If the file is still missing, set `BNB_CUDA_VERSION` to the number
      of the nearest library in that folder, of the same major version.
    link: https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1848
labels: [runtime]
sources:
  - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/631
examples:
  match:
    - 'RuntimeError: Configured CUDA binary not found at /env/bitsandbytes/libbitsandbytes_cuda132.so'
  no_match:
    - 'RuntimeError: Configured ROCm binary not found at /env/bitsandbytes/libbitsandbytes_rocm64.so'
