format: 3
id: pytorch-fails-on-radeon
title: PyTorch crashes, hangs or computes wrongly on a Radeon
area: runtime
finding: on Radeon, such failures often depend on the PyTorch build, which brings its own ROCm libraries
uncertain: true
when: {program: 'pytorch|comfyui', gpu: 'gfx1[012]', platform: '!wsl'}
mentions: |
  (?&crashes)|HIP error|HSA_STATUS_ERROR|miopenStatus|HIPBLAS_STATUS|free\(\): |double free
  |(?&title)\b(crash|hang|freez|stall|stuck|corrupt|nans?\b|garbage|black (image|output)|(wrong|incorrect) (result|output|value))
absent: ['(?&other-gpu-api)', 'zluda', '(?&without-framework)', '(?&title)(\boom\b|out of memory|(?&slowness))']
posts: help
symptoms: [runtime, hang, behaviour]
steps:
  - use: needless-override
    finding: '`HSA_OVERRIDE_GFX_VERSION` makes this GPU run code for another chip'
  - use: override-rdna2
    finding: PyTorch's own wheels have no code for {gpu}
  - use: bypass-miopen
    mentions: '(?&title)(miopen|conv|batch.?norm)|miopenStatus'
    finding: the failure seems to come from MIOpen, which PyTorch can do without
    example: 'PyTorch: miopenStatusUnknownError'
  - use: therock-build
ask: [reproducer, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4466
  - https://github.com/ROCm/legacy-rocm-build/issues/5981
  - https://github.com/ROCm/legacy-rocm-build/issues/5657
  - https://github.com/ROCm/legacy-rocm-build/issues/6295
examples:
  match:
    - "PyTorch crashes in the first forward pass\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1, torch 2.6.0. My script fails with:\nSegmentation fault (core dumped)"
  no_match:
    - "PyTorch crashes in the first forward pass\nMI300X, Ubuntu 24.04, ROCm 6.4.1, torch 2.6.0. My script fails with:\nSegmentation fault (core dumped)"
    - "PyTorch script fails\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1, torch 2.6.0. It fails with:\nKeyError: 'labels'"
