format: 3
id: unlisted-gpu
title: ROCm does not find a GPU that this release does not list
area: runtime
finding: this ROCm release does not list your GPU, which may be why it is not found
uncertain: true
when: {project: '!therock', gpu_support: '!listed', rocm: '\d', platform: '!wsl', os: '!windows', gpu: '!gfx(906|1101)'}
absent: ['(?&uses-therock)', '(?&knows-unlisted)', '(?&other-gpu-api)']
posts: help
symptoms: detection
outranks: [pytorch-fails-on-radeon]
steps:
  - use: gpu-before-vega
  - use: gpu-listed-later
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
  - use: override-rdna2
  - use: override-rdna3
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3929
  - https://github.com/ROCm/legacy-rocm-build/issues/4516
  - https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
examples:
  match:
    - "ROCm does not detect my GPU\nRX 6700 XT, Ubuntu 22.04, ROCm 6.2.0. No GPU is found. What can I do?"
  no_match:
    - "PyTorch crashes on the first tensor\nRX 6700 XT, Ubuntu 22.04, ROCm 6.2.0. My script fails with:\nSegmentation fault (core dumped)"
    - "ROCm does not detect my GPU\nRX 7900 XTX, Ubuntu 22.04, ROCm 6.2.0. No GPU is found. What can I do?"
