format: 3
id: unlisted-gpu
title: A program fails on a GPU that this ROCm release does not list
area: runtime
finding: this ROCm release does not list your GPU, which may be why it fails
uncertain: true
when: {project: '!therock', gpu_support: '!listed', rocm: '\d', platform: '!wsl', os: '!windows', gpu: '!gfx(906|1101)'}
mentions: '(?&crashes)|HIP error|HSA_STATUS_ERROR|(?&title)(\b(crash|hang|freez|stopped work)|(rocm|opencl|\bgpu|\d{3}).{0,20}(not|n.t) (work|run)|(not|n.t) use)|(not|n.t) (be )?(found|detect|recogni[sz]e|see)|is_available'
absent: ['(?&uses-therock)', '(?&knows-unlisted)', '(?&other-gpu-api)', '__global__']
posts: help
symptoms: [runtime, detection, hang, behaviour]
outranks: [pytorch-fails-on-radeon]
steps:
  - use: gpu-before-vega
  - use: gpu-listed-later
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
  - use: gpu-outside-tables
  - use: older-apu
  - use: override-rdna2
  - use: override-rdna3
  - use: vulkan-instead
  - use: therock-build
    when: {gpu_support: unlisted}
  - use: pytorch-nightly
    when: {gpu_support: unlisted}
  - use: therock-sdk
    when: {gpu_support: unlisted}
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3929
  - https://github.com/ROCm/legacy-rocm-build/issues/4516
  - https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
examples:
  match:
    - "PyTorch crashes on the first tensor\nRX 6700 XT, Ubuntu 22.04, ROCm 6.2.0. My script fails with:\nSegmentation fault (core dumped)"
  no_match:
    - "PyTorch crashes on the first tensor\nRX 7900 XTX, Ubuntu 22.04, ROCm 6.2.0. My script fails with:\nSegmentation fault (core dumped)"
