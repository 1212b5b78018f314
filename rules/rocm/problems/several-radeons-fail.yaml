format: 3
id: several-radeons-fail
title: A job fails only when it uses several Radeon cards
area: runtime
finding: on several Radeon cards, such failures often come from the path between them
uncertain: true
when: {gpu: 'gfx1[012]', gpu_kind: discrete, os: '!windows', platform: '!wsl'}
in_title: '(?&several-gpus)'
absent: ['(?&other-gpu-api)', '(?&title)((?&slowness)|\bsmi\b|igpu|integrated)']
posts: help
symptoms: [runtime, hang, behaviour]
regression: false
outranks: [pytorch-fails-on-radeon]
steps:
  - use: no-peer-copies
  - use: iommu-passthrough
sources:
  - https://github.com/ROCm/vllm/issues/390
  - https://rocm.docs.amd.com/projects/radeon-ryzen/en/docs-6.2.3/docs/install/native_linux/mgpu.html
  - https://github.com/ROCm/legacy-rocm-build/issues/3956
examples:
  match:
    - "Training fails on two GPUs\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1. One card works, but torchrun with both ends in:\nRuntimeError: worker 1 died"
  no_match:
    - "Training fails\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1. It ends in:\nRuntimeError: worker 1 died"
