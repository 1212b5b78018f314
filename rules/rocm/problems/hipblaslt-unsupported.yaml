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
  - kind: framework-build
    group: cure
    mentions: 'RuntimeError: Attempting to use hipBLASLt'
    text: >-
      PyTorch builds of October 2024 raise this where they should fall back to hipBLAS. Install another build, or use
      the `rocm/pytorch` image.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3949
  - kind: paths
    group: cure
    mentions: 'rocblaslt (error|warning): '
    text: >-
      If `hipblaslt/library` in your install has files for your gfx target, point `HIPBLASLT_TENSILE_LIBPATH` at that
      folder.
    link: https://github.com/ROCm/TheRock/issues/754
  - use: therock-build
    group: cure
  - kind: runtime-setting
    absent: 'Overriding blas backend|RuntimeError: Attempting to use hipBLASLt'
    tried: '(USE|PREFER)_HIPBLASLT=0'
    text: Avoid the library with `TORCH_BLAS_PREFER_HIPBLASLT=0` for PyTorch and `ROCBLAS_USE_HIPBLASLT=0` for rocBLAS.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6271
labels: [runtime]
ask: [gpu, framework, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3949
  - https://github.com/ROCm/TheRock/issues/754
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
