format: 3
id: ryzen-driver-stack
title: A program fails on a Ryzen AI APU whose driver or kernel is not the one that AMD names
area: runtime
finding: on Ryzen AI APUs such failures often come from the driver or the kernel
uncertain: true
when: {gpu: gfx115, gpu_kind: '!discrete|datacenter', gpu_support: '!unlisted', os: '!windows', platform: '!wsl'}
posts: help
symptoms: [runtime, hang, behaviour]
mentions: 'segmentation fault|segfault|SIGSEGV|\bhangs?\b|freez|page fault|HSA_STATUS_ERROR|HIP error'
absent: ['(?&other-gpu-api)', '(?&about-a-tool)']
outranks: [pytorch-fails-on-radeon]
steps:
  - use: apu-remove-dkms
  - use: apu-oem-kernel
    when: {kernel: '\d'}
    example: Radeon 8060S, Ubuntu 24.04, kernel 6.14.0-24-generic
  - use: apu-fixed-kernel
  - use: needless-override
sources:
  - https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html
  - https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst
  - https://github.com/ROCm/legacy-rocm-build/issues/6118
examples:
  match:
    - "Any HIP program crashes on Strix Halo\nRadeon 8060S, Ubuntu 24.04, kernel 6.14.0-36-generic, ROCm 7.2.1 with amdgpu-dkms.\nSegmentation fault (core dumped)"
  no_match:
    - "Any HIP program crashes\nRX 7900 XTX, Ubuntu 24.04, kernel 6.17.0-20-generic, ROCm 7.2.1 with amdgpu-dkms.\nSegmentation fault (core dumped)"
