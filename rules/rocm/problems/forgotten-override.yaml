format: 3
id: forgotten-override
title: A forgotten HSA_OVERRIDE_GFX_VERSION disguises the GPU
area: runtime
finding: the GPU's name and its gfx target disagree
when: {poses_as: 'gfx(90[06]|1)', hsa_override: '!.', gpu_support: listed}
posts: [help, question]
steps:
  - use: forgotten-override
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5824
  - https://github.com/ROCm/legacy-rocm-build/issues/5069
examples:
  match:
    - "Every program crashes on MI210\nUbuntu 22.04, ROCm 6.4.1.\n```\nSegmentation fault (core dumped)\nAgent 2\n  Name:                    gfx1030\n  Marketing Name:          AMD Instinct MI210\n```"
  no_match:
    - "Every program crashes on MI210\nUbuntu 22.04, ROCm 6.4.1.\n```\nSegmentation fault (core dumped)\nAgent 2\n  Name:                    gfx90a\n  Marketing Name:          AMD Instinct MI210\n```"
