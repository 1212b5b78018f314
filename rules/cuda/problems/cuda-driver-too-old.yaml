format: 3
id: cuda-driver-too-old
title: The NVIDIA driver is older than the CUDA runtime
area: install
finding: this program was built with a newer CUDA than your NVIDIA driver supports
signatures:
  - match: 'CUDA driver version is insufficient for CUDA runtime version|The NVIDIA driver on your system is too old'
    when: {backend: '!amd|apple|intel|cpu'}
  - match: 'provided PTX was compiled with an unsupported toolchain|CUDA_ERROR_UNSUPPORTED_PTX_VERSION'
  - match: 'unsatisfied condition: cuda ?>= ?\d+'
  - match: 'forward compatibility was attempted on non supported HW'
outranks: [nvidia-driver-not-found]
steps:
  - kind: nvidia-driver
    text: >-
      Update the host's driver until the "CUDA Version" in `nvidia-smi` is at least the one that the program or image
      was built with.
    link: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - kind: cuda-toolkit
    text: To keep your driver, take a build or image for the "CUDA Version" that `nvidia-smi` shows now.
    link: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
labels: [install]
sources:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
examples:
  match:
    - 'ggml_cuda_init: failed to initialize CUDA: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version'
  no_match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
