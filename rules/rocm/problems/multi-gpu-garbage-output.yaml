format: 3
id: multi-gpu-garbage-output
title: Gibberish output when a model is split across AMD GPUs
area: runtime
finding: copies between the GPUs deliver wrong data
steps:
  - kind: build-flags
    when: {program: 'llama\.cpp'}
    tried: '-DGGML_CUDA_NO_PEER_COPY|-DLLAMA_CUDA_NO_PEER_COPY'
    text: >-
      Rebuild llama.cpp with `-DGGML_CUDA_NO_PEER_COPY=ON` (a CMake option, not a variable). Copies then go through host
      memory.
    link: https://github.com/ggml-org/llama.cpp/issues/3051
    example: With llama.cpp
  - use: no-peer-copies
  - use: iommu-passthrough
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12012
  - https://github.com/lemonade-sdk/llamacpp-rocm/issues/75
  - https://github.com/ROCm/legacy-rocm-build/issues/6342
examples:
  no_match:
    - I have two RX 6800 cards, but llama.cpp prints gibberish even on a single GPU.
    - llama.cpp prints gibberish on my RX 6800.
    - llama.cpp prints gibberish on two RTX 3090 cards, although one card is fine.
    - |
      two 3090 gibberish
      Split across both cards I get nonsense, each alone is fine. CUDA 12.
    - |
      gibberish with IQ2
      Single 7900 XTX, this quant gives garbage while Q4 is fine.
