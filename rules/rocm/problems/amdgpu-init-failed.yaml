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
      If `sudo dmesg | grep firmware` names a missing file, install a current `linux-firmware` and reboot. Installing
      the earlier package undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1357
    example: Direct firmware load for amdgpu/gc_12_0_1_mec.bin failed
  - kind: boot-setting
    mentions: 'failed with error -12'
    absent: 'above.?4g|re-?(size|sizable|sizeable)?.?bar\b'
    text: >-
      Error -12 usually means that the card's memory got no address space. If `sudo dmesg | grep BAR` shows a failure,
      enable Above 4G Decoding in the BIOS; switching it back undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2927
    example: 'amdgpu: probe failed with error -12'
  - kind: reboot
    mentions: 'invalid ip discovery binary|amdgpu_discovery_init failed|PSP'
    text: 'Switch the machine off fully, then on: a warm restart does not always reset the GPU.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/1013
    example: 'amdgpu: PSP firmware loading failed'
  - use: post-driver-log
labels: [runtime]
ask: [dmesg, kernel, gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6281
  - https://github.com/ROCm/legacy-rocm-build/issues/4454
  - https://github.com/ROCm/legacy-rocm-build/issues/5008
  - https://github.com/ROCm/legacy-rocm-build/issues/3712
examples:
  match:
    - '[    8.839735] amdgpu 0000:c3:00.0: amdgpu: Fatal error during GPU init'
    - 'amdgpu 0000:03:00.0: probe with driver amdgpu failed with error -22'
  no_match:
    - 'nouveau: probe of 0000:01:00.0 failed with error -12'
