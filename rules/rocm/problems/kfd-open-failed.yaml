format: 3
id: kfd-open-failed
title: /dev/kfd exists but the driver refuses to open it
area: runtime
finding: the compute driver has no usable GPU behind `/dev/kfd`
uncertain: true
signatures:
  - match: 'Unable to open /dev/kfd read-write: (Invalid argument|Cannot allocate memory|Bad address|Resource temporarily unavailable)'
    absent: 'Memory access fault by GPU|reason ?: ?GPU Hang|PCI rejects atomics'  # then this line is an after-effect
outranks: [hsa-out-of-resources, opencl-no-platform]
steps:
  - use: gpu-before-vega
  - use: post-driver-log
labels: [runtime]
ask: [dmesg, kernel, gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4043
  - https://github.com/ROCm/legacy-rocm-build/issues/6166
  - https://github.com/ROCm/legacy-rocm-build/issues/4469
  - https://github.com/ROCm/legacy-rocm-build/issues/3866
  - https://github.com/ROCm/legacy-rocm-build/issues/1663
  - https://github.com/ROCm/legacy-rocm-build/issues/1148
examples:
  match:
    - 'Unable to open /dev/kfd read-write: Invalid argument'
    - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
  no_match:
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - |
      Memory access fault by GPU node-1 (Agent handle: 0x55d0) on address 0x7f00. Reason: Page not present or supervisor privilege.
      Unable to open /dev/kfd read-write: Invalid argument
