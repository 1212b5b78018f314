format: 3
id: flash-attention-builds-slowly
title: Installing flash-attn seems stuck for hours
area: build
finding: pip is probably not stuck, but compiling FlashAttention because it found no wheel for this set-up
uncertain: true
when: {backend: '!amd|apple'}
in_title: '\b(stuck|hang|forever|hours|never (end|finish))|\b(so|too|very) (long|slow)|long time'
mentions: ['(?&title)(build|compil|install|wheel|setup\.py)', 'Building wheel for flash.attn|(?&title)flash.att']
absent: 'rocm|\berror: '
posts: [help, question]
steps:
  - kind: framework-build
    tried: 'flash-attention/releases|flash_attn-\S+\.whl'
    text: Install a wheel from FlashAttention's releases whose name has your CUDA, PyTorch and Python versions.
    link: https://github.com/Dao-AILab/flash-attention/releases
  - kind: install-package
    tried: '\bninja\b'
    text: >-
      To compile it, first run `pip install ninja`, without which only one core is used. With less than 96 GB of memory,
      also set `MAX_JOBS=4`.
    link: https://github.com/Dao-AILab/flash-attention/issues/113
labels: [build]
sources:
  - https://github.com/Dao-AILab/flash-attention#installation-and-features
  - https://github.com/Dao-AILab/flash-attention/issues/1038
  - https://github.com/Wan-Video/Wan2.1/issues/206
examples:
  match:
    - "Install is stuck for hours\nPlease help, I have an RTX 4060 and pip never gets past this:\nBuilding wheel for flash-attn (setup.py) ... |"
    - "Why does installing flash-attn take so long?\nIt has run for three hours on my A100 machine."
  no_match:
    - "Install is stuck for hours\nPlease help, pip never gets past this:\nBuilding wheel for grpcio (setup.py) ... |"
    - "Training with flash-attn hangs\nIt stops after the first step on my A100. Please help."
    - "Installing flash-attn takes forever\nPlease help, I have an MI300X."
