format: 1
id: kfd-open-failed
title: /dev/kfd exists but the driver refuses to open it
area: runtime
finding: the compute driver has no usable GPU behind `/dev/kfd`
signatures:
  - match: 'Unable to open /dev/kfd read-write: (Invalid argument|Cannot allocate memory|Bad address|Resource temporarily unavailable)'
outranks: [hsa-out-of-resources, opencl-no-platform]
advice:
  - mentions: ['read-write: Invalid argument', 'vfio|unbind|unplug|(re|dis)connect']
    text: >-
      Once any AMD GPU is unplugged or unbound from the driver, `/dev/kfd` fails for all of them until a reboot. Leave them
      all bound, and hide the ones that you do not want with `HIP_VISIBLE_DEVICES`.
  - mentions: 'read-write: Invalid argument'
    text: >-
      Group membership is not the cause. It happens after any AMD GPU, also an integrated one, was unbound or unplugged, and then a
      reboot clears it. `sudo dmesg | grep -iE 'kfd|amdgpu'` on the host shows whether a card failed to start instead.
  - text: >-
      Group membership is not the cause: the driver probably accepted no GPU for compute. `sudo dmesg | grep -iE
      'kfd|amdgpu'` usually says why. Check that the kernel is one that AMD lists for your ROCm release, and new enough for the card.
labels: [runtime]
ask: [dmesg, kernel, gpu]
sources:
  - https://github.com/ROCm/ROCm/issues/6166
  - https://github.com/ROCm/ROCm/issues/4469
  - https://github.com/ROCm/ROCm/issues/3866
  - https://github.com/ROCm/ROCm/issues/1663
examples:
  match:
    - 'Unable to open /dev/kfd read-write: Invalid argument'
    - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
  no_match:
    - 'Unable to open /dev/kfd read-write: Permission denied'
