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
    mentions: ['torch', '\bsm_1[02]\d is not|\bRTX ?50[5-9]0|\b50[6-9]0 ?Ti\b|Blackwell|\bG?B200\b']
    absent: 'torch\S*\W{1,20}(version\W+)?2\.[\d.]+\S*\+cu1(2[89]|3\d)'
    text: >-
      Blackwell needs PyTorch 2.7 or later built for CUDA 12.8 or later. Reinstall `torch`, `torchvision` and `torchaudio` from
      the `cu128` index or a newer one, then any compiled extensions.
    verify: '`torch.cuda.get_arch_list()` then includes `sm_120`.'
    link: https://github.com/Comfy-Org/ComfyUI/issues/8708
  - kind: unsupported-gpu
    group: build
    mentions: ['(?&uses-vllm)', &before_volta '\bGTX ?(9|10)\d0|\b(Tesla|Quadro) [PMK]\d|\bP(40|100)\b|\bTITAN X|\bsm_[56]\d is not']
    text: vLLM's released builds leave out GPUs older than Volta (compute capability 7.0), such as this one.
    link: https://github.com/vllm-project/vllm/issues/14093
  - kind: framework-build
    group: build
    mentions: ['torch', *before_volta]
    text: >-
      PyTorch's builds for CUDA 12.8 and later have dropped Maxwell and Pascal. Reinstall `torch`, `torchvision` and `torchaudio`
      from the `cu126` index.
    verify: '`torch.cuda.get_arch_list()` then includes `sm_60`.'
    link: https://github.com/Comfy-Org/ComfyUI/issues/9650
  - kind: build-flags
    group: build
    mentions: ['torch', 'pip install (-v+ )?-e \.|setup\.py (install|develop|bdist)|(buil[dt]|compil)\w* (it )?(from source|on )']
    text: >-
      A source build has kernels only for the GPUs that it saw. Delete `build/` and build again with every compute capability that
      you need, such as `TORCH_CUDA_ARCH_LIST="8.0;8.6;9.0"`.
    link: https://github.com/vllm-project/vllm/issues/11914
    absent: 'TORCH_CUDA_ARCH_LIST='
  - kind: unsupported-gpu
    group: build
    mentions: ['(?&uses-vllm)', 'punica|marlin|cutlass_scaled']
    when: {compute_capability: '<8.0'}
    text: The vLLM kernel in this traceback is built only for Ampere and later. Try the newest release, or do without that feature on this GPU.
    link: https://github.com/vllm-project/vllm/issues/5198
  - use: own-architecture
    group: build
    mentions: '(?&uses-ggml)'
    absent: '(?&uses-ollama)'
    text: >-
      Rebuild on this machine in a new folder with `-DGGML_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=native`, or list every GPU's
      compute capability there (`"61;86"`).
  - kind: framework-build
    group: build
    mentions: 'torch'
    text: >-
      Compare `torch.cuda.get_device_capability()` with `torch.cuda.get_arch_list()`. If yours is missing, install another CUDA
      build of PyTorch. If not, rebuild the extension at the end of the traceback with `TORCH_CUDA_ARCH_LIST` set to it.
    link: https://github.com/Comfy-Org/ComfyUI/pull/16438
  - use: own-architecture
    group: build
    absent: '(?&uses-ollama)'
labels: [runtime]
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/8708
  - https://github.com/Comfy-Org/ComfyUI/issues/9650
  - https://github.com/Comfy-Org/ComfyUI/issues/7126
  - https://github.com/vllm-project/vllm/issues/13306
examples:
  match:
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
    - 'NVIDIA GeForce RTX 5070 Ti with CUDA capability sm_120 is not compatible with the current PyTorch installation.'
  no_match:
    - 'RuntimeError: HIP error: no kernel image is available for execution on the device'
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
