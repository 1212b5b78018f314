format: 3
id: cuda-architecture-dropped
title: The CUDA toolkit has dropped a GPU architecture
area: build
finding: the build asks for a GPU architecture that this CUDA toolkit has dropped
signatures:
  - match: 'Unsupported gpu architecture \W{1,3}(compute|sm)_([2356]\d|7[02])\b'
  - match: 'Value \W{1,3}(compute|sm)_([2356]\d|7[02])\W{1,3} is not defined for option \W{1,3}gpu-(name|architecture)'
steps:
  - use: own-architecture
    when: {compute_capability: '!<7.5'}
  - kind: cuda-toolkit
    mentions: '(architecture|Value) \W{1,3}(compute|sm)_([56]\d|7[02])\b'
    text: CUDA 13 builds only for Turing and later. For a Maxwell, Pascal or Volta GPU, use a CUDA 12 toolkit.
    link: https://github.com/NVIDIA/cuda-samples/issues/382
  - kind: cuda-toolkit
    mentions: '(architecture|Value) \W{1,3}(compute|sm)_3[57]\b'
    text: CUDA 12 no longer builds for Kepler. If you need such a GPU, use CUDA 11.
    link: https://github.com/lisa-analysis-tools/GBGPU/issues/7
labels: [build]
sources:
  - https://github.com/NVIDIA/cuda-samples/issues/382
  - https://github.com/lisa-analysis-tools/GBGPU/issues/7
  - https://github.com/PaddlePaddle/FastDeploy/issues/2024
examples:
  match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_50'"
    - "nvcc fatal   : Value 'compute_30' is not defined for option 'gpu-architecture'"
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    - "nvcc warning : The 'compute_35', 'compute_37' architectures are deprecated, and may be removed in a future release"
