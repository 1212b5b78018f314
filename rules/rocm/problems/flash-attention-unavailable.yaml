format: 3
id: flash-attention-unavailable
title: Flash or memory-efficient attention is not available on this GPU
area: runtime
finding: this PyTorch has no fast attention kernel enabled for your GPU
signatures:
  - match: 'Torch was not compiled with (flash|memory.efficient) attention'
    absent: 'cuda[/\\]sdp_utils'
    pack: rocm
    needs: '(?&title)(attention|attn|sdpa|aotriton|warning|slow|speed|performance|memory)|\bslow|it/s|(this|these|the) warnings?\b|\bwarns\b'
    warning: true
  - match: 'attention on Current AMD GPU is still experimental|(Flash attention|Memory efficient) kernel not used because.*hip[/\\]sdp_utils'
    needs: '(?&title)(attention|attn|sdpa|aotriton|warning|slow|speed|performance|memory)|\bslow|it/s|(this|these|the) warnings?\b|\bwarns\b'
    warning: true
  - match: 'No available kernel\. +Aborting execution'
    absent: 'cuda[/\\]sdp_utils'
    pack: rocm
steps:
  - kind: unsupported-gpu
    group: cure
    when: {gpu: 'gfx80|gfx90[06]|gfx101|gfx103[0-5]', hsa_override: '!11'}
    text: >-
      PyTorch's fast attention comes from AOTriton, which has no kernels for {gpu}. Do not force a back end: the
      fallback is correct, only slower.
    link: https://github.com/ROCm/aotriton#pytorch-consumption--compatibility
    example: RX 6800 XT
  - kind: runtime-setting
    group: cure
    absent: ['was not compiled with (flash|memory.efficient) attention|attention was not compiled for', '(\bset|export\w*|tried|with) \W?TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1[^.]']
    text: >-
      Export `TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1` before Python starts, and check the results, since these
      kernels are experimental.
    link: https://github.com/ROCm/TheRock/issues/1364
  - kind: framework-build
    group: cure
    text: >-
      This build has no AOTriton kernels for your GPU. Install a current PyTorch for ROCm; until then results are
      correct, only slower.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md#installing-multi-arch-pytorch-python-packages
    example: Torch was not compiled with flash attention
labels: [runtime]
ask: [gpu, framework]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5404
  - https://github.com/ROCm/TheRock/issues/1094
  - https://github.com/ROCm/TheRock/issues/1946
examples:
  match:
    - 'UserWarning: 1Torch was not compiled with memory efficient attention. (Triggered internally at ../aten/src/ATen/native/transformers/hip/sdp_utils.cpp:505.)'
    - 'UserWarning: Flash Efficient attention on Current AMD GPU is still experimental. Enable it with TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL=1.'
  no_match:
    - 'UserWarning: 1Torch was not compiled with flash attention. (Triggered internally at ..\aten\src\ATen\native\transformers\cuda\sdp_utils.cpp:263.)'
