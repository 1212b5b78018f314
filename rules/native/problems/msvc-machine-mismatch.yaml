format: 3
id: msvc-machine-mismatch
title: Objects were built for different CPU architectures
area: build
finding: the linker was given objects for different CPU architectures
signatures:
  - match: 'LNK1112: \S+'
steps:
  - kind: build-flags
    text: >-
      Configure a new build folder from the Native Tools prompt for your target (the plain Developer prompt is 32-bit),
      or with `-A x64` or `-A ARM64`. Prebuilt libraries must match.
    verify: '`dumpbin /headers` then shows the same machine for each.'
    link: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk1112
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cpu-build
examples:
  match:
    - "core.lib(a.obj) : fatal error LNK1112: module machine type 'x64' conflicts with target machine type 'x86'"
  no_match:
    - 'app.exe : fatal error LNK1120: 3 unresolved externals'
