format: 3
id: execstack-glibc
title: Older ROCm libraries will not load on glibc 2.41 and later
area: runtime
finding: glibc 2.41 and later refuse a ROCm library that asks for an executable stack
signatures:
  - match: 'lib(amdhip|hip|roc|rccl|hsa|amd_|amdocl|MIOpen|torch_hip)[\w.+-]*: cannot enable executable stack'
outranks: [rocm-shared-library-missing]
steps:
  - kind: paths
    tried: 'clear-execstack|execstack -c'
    text: >-
      Run `patchelf --clear-execstack` (0.18 or later) on the library named, and on `libamdhip64.so` and `libhiprtc.so`
      beside it.
    link: https://github.com/easydiffusion/easydiffusion/issues/1921
labels: [runtime]
sources:
  - https://github.com/wootguy/SevenKewp/issues/66
examples:
  match:
    - 'ImportError: libhiprtc.so: cannot enable executable stack as shared object requires: Invalid argument'
  no_match:
    - 'ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument'
