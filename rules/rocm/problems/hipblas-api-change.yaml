format: 3
id: hipblas-api-change
title: hipBLAS types changed in ROCm 7
area: build
finding: this code and the hipBLAS headers are on different sides of ROCm 7's type change
signatures:
  - match: |
      (unknown type name|undeclared identifier) \W{1,3}hipblas(Datatype_t|(Double)?Complex\b|\w+_v2\b)
      |hipblasDatatype_t\W{1,3} (does not name a type|(was not|has not been) declared)
  - match: 'no matching function for call to \W{1,3}hipblasGemm\w*Ex'
  - match: |
      (no known conversion|cannot (convert|initialize)
      |invalid conversion).{0,120}(hipblasDatatype_t.{0,80}(hipDataType|hipblasComputeType_t)
      |(hipDataType|hipblasComputeType_t).{0,80}hipblasDatatype_t)
steps:
  - kind: build-flags
    group: cure
    when: {rocm: '<6.5'}
    finding: this code uses hipBLAS's newer interface, which this release offers only on request
    text: >-
      Compile with `-DHIPBLAS_V2`. On ROCm 6 these functions take `hipDataType` and `hipblasComputeType_t` only then.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3925
    example: ROCm 6.2.4
  - kind: framework-build
    group: cure
    text: >-
      ROCm 7 replaced `hipblasDatatype_t` with `hipDataType` and `hipblasComputeType_t`. Update the project, and check
      that no older `hipblas.h` in a system folder is read.
    link: https://github.com/ggml-org/whisper.cpp/issues/3553
labels: [build]
ask: [rocm]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/17489
  - https://github.com/YellowRoseCx/koboldcpp-rocm/issues/136
examples:
  match:
    - "ggml-cuda.cu:1796:25: error: unknown type name 'hipblasDatatype_t'; did you mean 'hipblasDiagType_t'?"
    - "ggml-cuda.cu:1269:13: error: no matching function for call to 'hipblasGemmEx'"
  no_match:
    - 'RuntimeError: CUDA error: HIPBLAS_STATUS_INVALID_VALUE when calling hipblasGemmEx'
    - "hip.h:4:10: fatal error: 'hipblas/hipblas.h' file not found"
