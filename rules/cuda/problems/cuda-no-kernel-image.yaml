format: 3
id: cuda-no-kernel-image
title: The build has no kernels for this NVIDIA GPU
area: runtime
finding: a library in use was built without kernels for your GPU's architecture
signatures:
  - match: 'no kernel image is available for execution on the device|CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice'
    unless: '\bHIP error|hipError|ROCm error'
    when: {backend: '!amd'}
  - match: 'with CUDA capability sm_\d+ is not compatible with the current PyTorch'
    when: {backend: '!amd'}
steps:
  - kind: framework-build
    group: build
    when: {program: 'pytorch|comfyui', compute_capability: '>=10', cuda: '!>=12.8'}
    absent: 'torch\S*\W{1,20}(version\W+)?2\.[\d.]+\S*\+cu1(2[89]|3\d)'
    text: >-
      Blackwell needs a PyTorch that is built for CUDA 12.8 or later. Install `torch`, `torchvision` and `torchaudio`
      from the `cu128` index or a newer one, then any compiled extensions.
    verify: '`torch.cuda.get_arch_list()` then includes `sm_120`.'
    link: https://github.com/Comfy-Org/ComfyUI/issues/8708
    example: PyTorch on an RTX 5090
  - kind: unsupported-gpu
    group: build
    when: {program: vllm, compute_capability: '<7'}
    text: vLLM's released builds leave out GPUs older than Volta (compute capability 7.0), such as this one.
    link: https://github.com/vllm-project/vllm/issues/14093
    example: vLLM on a GTX 1080
  - kind: framework-build
    group: build
    when: {program: 'pytorch|vllm|sglang|comfyui', compute_capability: '<7'}
    absent: '\+cu126'
    text: >-
      PyTorch's builds for CUDA 12.8 and later have dropped Maxwell and Pascal. Install `torch`, `torchvision` and
      `torchaudio` from the `cu126` index.
    verify: '`torch.cuda.get_arch_list()` then includes `sm_60`.'
    link: https://github.com/Comfy-Org/ComfyUI/issues/9650
    example: PyTorch on a GTX 1080
  - kind: framework-build
    group: build
    when: {program: 'pytorch|vllm|sglang|comfyui'}
    text: >-
      If `torch.cuda.get_arch_list()` lacks your GPU's compute capability, install another CUDA build of PyTorch. If it
      has it, rebuild the extension at the end of the traceback with `TORCH_CUDA_ARCH_LIST={compute_capability|<that
      number>}`.
    link: https://github.com/Comfy-Org/ComfyUI/pull/16438
    example: With PyTorch
  - use: own-architecture
    group: build
    when: {program: '!ollama|blender|tensorflow|jax'}
labels: [runtime]
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/7126
  - https://github.com/vllm-project/vllm/issues/13306
examples:
  match:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'NVIDIA GeForce RTX 5070 Ti with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
  no_match:
    - 'RuntimeError: HIP error: no kernel image is available for execution on the device'
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
