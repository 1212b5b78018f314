format: 3
id: kfd-unsupported-gpu
title: The compute driver does not support this GPU
area: runtime
finding: the kernel's compute driver does not support this GPU
signatures:
  - match: 'amdgpu: \w+ +(VF +)?not supported in kfd|kfd not supported on this ASIC'
    absent: 'kfd.{0,20}added device|PCI rejects atomics'  # the line is then about a second, older GPU
outranks: [hsa-out-of-resources, kfd-open-failed, opencl-no-platform]
steps:
  - kind: unsupported-gpu
    group: support
    mentions: '(TAHITI|PITCAIRN|VERDE|OLAND|HAINAN|TOPAZ|BONAIRE|KABINI|MULLINS|STONEY) +not supported in kfd'
    text: >-
      This chip is too old for ROCm, and no setting changes that. For OpenCL, Mesa's Rusticl driver runs on many such
      cards.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
    example: 'amdgpu: TAHITI not supported in kfd'
  - use: gpu-not-listed
    example: RX 5700 XT, ROCm 6.4.1
  - kind: kernel
    group: support
    text: >-
      If AMD lists the card, this kernel's driver predates it. Check in `dkms status` that AMD's driver is built for
      this kernel.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
labels: [runtime]
ask: [gpu, kernel]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1804
  - https://github.com/ROCm/legacy-rocm-build/issues/2303
  - https://github.com/ROCm/legacy-rocm-build/issues/538
  - https://github.com/ROCm/legacy-rocm-build/issues/259
examples:
  match:
    - 'kfd kfd: amdgpu: OLAND  not supported in kfd'
    - 'amdgpu 0000:01:00.0: kfd not supported on this ASIC'
  no_match:
    - 'amdgpu 0000:03:00.0: amdgpu: Trusted Memory Zone (TMZ) feature not supported'
    - |
      kfd kfd: amdgpu: OLAND  not supported in kfd
      kfd kfd: amdgpu: added device 1002:744c
