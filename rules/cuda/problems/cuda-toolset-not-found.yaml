format: 3
id: cuda-toolset-not-found
title: Visual Studio lacks CUDA's build integration
area: build
finding: CUDA's MSBuild files are not installed in this Visual Studio
signatures:
  - match: 'No CUDA toolset found'
outranks: [cuda-toolkit-not-found]
steps:
  - kind: paths
    tried: 'MSBuildExtensions'
    text: >-
      Copy the files in `%CUDA_PATH%\extras\visual_studio_integration\MSBuildExtensions` to
      `MSBuild\Microsoft\VC\v170\BuildCustomizations` (`v160` for 2019) under the Visual Studio that CMake uses, and
      configure a new build folder.
    link: https://github.com/abetlen/llama-cpp-python/issues/247
labels: [build]
sources:
  - https://github.com/NVlabs/tiny-cuda-nn/issues/164
  - https://github.com/NVlabs/instant-ngp/issues/18
examples:
  match:
    - |
      CMake Error at CMakeDetermineCompilerId.cmake:491 (message):
        No CUDA toolset found.
  no_match:
    - '-- CUDA Toolkit found'
