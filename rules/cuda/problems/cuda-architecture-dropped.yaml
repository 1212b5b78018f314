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
    text: >-
      Name only your own GPU's compute capability ({compute_capability|see `nvidia-smi --query-gpu=compute_cap
      --format=csv`}) in the build's list of architectures, and build in a new folder.
  - kind: cuda-toolkit
    when: {compute_capability: '!>=7.5'}
    text: >-
      If you need that older GPU, it takes an older toolkit. CUDA 13 has dropped Maxwell, Pascal and Volta, and CUDA 12
      Kepler.
    link: https://github.com/NVIDIA/cuda-samples/issues/382
labels: [build]
sources:
  - https://github.com/lisa-analysis-tools/GBGPU/issues/7
  - https://github.com/PaddlePaddle/FastDeploy/issues/2024
examples:
  match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_50'"
    - "nvcc fatal   : Value 'compute_30' is not defined for option 'gpu-architecture'"
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
    - "nvcc warning : The 'compute_35', 'compute_37' architectures are deprecated, and may be removed in a future release"
