format: 3
id: device-glibcxx-assertions
title: libstdc++ assertions do not compile in device code
area: build
finding: libstdc++'s assertions call a host function from device code
signatures:
  - match: 'reference to (__host__|host) function \W{1,3}__glibcxx_assert_fail'
steps:
  - kind: build-flags
    text: >-
      Build without `-D_GLIBCXX_ASSERTIONS`, which distributions' flags often add. GCC 15 turns the assertions on at
      `-O0` unless you pass `-D_GLIBCXX_NO_ASSERTIONS`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5338
labels: [build]
ask: [compiler, rocm]
sources:
  - https://github.com/ROCm/composable_kernel/issues/1405
  - https://github.com/ROCm/composable_kernel/issues/2887
  - https://github.com/ROCm/rocSOLVER/issues/1013
  - https://github.com/llvm/llvm-project/pull/144886
examples:
  match:
    - "/usr/include/c++/15/array:210:2: error: reference to __host__ function '__glibcxx_assert_fail' in __host__ __device__ function"
  no_match:
    - "kernel.hip:9:3: error: reference to __host__ function 'memcpy' in __host__ __device__ function"
    - '#3 0x00007f in std::__glibcxx_assert_fail(char const*, int, char const*, char const*) ()'
