format: 3
id: pytorch-slow-on-radeon
title: PyTorch is slow on a Radeon
area: runtime
finding: on Radeon, PyTorch's default choice of kernels is often not the fastest
uncertain: true
when: {program: 'pytorch|comfyui', gpu: 'gfx1[12]'}
in_title: '(?&slowness)'
absent: ['(?&other-gpu-api)', 'zluda', '(?&title)(build|compil|install|download|import|load|\bafter\b|than rocm)']
posts: help
regression: false
steps:
  - use: skip-kernel-search
    mentions: '\bvae|conv[123]d|convolution'
    example: conv2d is slow
  - use: bypass-miopen
    when: {program: pytorch}
    mentions: '\bvae|conv[123]d|convolution'
    text: Compare with `torch.backends.cudnn.enabled = False`, which bypasses MIOpen's convolutions.
    example: 'PyTorch: conv2d is slow'
  - kind: runtime-setting
    mentions: 'matmul|gemm|tflops|\blinear\b'
    tried: 'TUNABLEOP'
    text: Set `PYTORCH_TUNABLEOP_ENABLED=1`, which times the matrix kernels once and keeps the fastest.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5807
    example: matmul is slow
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4846
  - https://github.com/ROCm/legacy-rocm-build/issues/5191
  - https://github.com/ROCm/legacy-rocm-build/issues/4729
examples:
  match:
    - "VAE decoding is very slow\nRX 9070 XT, Ubuntu 24.04, ROCm 6.4.1, torch 2.7.0. Decoding one image takes two minutes, and I cannot find out why."
  no_match:
    - "VAE decoding is very slow\nMI300X, Ubuntu 24.04, ROCm 6.4.1, torch 2.7.0. Decoding one image takes two minutes, and I cannot find out why."
