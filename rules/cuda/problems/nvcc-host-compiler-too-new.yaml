format: 3
id: nvcc-host-compiler-too-new
title: nvcc does not accept this host compiler
area: build
finding: your host compiler is newer than this CUDA toolkit accepts
signatures:
  - match: 'unsupported GNU version! gcc versions later than \d+|unsupported clang version! clang version must be less'
  - match: 'unsupported Microsoft Visual Studio version!|STL1002: Unexpected compiler version, expected CUDA'
outranks: [cuda-toolkit-not-found]
steps:
  - kind: cuda-toolkit
    group: compiler
    mentions: 'unsupported Microsoft Visual Studio|STL1002'
    text: >-
      Install a CUDA toolkit as recent as your Visual Studio, or add older MSVC build tools and select them with
      `vcvars64.bat -vcvars_ver=<version>`.
    link: https://github.com/microsoft/STL/issues/4941
    example: unsupported Microsoft Visual Studio version
  - kind: build-flags
    group: compiler
    tried: 'CUDAHOSTCXX=|-DCMAKE_CUDA_HOST_COMPILER='
    text: >-
      Install the newest compiler that the message allows beside your own, name it in `CUDAHOSTCXX` (or `nvcc -ccbin`),
      and configure a new build folder. A newer CUDA toolkit accepts newer compilers too.
    link: https://cmake.org/cmake/help/latest/envvar/CUDAHOSTCXX.html
labels: [build]
sources:
  - https://github.com/NVlabs/instant-ngp/issues/1562
  - https://github.com/castano/nvidia-texture-tools/issues/307
  - https://github.com/abetlen/llama-cpp-python/issues/1586
  - https://github.com/pytorch/vision/pull/8492
examples:
  match:
    - 'crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!'
    - 'crt/host_config.h(153): fatal error C1189: #error:  -- unsupported Microsoft Visual Studio version! Only the versions between 2017 and 2022 (inclusive) are supported!'
  no_match:
    - '-- CUDA host compiler is GNU 12.3.0'
