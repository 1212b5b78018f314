format: 3
id: bitsandbytes-rocm
title: bitsandbytes has no matching ROCm library
area: runtime
finding: bitsandbytes has no native library that matches your ROCm
signatures:
  - match: |
      Configured ROCm binary not found|ROCm Setup failed despite|Could not find the bitsandbytes ROCm binary
      |libbitsandbytes_(rocm|hip)\w*\.(so|dll)\W{1,4}(undefined symbol|cannot open|not found)
      |bitsandbytes \w+ binary at .*libbitsandbytes_(rocm|hip)
  - match: |
      Could not load bitsandbytes native library|bitsandbytes library load error
      |bitsandbytes was compiled without GPU support|CUDA Setup failed despite (GPU|CUDA) being available
    absent: 'geforce|\brtx ?\d|\+cu1\d\d'
    pack: rocm
  - match: 'libbitsandbytes_cpu\.so: (undefined symbol|cannot open)|CUDA.SETUP: .{0,20}libcudart\.so not found|Required library version not found: libbitsandbytes'
    absent: 'geforce|\b[rg]tx ?\d|\b[AH]100\b|nvidia-smi|\+cu1\d\d'
    pack: rocm
    hedged: true
outranks: [rocm-shared-library-missing]
steps:
  - kind: framework-build
    text: >-
      Run `pip install -U bitsandbytes`, or build it with `-DCOMPUTE_BACKEND=hip` against the ROCm release that the
      program uses.
    verify: '`python -m bitsandbytes` then passes.'
    link: https://github.com/ROCm/bitsandbytes/issues/82
labels: [runtime]
ask: [versions, rocm]
sources:
  - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/2014
  - https://github.com/bitsandbytes-foundation/bitsandbytes/issues/1550
  - https://github.com/bitsandbytes-foundation/bitsandbytes/pull/1878
examples:
  match:
    - 'RuntimeError: Configured ROCm binary not found at /venv/lib/python3.12/site-packages/bitsandbytes/libbitsandbytes_rocm64.so'
    - |
      On an RX 7900 XT:
      UserWarning: The installed version of bitsandbytes was compiled without GPU support.
    - |
      On an RX 6800:
      AttributeError: bitsandbytes/libbitsandbytes_cpu.so: undefined symbol: cget_col_row_stats
  no_match:
    - 'UserWarning: The installed version of bitsandbytes was compiled without GPU support.'
