format: 3
id: cuda-init-unknown-error
title: CUDA fails to start with error 999
area: runtime
finding: CUDA cannot start, which on Linux often follows a suspend or an unloaded `nvidia_uvm` module
uncertain: true
signatures:
  - match: 'CUDA unknown error - this may be due to an incorrectly set up|failed call to cuInit: CUDA_ERROR_UNKNOWN'
    absent: '(?&on-windows)'
  - match: 'failed to initialize CUDA: unknown error|(cuda driver library|cudart|nvml vram) init failure: 999|cuInit err: 999'
    absent: '(?&on-windows)'
steps:
  - kind: reboot
    when: {platform: '!wsl'}
    tried: '(rmmod|modprobe -r) nvidia.uvm'
    text: >-
      Stop everything that uses CUDA, run `sudo rmmod nvidia_uvm && sudo modprobe nvidia_uvm` on the host, and start it
      again.
    link: https://github.com/ollama/ollama/issues/8638
labels: [runtime]
sources:
  - https://github.com/ollama/ollama/issues/2934
  - https://github.com/pytorch/pytorch/issues/49081
  - https://github.com/gbionics/jaxsim/issues/50
examples:
  match:
    - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
    - 'ggml_cuda_init: failed to initialize CUDA: unknown error'
  no_match:
    - 'CUDA error: unspecified launch failure'
