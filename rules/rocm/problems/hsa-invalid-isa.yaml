format: 3
id: hsa-invalid-isa
title: A queue aborts with HSA_STATUS_ERROR_INVALID_ISA
area: runtime
finding: the GPU refused a kernel that does not fit this chip
signatures:
  - match: 'HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid'
steps:
  - use: forgotten-override
    group: override
  - kind: unset-override
    group: override
    when: {hsa_override: '.'}
    text: >-
      Unset `HSA_OVERRIDE_GFX_VERSION`, which runs code made for another chip, and use a build that includes your own.
    link: https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/15434
    example: With HSA_OVERRIDE_GFX_VERSION=10.3.0
  - use: therock-build
  - use: name-the-kernel
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/TheRock/issues/3044
  - https://github.com/ROCm/TheRock/issues/2579
  - https://github.com/ROCm/legacy-rocm-build/issues/3054
examples:
  match:
    - 'Callback: Queue 0x7daa52e00000 aborting with error : HSA_STATUS_ERROR_INVALID_ISA: The instruction set architecture is invalid. code: 0x100f'
  no_match:
    - 'HCC STATUS_CHECK Error: HSA_STATUS_ERROR_INVALID_ISA_NAME (0x1017)'
