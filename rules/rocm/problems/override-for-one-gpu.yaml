format: 3
id: override-for-one-gpu
title: HSA_OVERRIDE_GFX_VERSION is wanted for one GPU of several
area: runtime
finding: '`HSA_OVERRIDE_GFX_VERSION` applies to every GPU in the machine'
pack: rocm
in_title: 'override'
mentions: ['HSA_OVERRIDE_GFX_VERSION', '(specific|one|each|per|individual|different|second|both|two)[ -](gpus?|cards?|devices?)']
absent: 'HSA_OVERRIDE_GFX_VERSION_\d'
posts: [help, question]
steps:
  - kind: set-override
    despite: true
    text: >-
      Since ROCm 6.2 you can name one node, as in `HSA_OVERRIDE_GFX_VERSION_2=10.3.0`. The number is the GPU's `Node` in
      `rocminfo`.
    verify: '`rocminfo` then shows the new gfx name for that GPU alone.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5069
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3065
examples:
  match:
    - "Can an override apply to one GPU only?\nWith ROCm 6.4 I have two cards, and HSA_OVERRIDE_GFX_VERSION=10.3.0 changes both. How do I set it for one GPU?"
  no_match:
    - "Which override suits the RX 6600?\nWith ROCm 6.4, what should HSA_OVERRIDE_GFX_VERSION be?"
