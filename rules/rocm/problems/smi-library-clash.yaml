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
  - kind: paths
    group: cure
    mentions: 'torch'
    text: >-
      PyTorch loads one SMI library, and the `amdsmi` package brings another. Run `pip uninstall amdsmi`, or take both
      from one ROCm release.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6340
  - kind: own-code
    group: cure
    text: >-
      AMD does not support linking both `librocm_smi64` and `libamd_smi`. Use only AMD SMI, and check with `ldd` that no
      dependency brings in the other.
    link: https://github.com/ROCm/TheRock/issues/2269
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5473
  - https://github.com/ROCm/legacy-rocm-build/issues/6340
  - https://github.com/ROCm/TheRock/issues/2269
  - https://github.com/ROCm/TheRock/issues/3487
examples:
  match:
    - I get a double free at exit when the program links libamd_smi.so as well as librocm_smi64.so.
  no_match:
    - 'free(): double free detected in tcache 2'
