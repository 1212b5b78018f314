format: 1
id: execstack-glibc
title: Older ROCm libraries will not load on glibc 2.41 and later
area: runtime
finding: glibc 2.41 and later refuse a ROCm library that asks for an executable stack
signatures:
  - match: 'lib(amdhip|hip|roc|rccl|hsa|amd_|amdocl|MIOpen|torch_hip)[\w.+-]*: cannot enable executable stack'
  - match: '(execstack|executable stack).{0,80}lib(amdhip64|hiprtc|rccl)|lib(amdhip64|hiprtc|rccl).{0,80}(execstack|executable stack)'
    needs: 'glibc'
    hedged: true
outranks: [rocm-shared-library-missing]
advice:
  - text: >-
      Move to a newer ROCm or PyTorch build if you can. Otherwise run `patchelf --clear-execstack` (patchelf 0.18 or
      later) on the library named, and on `libamdhip64.so` and `libhiprtc.so` beside it; in a wheel they are in `torch/lib`.
      Users have confirmed this, AMD has not.
labels: [runtime]
sources:
  - https://github.com/easydiffusion/easydiffusion/issues/1921
  - https://github.com/wootguy/SevenKewp/issues/66
examples:
  match:
    - 'ImportError: libhiprtc.so: cannot enable executable stack as shared object requires: Invalid argument'
  no_match:
    - 'ImportError: libctranslate2-d3638643.so.4.4.0: cannot enable executable stack as shared object requires: Invalid argument'
