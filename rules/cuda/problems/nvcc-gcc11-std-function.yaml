format: 3
id: nvcc-gcc11-std-function
title: CUDA 11.5 cannot compile GCC 11's std::function
area: build
finding: this `nvcc` cannot parse GCC 11's `std::function`, as happens with Ubuntu 22.04's own CUDA 11.5
signatures:
  - match: 'bits/std_function\.h:\d+:\d+: error: parameter packs not expanded'
steps:
  - kind: cuda-toolkit
    when: {cuda: '!>=11.7'}
    text: >-
      Install CUDA 11.7 or later from NVIDIA, set `CUDACXX=/usr/local/cuda/bin/nvcc`, put that folder first on `PATH`
      and build afresh.
    verify: '`nvcc --version` no longer says 11.5.'
    link: https://github.com/NVIDIA/nccl/issues/650
  - use: choose-toolkit
labels: [build]
sources:
  - https://github.com/NVIDIA/VisRTX/issues/71
  - https://github.com/brucefan1983/GPUMD/issues/738
  - https://github.com/ggml-org/llama.cpp/issues/9554
examples:
  match:
    - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"
  no_match:
    - "src/visit.h:41:9: error: parameter packs not expanded with '...':"
