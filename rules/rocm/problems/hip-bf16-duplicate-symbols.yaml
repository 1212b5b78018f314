format: 3
id: hip-bf16-duplicate-symbols
title: Old hip_bf16.h defines its functions in every object file
area: build
finding: an old `hip_bf16.h` defines its functions again in every object file
signatures:
  - match: '(duplicate symbol:|multiple definition of) \W?__(float2bfloat16|bfloat1622float2|double2bfloat16|float22bfloat162_rn|low2bfloat16)\b'
steps:
  - kind: newer-rocm
    group: cure
    when: {rocm: '<=6.0'}
    text: The header lacked `inline` up to ROCm 6.0. Move to a later release.
    link: https://github.com/ROCm/hip/issues/3403
    example: ROCm 6.0.2
  - kind: build-flags
    group: cure
    text: >-
      The compiler is probably reading the distribution's old copy in `/usr/include/hip`. Put your ROCm's `include`
      folder first with `-isystem`, in a new build folder.
    link: https://github.com/ggml-org/llama.cpp/issues/15196
labels: [build]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6112
  - https://github.com/microsoft/mscclpp/issues/349
examples:
  match:
    - 'ld.lld: error: duplicate symbol: __float2bfloat16(float)'
  no_match:
    - 'ld.lld: error: duplicate symbol: main'
