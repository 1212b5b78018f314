format: 3
id: compiler-rt-termio
title: LLVM's compiler-rt does not build with glibc 2.42
area: build
finding: this LLVM's sanitizer runtime uses `struct termio`, which glibc 2.42 removed
signatures:
  - match: 'incomplete type \W{1,3}(struct |__sanitizer::)?termio\W'
    needs: 'sanitizer_platform_limits'
    pack: rocm
steps:
  - kind: framework-build
    text: >-
      Update to an LLVM that has [the upstream fix](https://github.com/llvm/llvm-project/pull/137403) and [its
      follow-up](https://github.com/llvm/llvm-project/pull/149140), or apply both to `compiler-rt`. Building in a
      container with an older glibc also avoids it.
    link: https://github.com/ROCm/TheRock/issues/1267
    tried: 'llvm-project/pull/(137403|149140)'
labels: [build]
sources:
  - https://github.com/llvm/llvm-project/issues/137321
  - https://github.com/llvm/llvm-project/pull/137403
  - https://github.com/llvm/llvm-project/pull/149140
examples:
  match:
    - "TheRock/compiler/amd-llvm (gfx1151): sanitizer_platform_limits_posix.cpp:498:31: error: invalid application of 'sizeof' to an incomplete type 'struct termio'"
  no_match:
    - "tty.c:418:55: error: invalid application of 'sizeof' to incomplete type 'struct termio'"
