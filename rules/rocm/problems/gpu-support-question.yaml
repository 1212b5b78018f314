format: 3
id: gpu-support-question
title: Is this GPU supported?
area: install
finding: whether a GPU is supported depends on the ROCm release and the platform
uncertain: true
pack: rocm
posts: [question, help]
mentions:
  - '(?&title)((?&asks-about-support)|\bgfx\d.*\?|question.*\bgfx\d)|(?&asks-of-a-card)'
  - '(?&title)((?&amd-stack)|wsl|(?&names-a-gpu))|(?&asks-of-a-card)'
also: [{project: '!therock'}]
absent: ['(?&uses-therock)', '(?&other-gpu-api)', '(?&title)(not|n.t) (work|run)']
steps:
  - use: wsl-older-gpu
    mentions: '(?&title)(wsl|windows)'
  - use: wsl-rdna2
  - use: gpu-before-vega
    finding: AMD no longer supports this GPU
  - use: windows-older-gpu
    finding: AMD does not support this GPU on Windows
  - use: gpu-listed-later
    finding: your GPU needs a newer ROCm
  - use: gpu-no-longer-listed
    finding: AMD no longer lists this GPU
  - use: gpu-not-listed
    finding: AMD does not list this GPU
  - use: gpu-outside-tables
    finding: AMD does not list this GPU
  - use: older-apu
    finding: AMD does not list this APU
  - use: listed-system
    group: support
    when: {platform: '!wsl'}
    posts: question
    finding: AMD does not list this system
    example: "Does ROCm support Arch Linux?\nI plan to use ROCm 6.4.1 on Arch Linux. Is it supported?"
  - use: listed-kernel
    group: support
    posts: question
    mentions: '(?&title)\b(kernel|linux \d)'
    despite: true
    finding: AMD does not list this kernel
    text: '{kernel} is not in {kernel_table}, which lists {kernel_listed}.'
    example: "Is kernel 6.17 supported?\nROCm 6.4.1 on Ubuntu 24.04 with kernel 6.17. Is it supported?"
  - kind: unsupported-gpu
    group: support
    when: {card_support: unlisted, gpu_support: listed}
    posts: question
    finding: AMD does not list this card, though it lists the same chip
    text: >-
      The {card} is not in {card_table}. It is a {gpu} like cards that are, so ROCm's packages usually run on it
      unchanged.
    link: '{card_table_link}'
    example: "Is the RX 6800 XT supported?\nWill ROCm 6.4.1 work with it?"
  - kind: supported
    group: support
    when: {gpu_support: listed}
    posts: question
    mentions: ['(?&title)(?&asks-about-support)|(?&asks-of-a-card)', '(?&title)(?&names-a-gpu)|(?&asks-of-a-card)']
    absent: '\b(vllm|tensorflow|jax|triton|flash.att\w+|fp8|sr-?iov|mxgpu|virtual\w*|rccl|hipblaslt|profil\w+|debug\w*)\b'
    finding: AMD lists this GPU
    text: '{gpu} is in {gpu_table}.'
    link: '{gpu_table_link}'
    example: "Is the RX 7900 XTX supported?\nWill ROCm 6.4.1 work with it?"
  - use: override-rdna2
  - use: override-rdna3
  - use: override-780m
  - use: therock-sdk
    when: {platform: '!wsl', gpu_support: unlisted}
    example: RX 5700 XT, ROCm 6.4.1
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2998
  - https://github.com/ROCm/legacy-rocm-build/issues/4532
  - https://github.com/ROCm/legacy-rocm-build/issues/4799
  - https://github.com/ROCm/legacy-rocm-build/issues/5030
  - https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
examples:
  match:
    - "Is the RX 580 supported?\nI have an RX 580 and Ubuntu 22.04. Will ROCm 6.2.0 work with it?"
    - "Does ROCm support the RX 6700 XT on WSL?\nI would like to know before I set up WSL2 with my RX 6700 XT."
  no_match:
    - "Wrong results in a reduction\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.2.2. A sum over a large tensor is off by a tenth."
