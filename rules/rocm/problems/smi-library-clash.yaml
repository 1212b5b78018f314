format: 3
id: smi-library-clash
title: Two SMI libraries in one process corrupt each other
area: runtime
finding: two SMI libraries with the same symbols are loaded into one process
signatures:
  - match: '(double free|symbol (collision|clash)|\bODR\b|SIGBUS|memory corruption|crash\w* when link).{0,100}(amd[_ ]?smi)|amd[_ ]?smi.{0,100}(double free|symbol (collision|clash)|\bODR\b|memory corruption)'
    needs: 'rocm_smi64|duplicate .?libamd_smi|import(ing)? .?torch'
    hedged: true
steps:
  - kind: own-code
    text: >-
      AMD does not support loading both `librocm_smi64` and `libamd_smi`. Check with `ldd` what brings in each, and take
      them from one ROCm release.
    link: https://github.com/ROCm/TheRock/issues/2269
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5473
  - https://github.com/ROCm/legacy-rocm-build/issues/6340
  - https://github.com/ROCm/TheRock/issues/3487
examples:
  match:
    - I get a double free at exit when the program links libamd_smi.so as well as librocm_smi64.so.
  no_match:
    - 'free(): double free detected in tcache 2'
