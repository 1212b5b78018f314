format: 3
id: pcie-atomics
title: PCIe atomics are not available on the GPU's slot
area: runtime
finding: the path from CPU to GPU does not carry PCIe atomics
signatures:
  - match: 'PCI rejects atomics|Pcie atomics not enabled, hostcall not supported'
  - match: 'PCIE atomic ops is not supported'
    needs: 'cannot be performed in the present state|hipErrorIllegalState|hostcall'
  - match: '(?&title)PCIE atomic ops is not supported'
  - match: '(HIP|ROCm) (error|failure).{0,30}operation cannot be performed in the present state'
    absent: 'hipGraph|stream capture|hipStreamBeginCapture'
    hedged: true
outranks: [hsa-out-of-resources, opencl-no-platform]
steps:
  - kind: supported-system
    group: slot
    when: {platform: vm}
    text: >-
      In a virtual machine the root port must offer them. Check `AtomicOpsCap` in the guest's `sudo lspci -vvv`, and
      compare with a run on the host.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
    example: Inside a virtual machine
  - kind: hardware
    group: slot
    text: >-
      Check `AtomicOpsCap` on each bridge in `sudo lspci -vvv`. If one lacks it, move the card to a PCIe 3.0 or later
      slot that is wired to the CPU, without a riser.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2957
labels: [runtime]
ask: [gpu, dmesg]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4198
  - https://github.com/ROCm/legacy-rocm-build/issues/2950
  - https://github.com/ROCm/legacy-rocm-build/issues/3001
  - https://github.com/ROCm/legacy-rocm-build/issues/6074
  - https://github.com/ROCm/legacy-rocm-build/issues/1514
examples:
  match:
    - 'kfd kfd: amdgpu: skipped device 1002:67df, PCI rejects atomics'
    - ':1:rocvirtual.cpp :3103: 0368660788 us: Pcie atomics not enabled, hostcall not supported'
    - 'RuntimeError: HIP error: the operation cannot be performed in the present state'
  no_match:
    - |
      The fan is loud. From dmesg:
      [    2.635138] [drm] PCIE atomic ops is not supported
