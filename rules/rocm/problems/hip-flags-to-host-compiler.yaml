format: 3
id: hip-flags-to-host-compiler
title: GCC is given HIP-only flags
area: build
finding: HIP sources or flags were passed to GCC, which cannot compile HIP
signatures:
  - match: 'unrecognized command.line option \W{2,5}(offload-arch|hip-link|rocm-path|amdgpu-target|f(no-)?gpu-rdc)\S*'
  - match: 'error: language hip not recognized'
steps:
  - kind: build-flags
    when: {program: '!therock'}
    text: >-
      Configure a clean build folder with `-DCMAKE_CXX_COMPILER=/opt/rocm/bin/amdclang++`. If that target has no device
      code, link it to `hip::host` in place of `hip::device`.
    link: https://github.com/ROCm/MIOpen/issues/1416
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ORNL/ReSolve/issues/204
  - https://github.com/spack/spack/issues/30181
  - https://github.com/ROCm/TransformerEngine/issues/439
examples:
  match:
    - 'c++: error: unrecognized command-line option ‘--offload-arch=gfx1103’'
    - "g++: error: unrecognized command line option '-fno-gpu-rdc'"
  no_match:
    - "g++: error: unrecognized command-line option '-std=c++23'"
