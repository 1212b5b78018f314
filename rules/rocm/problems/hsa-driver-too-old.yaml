format: 3
id: hsa-driver-too-old
title: The runtime disables a GPU because the kernel driver is too old
area: runtime
finding: the amdgpu driver that is loaded is too old for this ROCm runtime
signatures:
  - match: 'Incompatible kernel and userspace, .{1,80} disabled'
outranks: [hsa-out-of-resources, opencl-no-platform]
steps:
  - kind: kernel
    text: >-
      Boot Linux 5.13 or later. If you rely on AMD's DKMS driver, check that `dkms status` says `installed` for your
      kernel, not `added`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1423
labels: [runtime]
ask: [kernel, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1423
  - https://github.com/ROCm/legacy-rocm-build/issues/1583
examples:
  match:
    - |
      HSA Error:  Incompatible kernel and userspace, Vega 20 [Radeon VII] disabled. Upgrade amdgpu.
  no_match:
    - |
      Is an incompatible kernel and userspace a risk with amdgpu in a container?
