format: 3
id: llama-program-not-found
title: A llama.cpp program is not where a script expects it
area: install
finding: llama.cpp's programs have been renamed, and are built into `build/bin`
signatures:
  - match: '(sh|bash): (line )?(\d+: )?\S*/(main|server|quantize|llama-(cli|server|quantize)): (No such file or directory|not found)|zsh: no such file or directory: \S*/(main|server|quantize|llama-\w+)\s*$'
    needs: 'llama\.cpp|gguf|ggml'
steps:
  - kind: paths
    text: >-
      Run `cmake -B build && cmake --build build --config Release`, then use `build/bin/llama-cli`, `llama-server` or
      `llama-quantize` (once `main`, `server` and `quantize`).
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cpu-build
    tried: 'build/bin/llama-'
labels: [install]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/8107
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
examples:
  match:
    - 'sh: 1: ./llama.cpp/quantize: not found'
  no_match:
    - 'bash: ./server: No such file or directory'
