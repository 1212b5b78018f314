format: 3
id: illegal-instruction
title: The program uses instructions that the CPU lacks
area: runtime
finding: the program ran an instruction that this CPU does not have, usually one of AVX, AVX2 or AVX-512
uncertain: true
signatures:
  - match: '(^|\d |: )\s*Illegal (hardware )?instruction( ?\(core dumped\)|: 4|\s*$|  )|signal: illegal instruction|signal SIGILL|(status|code|Error) 0xc000001d|WinError -1073741795'
    unless: 'unable to execute command'
    # On Arm the cause is more often the project's own choice of flags.
    absent: '\b(aarch64|arm64|armv\d)|Raspberry|(?&on-macos)'
steps:
  - kind: build-flags
    group: build
    when: {program: 'llama\.cpp'}
    absent: '_NATIVE=OFF|-march='
    tried: '_AVX2=OFF'
    text: >-
      Build on this machine with `-DGGML_NATIVE=ON`, in a new folder. If that fails too, use `-DGGML_NATIVE=OFF` and
      turn off what `lscpu` does not list, such as `-DGGML_AVX2=OFF -DGGML_FMA=OFF`.
    link: https://github.com/ggml-org/llama.cpp/issues/1380
    example: With llama.cpp
  - kind: diagnose
    group: build
    absent: ['Flags: +fpu', '_NATIVE=OFF|-march=']
    text: >-
      See what the CPU offers with `lscpu | grep -o 'avx[^ ]*'`. If AVX2 is missing, you need a build without it, or one
      compiled on this machine.
    link: https://numpy.org/devdocs/user/troubleshooting-importerror.html#segfaults-or-crashes
labels: [runtime]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/6723
  - https://github.com/abetlen/llama-cpp-python/issues/839
  - https://github.com/oobabooga/textgen/issues/2794
examples:
  match:
    - 'Illegal instruction (core dumped)'
    - 'Error: llama runner process has terminated: signal: illegal instruction'
  no_match:
    - 'error: Illegal instruction detected: Invalid dpp_ctrl value'
    - 'clang: error: unable to execute command: Illegal instruction (core dumped)'
