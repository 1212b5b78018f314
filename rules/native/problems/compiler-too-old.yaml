format: 3
id: compiler-too-old
title: The compiler is too old for this source
area: build
finding: your compiler is too old for the language standard or the CPU features that this project uses
signatures:
  - match: 'fatal error: (stdatomic\.h|filesystem|charconv|string_view|optional|variant|span|concepts): No such file'
  - match: 'unrecognized command.line option \W{1,3}-(std=(c|gnu)\+\+(1[147]|2[03])|mavx512\w+|mavxvnni|mamx-\w+)'
  - match: 'requires the language dialect "CXX(17|20)"|build PyTorch with a too old version of GCC'
  - match: '(invalid feature modifier( \S+)? in|unknown value) \W{1,3}(-march=)?armv8\.\d-a'
steps:
  - use: newer-gcc
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/552
  - https://github.com/ggml-org/llama.cpp/issues/4781
  - https://github.com/ggml-org/whisper.cpp/issues/1052
  - https://github.com/vllm-project/vllm/issues/17906
examples:
  match:
    - 'ggml.c:89:23: fatal error: stdatomic.h: No such file or directory'
    - "c++: error: unrecognized command line option '-std=c++17'"
  no_match:
    - "c++: error: unrecognized command-line option '--offload-arch=gfx90a'"
    - 'main.c:1:10: fatal error: span.h: No such file or directory'
