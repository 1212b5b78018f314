format: 3
id: host-out-of-memory
title: A model does not fit in system memory
area: runtime
finding: the machine ran out of system memory (RAM)
uncertain: true
signatures:
  - match: 'model requires more system memory \(|ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate|unable to allocate CPU buffer|ggml_aligned_malloc: insufficient memory'
  - match: 'DefaultCPUAllocator: (can.t allocate|not enough) memory|The paging file is too small for this operation|Task was killed due to the node running low on memory'
  - match: 'Out of memory: Killed process \d+ \((python|ollama|llama|main\))'
    when: {backend: '!amd'}
steps:
  - use: ollama-shorter-context
  - use: ggml-shorter-context
  - kind: smaller-load
    group: swap
    mentions: 'paging file is too small'
    text: >-
      Let Windows manage the paging file, on a drive with tens of gigabytes free (System Properties, Advanced,
      Performance, Virtual memory).
    link: https://github.com/ollama/ollama/issues/6723
    example: The paging file is too small
  - kind: smaller-load
    group: swap
    regression: false
    tried: '\bswap\b'
    text: >-
      Add swap, which works but is slow, or take a smaller model. WSL and Docker Desktop have a lower limit of their
      own.
    link: https://github.com/ollama/ollama/issues/7013
labels: [runtime]
sources:
  - https://github.com/ollama/ollama/issues/7423
  - https://github.com/ggml-org/llama.cpp/issues/8101
  - https://github.com/ggml-org/llama.cpp/issues/76
examples:
  match:
    - 'Error: model requires more system memory (39.4 GiB) than is available (30.0 GiB)'
    - 'ggml_backend_cpu_buffer_type_alloc_buffer: failed to allocate buffer of size 68719476768'
  no_match:
    - 'Out of memory: Killed process 2442957 (clang-22) total-vm:2384408kB'
    - "ggml_new_tensor_impl: not enough space in the context's memory pool"
