format: 3
id: fabric-manager-not-running
title: CUDA waits for the NVSwitch fabric
area: install
finding: CUDA is waiting for the NVSwitch fabric, which NVIDIA's Fabric Manager sets up
signatures:
  - match: '\b802\)? ?: system not yet initialized|CUDA.{0,60}system not yet initialized|CUDA_ERROR_SYSTEM_NOT_READY|cudaErrorSystemNotReady'
steps:
  - kind: install-package
    tried: 'systemctl \w+ (--now )?nvidia-fabricmanager'
    text: >-
      On the host, install `nvidia-fabricmanager` of exactly the driver's version and run `sudo systemctl enable --now
      nvidia-fabricmanager`.
    verify: '`systemctl status nvidia-fabricmanager` then says that it is active.'
    link: https://github.com/pytorch/pytorch/issues/35710
labels: [install]
sources:
  - https://github.com/gpustack/gpustack/issues/4154
  - https://github.com/siderolabs/extensions/pull/717
examples:
  match:
    - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
  no_match:
    - 'CUDA error: CUBLAS_STATUS_NOT_INITIALIZED'
