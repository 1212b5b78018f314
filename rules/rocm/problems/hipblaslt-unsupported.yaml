format: 3
id: hipblaslt-unsupported
title: hipBLASLt is unavailable for this GPU
area: runtime
finding: hipBLASLt has no kernels for your GPU in this build
signatures:
  - match: 'Attempting to use hipBLASLt on an? unsupported architecture'
    unless: 'Overriding blas|Warning'
  - match: 'Attempting to use hipBLASLt on an? unsupported architecture'
    needs: '(?&title)(blas|\blt\b|gemm|matmul|unsupported|warning|slow|speed|performance)|(this|these|the) warnings?\b'
    warning: true
  - match: 'rocblaslt (error|warning): (Cannot read|Could not load|No paths matched)'
  - match: 'HIPBLAS_STATUS_NOT_SUPPORTED.{0,30}hipblasLt|HIPBLAS_STATUS_INVALID_VALUE when calling .hipblasLtMatmulAlgoGetHeuristic'
    unless: 'Warning'
  - match: 'Warning.*HIPBLAS_STATUS_NOT_SUPPORTED.{0,30}hipblasLt'
    warning: true
  - match: '(CUDA|HIP|ROCm) error: HIPBLAS_STATUS_NOT_SUPPORTED'
    unless: 'Warning|hipblas[A-Z]?gemm'
    needs: 'torch'
    hedged: true
steps:
  - kind: harmless
    group: cure
    mentions: 'Overriding blas backend'
    text: This is only a warning. PyTorch falls back to hipBLAS, and results are unaffected.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3949
    example: Overriding blas backend to hipblas
  - kind: paths
    group: cure
    mentions: 'rocblaslt (error|warning): '
    text: >-
      If `hipblaslt/library` in your install has files for your gfx target, point `HIPBLASLT_TENSILE_LIBPATH` at that
      folder.
    link: https://github.com/ROCm/TheRock/issues/754
    example: 'rocblaslt error: Cannot read the library'
  - kind: runtime-setting
    group: cure
    tried: '(USE|PREFER)_HIPBLASLT=0'
    text: Avoid the library with `ROCBLAS_USE_HIPBLASLT=0`, and under PyTorch also `TORCH_BLAS_PREFER_HIPBLASLT=0`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6271
labels: [runtime]
ask: [gpu, framework, rocm]
sources:
  - https://github.com/ROCm/TheRock/issues/6175
  - https://github.com/ROCm/legacy-rocm-build/issues/6203
examples:
  match:
    - 'RuntimeError: Attempting to use hipBLASLt on a unsupported architecture!'
    - 'rocblaslt error: Could not load "TensileLibrary_lazy_gfx1101.dat"'
    - 'UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas'
    - |
      In torch 2.5:
      RuntimeError: CUDA error: HIPBLAS_STATUS_NOT_SUPPORTED when calling `HIPBLAS_STATUS_NOT_SUPPORTED`
  no_match:
    - |
      ```
      UserWarning: Attempting to use hipBLASLt on an unsupported architecture! Overriding blas backend to hipblas
      Traceback (most recent call last):
      KeyError: 'state_dict'
      ```
