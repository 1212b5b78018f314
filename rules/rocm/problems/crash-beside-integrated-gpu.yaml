format: 3
id: crash-beside-integrated-gpu
title: A program crashes on a machine with an integrated GPU beside its card
area: runtime
finding: ROCm sees your processor's integrated GPU beside the card, which often makes programs crash as they start
uncertain: true
when: {gpu_kind: discrete, gpu: 'gfx(90[2c]|103[356]|1103)', platform: '!wsl'}
mentions: '(?&crashes)|shared object initialization failed'
absent: ['(HIP|ROCR)_VISIBLE_DEVICES', '(?&other-gpu-api)']
posts: help
symptoms: runtime
outranks: [pytorch-fails-on-radeon]
steps:
  - use: hide-integrated-gpu
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3040
  - https://github.com/ROCm/legacy-rocm-build/issues/3923
  - https://github.com/ROCm/legacy-rocm-build/issues/6227
examples:
  match:
    - "PyTorch crashes on the first tensor\nUbuntu 22.04, ROCm 6.2.0.\n```\nSegmentation fault (core dumped)\n  Name:   gfx1100\n  Name:   gfx1036\n```"
  no_match:
    - "PyTorch crashes on the first tensor\nUbuntu 22.04, ROCm 6.2.0.\n```\nSegmentation fault (core dumped)\n  Name:   gfx1100\n```"
