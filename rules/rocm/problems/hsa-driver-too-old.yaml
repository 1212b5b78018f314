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
      If `dkms status` says `added` and not `installed`, AMD's driver was not built for your kernel, whose own is too
      old. Boot a kernel that AMD lists; to undo that, choose yours in the boot menu.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1423
labels: [runtime]
ask: [kernel, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1583
examples:
  match:
    - |
      HSA Error:  Incompatible kernel and userspace, Vega 20 [Radeon VII] disabled. Upgrade amdgpu.
  no_match:
    - |
      Is an incompatible kernel and userspace a risk with amdgpu in a container?
