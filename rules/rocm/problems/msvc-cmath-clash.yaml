format: 3
id: msvc-cmath-clash
title: A new MSVC's cmath conflicts with clang's HIP headers
area: build
finding: this Visual Studio's `<cmath>` is too new for ROCm's clang
signatures:
  - match: '__device__ function \W{1,3}is(greater|less|unordered)\w*\W{1,3} cannot overload __host__ __device__'
steps:
  - kind: newer-rocm
    text: >-
      Use a ROCm build made after June 2026, when clang got its fix, or an older toolset (`vcvars64.bat
      -vcvars_ver=<version>`).
    link: https://github.com/llvm/llvm-project/pull/201563
labels: [build]
ask: [rocm, compiler]
sources:
  - https://github.com/ROCm/llvm-project/issues/2669
  - https://github.com/ggml-org/llama.cpp/issues/22570
  - https://github.com/llvm/llvm-project/pull/203094
  - https://github.com/ggml-org/llama.cpp/pull/24929
examples:
  match:
    - "__clang_cuda_math_forward_declares.h:92:17: error: __device__ function 'isgreater' cannot overload __host__ __device__ function 'isgreater'"
  no_match:
    - "cmath:642:3: error: constexpr function 'isnormal' without __host__ or __device__ attributes cannot overload __device__ function with same signature."
