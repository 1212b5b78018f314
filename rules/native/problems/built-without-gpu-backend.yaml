format: 3
id: built-without-gpu-backend
title: llama.cpp was built without a GPU back end
area: build
finding: this binary was built without a GPU back end, so it ignores the layers to offload
signatures:
  - match: 'not compiled with GPU offload support, \S+ option will be ignored'
    warning: true
steps:
  - kind: build-flags
    group: backend
    when: {backend: nvidia, program: '!ollama'}
    text: >-
      Configure a new build folder with `cmake -B build -DGGML_CUDA=ON`, build, and run the programs in `build/bin`, not
      older ones elsewhere.
    verify: It then lists your GPU as it starts.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cuda
    example: RTX 3060
  - kind: build-flags
    group: backend
    when: {program: '!ollama'}
    text: >-
      Build it in a new folder with the back end for your GPU, as the linked guide lists them, and run the programs in
      `build/bin`.
    verify: It then lists your GPU as it starts.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/2396
  - https://github.com/ggml-org/llama.cpp/issues/9153
examples:
  match:
    - 'warning: not compiled with GPU offload support, --n-gpu-layers option will be ignored'
  no_match:
    - 'llm_load_tensors: offloaded 0/33 layers to GPU'
