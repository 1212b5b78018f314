format: 3
id: vllm-fails-on-radeon
title: vLLM does not start on a Radeon
area: runtime
finding: most builds of vLLM for ROCm are made and tested for Instinct cards
uncertain: true
when: {program: vllm, gpu: 'gfx1[12]', gpu_kind: '!datacenter', os: '!windows', platform: '!wsl'}
in_title: 'vllm'
mentions: '(?&crashes)|HIP error|initialization failed|(?&title)(start|crash|hang|load|import)'
absent: ['rocm/vllm\S*(navi|rdna|gfx1)', '(?&title)(?&several-gpus)']
posts: help
symptoms: [runtime, hang, behaviour]
regression: false
steps:
  - kind: framework-build
    text: Try an image that AMD tests on Radeon, such as a `rocm/vllm-dev` tag with `navi` in its name.
    link: https://rocm.docs.amd.com/projects/radeon/en/latest/docs/advanced/vllm/build-docker-image.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4447
  - https://github.com/ROCm/legacy-rocm-build/issues/5479
  - https://github.com/ROCm/legacy-rocm-build/issues/5656
examples:
  match:
    - "vLLM fails to start\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.2, vllm 0.10.1 built from source.\nRuntimeError: Engine core initialization failed"
  no_match:
    - "vLLM fails to start\nMI300X, Ubuntu 24.04, ROCm 6.4.2, vllm 0.10.1 built from source.\nRuntimeError: Engine core initialization failed"
