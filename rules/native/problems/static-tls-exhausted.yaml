format: 3
id: static-tls-exhausted
title: A library is loaded too late for its thread-local storage
area: runtime
finding: a library was loaded after the room for static thread-local storage had run out
signatures:
  - match: '\.so[.\d]*: cannot allocate memory in static TLS block'
steps:
  - kind: runtime-setting
    text: More RAM will not help. Load the library first, by setting `LD_PRELOAD` to the path in the error, or by importing its package before the others.
    link: https://github.com/lightgbm-org/LightGBM/issues/6509
    tried: 'LD_PRELOAD='
labels: [runtime]
sources:
  - https://github.com/dmlc/xgboost/issues/8488
  - https://github.com/NVIDIA/DALI/pull/5519
examples:
  match:
    - 'ImportError: scikit_learn.libs/libgomp-d22c30c5.so.1.0.0: cannot allocate memory in static TLS block'
  no_match:
    - 'OSError: [Errno 12] Cannot allocate memory'
