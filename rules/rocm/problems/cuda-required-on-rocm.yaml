format: 3
id: cuda-required-on-rocm
title: Build demands CUDA on an AMD machine
area: build
finding: the build took its CUDA path on an AMD machine
signatures:
  - match: 'CUDA_HOME environment variable is ?n.{1,3}t set|Cannot find CUDA_HOME|CUDA_HOME (is ?n.{1,3}t set|does not exist)'
    absent: &nvidia 'GPU \d: NVIDIA|Nvidia driver version: \d|NVIDIA-SMI \d|HIP_PLATFORM=nvidia|hip-runtime-nvidia'
    pack: rocm
  - match: 'nvcc was not found|No such file or directory: \W\S*/nvcc\W'
    absent: *nvidia
    pack: rocm
outranks: [wrong-torch-wheel]
steps:
  - kind: build-flags
    when: {program: '!ollama|llama\.cpp|blender|onnxruntime|jax|tensorflow|cupy|cuda|hip|therock'}
    tried: 'no-build-isolation'
    text: >-
      Setup probably imported a CUDA `torch`, as pip fetches one into an isolated build. Install with
      `--no-build-isolation`.
    link: https://github.com/ROCm/DeepEP/issues/1
  - kind: framework-build
    when: {program: '!ollama|llama\.cpp|blender|onnxruntime|jax|tensorflow|cupy|cuda|hip|therock'}
    absent: '\+rocm\d'
    text: >-
      Check that `python -c "import torch; print(torch.version.hip)"` prints a version. If not, install ROCm's PyTorch
      first.
    link: https://pytorch.org/docs/stable/notes/hip.html
labels: [build]
ask: [framework, build_command]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1635
  - https://github.com/lamikr/rocm_sdk_builder/issues/175
examples:
  match:
    - |
      Building on an MI300X with ROCm 6.4.
      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
  no_match:
    - |
      GPU 0: NVIDIA GeForce RTX 4090
      ROCM used to build PyTorch: N/A
      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
