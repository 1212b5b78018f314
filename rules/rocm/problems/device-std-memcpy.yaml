format: 3
id: device-std-memcpy
title: std::memcpy does not compile in device code
area: build
finding: device code calls `std::memcpy`, which this C++ library offers only on the host
signatures:
  - match: 'reference to __host__ function \W{1,3}memcpy\W{1,3} in (__host__ )?__(device|global)__ function'
    pack: rocm
steps:
  - kind: own-code
    text: >-
      Call plain `memcpy` there, of which HIP has a device version. If the line is in a dependency, a newer version may
      have this change.
    link: https://github.com/llvm/llvm-project/issues/100802
labels: [build]
ask: [compiler]
sources:
  - https://github.com/ROCm/TheRock/issues/1927
  - https://github.com/ROCm/TheRock/issues/3428
  - https://github.com/ROCm/rocm-libraries/issues/10079
  - https://github.com/llnl/RAJA/pull/1689
examples:
  match:
    - |
      int4mm.hip:580:16: error: reference to __host__ function 'memcpy' in __device__ function
      1 error generated when compiling for gfx1100.
  no_match:
    - |
      kernel.hip:9:3: error: reference to __host__ function 'fopen' in __device__ function
      1 error generated when compiling for gfx1100.
