format: 3
id: amdgpu-init-failed
title: The amdgpu driver fails to initialise the GPU
area: runtime
finding: the amdgpu driver loads but cannot initialise the card
uncertain: true
signatures:
  - match: 'amdgpu.*Fatal error during GPU init|invalid ip discovery binary (signature|checksum)|amdgpu_discovery_init failed'
  - match: 'amdgpu:? (probe of \S+|\S+ probe with driver amdgpu) failed with error -\d'
outranks: [hsa-out-of-resources, kfd-open-failed, opencl-no-platform]
steps:
  - use: shared-cloud-gpu
  - kind: firmware
    mentions: 'Direct firmware load for amdgpu.* failed|Failed to load (gpu_info )?firmware'
    finding: the amdgpu driver cannot load a firmware file
    text: >-
      Install a current `linux-firmware` (or the `amdgpu-dkms-firmware` of your driver), rebuild the initramfs and
      reboot.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1357
  - use: radeon-in-virtual-machine
  - use: apu-remove-dkms
  - kind: boot-setting
    group: bios
    mentions: 'failed with error -12'
    absent: 'above.?4g|re-?(size|sizable|sizeable)?.?bar\b'
    text: >-
      Error -12 usually means that the card's memory got no address space. In the BIOS, enable Above 4G Decoding and
      Resizable BAR, and turn CSM off.
    verify: '`sudo dmesg | grep BAR` then shows no failure.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/2927
  - kind: hardware
    mentions: 'failed with error -12'
    text: Move the card to a slot that is wired to the CPU, and take out other PCIe cards that need address space.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2927
  - kind: boot-setting
    group: bios
    mentions: 'failed with error -12'
    tried: 'sr-?iov'
    text: Switch SR-IOV support in the BIOS, on or off. It changes how address space is handed out.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2927
  - use: listed-kernel
  - kind: kernel
    group: kernel
    when: {kernel: '\d', kernel_support: '!listed'}
    absent: 'failed with error -12'
    text: Boot the kernel that belongs to your distribution's release and that AMD lists for this driver.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
  - kind: hardware
    regression: false
    mentions: 'invalid ip discovery binary|amdgpu_discovery_init failed'
    text: The driver could not read the card's description of itself. Look for a GPU fault in the server's management log.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4454
  - kind: reboot
    absent: 'power.?cycl|cold (boot|start)|reboot'
    mentions: 'invalid ip discovery binary|amdgpu_discovery_init failed|PSP'
    text: 'Switch the machine off fully, then on: a warm restart does not always reset the GPU.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/1013
labels: [runtime]
ask: [dmesg, kernel, gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6281
  - https://github.com/ROCm/legacy-rocm-build/issues/2927
  - https://github.com/ROCm/legacy-rocm-build/issues/4454
  - https://github.com/ROCm/legacy-rocm-build/issues/5008
  - https://github.com/ROCm/legacy-rocm-build/issues/3712
  - https://github.com/ROCm/legacy-rocm-build/issues/1357
examples:
  match:
    - '[    8.839735] amdgpu 0000:c3:00.0: amdgpu: Fatal error during GPU init'
    - 'amdgpu 0000:03:00.0: probe with driver amdgpu failed with error -22'
  no_match:
    - 'nouveau: probe of 0000:01:00.0 failed with error -12'
