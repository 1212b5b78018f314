format: 3
id: instinct-image
title: A container image for MI300 is run on another GPU
area: runtime
finding: this container image is built for Instinct MI300 cards
when: {gpu: 'gfx(908|90a|10|11|12)'}
mentions: '(?&instinct-image)|rocm/vllm:'
posts: help
outranks: [vllm-model-not-inspected]
steps:
  - use: vllm-radeon-image
    group: support
  - use: instinct-image
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4447
  - https://github.com/ROCm/legacy-rocm-build/issues/5594
examples:
  match:
    - "vLLM fails to start\nGPU: RX 6800 XT\nUbuntu 24.04. It crashes with an error when I run the image rocm/vllm:rocm6.3.1_mi300_ubuntu22.04_py3.12_vllm_0.6.6."
  no_match:
    - "vLLM fails to start\nMI300X, Ubuntu 24.04. It crashes with an error when I run the image rocm/vllm:rocm6.3.1_mi300_ubuntu22.04_py3.12_vllm_0.6.6."
