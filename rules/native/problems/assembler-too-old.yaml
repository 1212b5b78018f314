format: 3
id: assembler-too-old
title: The assembler is older than the compiler
area: build
finding: your assembler (binutils) does not know an instruction that the compiler emits for this CPU
signatures:
  - match: '(no such|unsupported) instruction:? \W{1,3}(vpdp[bw]|vcvtne|vdpbf16|tile(load|store|zero|release)|ldtilecfg|\{vex\})'
steps:
  - kind: toolchain
    text: >-
      Use binutils 2.38 or later; on RHEL and CentOS, build inside `scl enable gcc-toolset-13 bash`, which brings its
      own.
    verify: '`as --version` then shows it.'
    link: https://github.com/ggml-org/llama.cpp/issues/11787
  - kind: build-flags
    when: {program: 'llama\.cpp'}
    tried: '_NATIVE=OFF'
    text: Or do without those instructions, by configuring a new build folder with `-DGGML_NATIVE=OFF`.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#non-native-builds
    example: With llama.cpp
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/5316
  - https://github.com/instructlab/instructlab/issues/1488
examples:
  match:
    - "/tmp/ccf8kgSy.s:18475: Error: unsupported instruction `vpdpbusd'"
  no_match:
    - "boot.s:12: Error: no such instruction: `mvo %eax,%ebx'"
