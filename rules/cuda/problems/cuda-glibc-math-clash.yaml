format: 3
id: cuda-glibc-math-clash
title: CUDA's headers clash with glibc 2.41
area: build
finding: this CUDA toolkit declares `cospi`, `sinpi` or `rsqrt` differently from your newer glibc
signatures:
  - match: 'mathcalls\.h\(\d+\): error: exception'
outranks: [cuda-toolkit-not-found]
steps:
  - kind: cuda-toolkit
    text: >-
      Move to the newest CUDA toolkit, or in this one's `include/crt/math_functions.h` add `noexcept (true)` to the
      declarations of `cospi`, `sinpi`, `rsqrt` and their `f` forms.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#fixing-compatibility-issues-with-old-cuda-and-new-glibc
labels: [build]
sources:
  - https://github.com/opencv/opencv/issues/27111
  - https://github.com/NVIDIA/cuda-samples/issues/378
examples:
  match:
    - '/usr/include/bits/mathcalls.h(83): error: exception specification is incompatible with that of previous function "cospi"'
  no_match:
    - 'src/pool.h(12): error: exception specification is incompatible with that of previous function "release"'
