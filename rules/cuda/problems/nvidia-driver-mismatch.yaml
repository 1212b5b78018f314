format: 3
id: nvidia-driver-mismatch
title: The loaded NVIDIA module and its libraries differ in version
area: install
finding: the NVIDIA kernel module that is loaded and the driver's libraries are of different versions
signatures:
  - match: 'Driver/library version mismatch|system has unsupported display driver / cuda driver combination'
outranks: [nvidia-driver-not-found]
steps:
  - kind: reboot
    text: >-
      Restart the host. An update, often an unattended one, replaces the libraries while the old module stays loaded.
    verify: '`nvidia-smi` then lists the GPU.'
    link: https://github.com/lyulyul/shine-cluster/issues/30
labels: [install]
sources:
  - https://github.com/tinygrad/open-gpu-kernel-modules/issues/47
  - https://github.com/illinois-scicomp/machine-shop-maintenance/issues/60
examples:
  match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
  no_match:
    - 'Failed to initialize NVML: Unknown Error'
