format: 3
id: gpu-older-than-ampere
title: A feature needs an Ampere GPU or later
area: runtime
finding: this feature needs an NVIDIA GPU of compute capability 8.0 (Ampere) or later
signatures:
  - match: 'FlashAttention only supports Ampere GPUs or newer|Bfloat16 is only supported on GPUs with compute capability of at least 8'
    when: {backend: '!amd'}
  - match: 'Feature \W{1,3}\S*bf16\S* requires \.target sm_80'
steps:
  - kind: runtime-setting
    mentions: 'Bfloat16 is only supported|bf16\S* requires \.target'
    tried: 'dtype\W{1,3}(half|float16)\b\W*$'
    text: >-
      Load the model in float16 (`--dtype half`, or `dtype="float16"` in Python). A few models overflow in it and need
      float32.
    link: https://github.com/vllm-project/vllm/issues/3503
    example: Bfloat16 is only supported on Ampere
  - kind: runtime-setting
    when: {compute_capability: '!>=8.0'}
    mentions: 'only supports Ampere'
    text: >-
      FlashAttention 2 does not run on Turing or Volta (T4, RTX 20, V100). Choose PyTorch's own attention
      (`attn_implementation="sdpa"` in Transformers).
    link: https://github.com/Dao-AILab/flash-attention/issues/762
    example: FlashAttention only supports Ampere GPUs
labels: [runtime]
sources:
  - https://github.com/vllm-project/vllm/issues/8189
  - https://github.com/ai4ce/GARF/issues/23
examples:
  match:
    - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
    - 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0.'
  no_match:
    - 'INFO selector.py:131] Cannot use FlashAttention-2 backend for Volta and Turing GPUs.'
