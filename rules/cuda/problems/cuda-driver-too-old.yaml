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
    group: driver
    mentions: 'unsupported toolchain|UNSUPPORTED_PTX|unsatisfied condition|forward compatibility was'
    text: >-
      Update the host's driver until the "CUDA Version" in `nvidia-smi` is at least the one that the program or image was built
      with, or take a build for the version shown now.
    link: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - kind: nvidia-driver
    group: driver
    text: >-
      Update the host's driver (CUDA 12 needs 525 or later, CUDA 13 needs 580), or take a build for the "CUDA Version" that
      `nvidia-smi` shows. Another toolkit does not change that.
    link: https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - kind: runtime-setting
    mentions: ['(?&uses-vllm)', '\bdocker\b', '\b([AHB][128]00|H20|L40?S?|A[134]0|V100|T4)\b']
    text: On a data-centre GPU, vLLM's image can do without the update. Add `-e VLLM_ENABLE_CUDA_COMPATIBILITY=1` to `docker run`.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html
    tried: 'VLLM_ENABLE_CUDA_COMPATIBILITY=1'
labels: [install]
sources:
  - https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
  - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
examples:
  match:
    - 'ggml_cuda_init: failed to initialize CUDA: CUDA driver version is insufficient for CUDA runtime version'
    - 'RuntimeError: CUDA error: the provided PTX was compiled with an unsupported toolchain.'
    - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.4, please update your driver to a newer version'
  no_match:
    - 'Failed to initialize NVML: Driver/library version mismatch'
