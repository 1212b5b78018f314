format: 3
id: cuda-required-on-macos
title: A package asks for CUDA on a Mac
area: install
finding: this code needs CUDA, which does not exist for macOS
signatures:
  - match: 'Error\W{1,3}(CUDA_HOME environment variable is not set|Cannot find CUDA_HOME|Torch not compiled with CUDA enabled)'
    needs: '(?&on-macos)'
    absent: '(?&on-windows)'
    when: {backend: '!nvidia|amd'}
outranks: [cuda-toolkit-not-found, torch-without-cuda]
steps:
  - kind: own-code
    group: cause
    mentions: 'Torch not compiled with CUDA'
    text: Reinstalling PyTorch will not help. The code in the traceback that calls `.cuda()` has to use `mps` or `cpu`.
    link: https://github.com/upseem/comfyui_sunxAI_facetools/issues/3
    example: Torch not compiled with CUDA enabled
  - kind: framework-build
    group: cause
    text: >-
      No setting of `CUDA_HOME` will help. Use the project's CPU or Metal build if it has one, or a machine with an
      NVIDIA GPU.
    link: https://github.com/vllm-project/vllm/issues/1441
labels: [install]
examples:
  match:
    - |
      Installing on a MacBook Pro:
      RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.
  no_match:
    - 'RuntimeError: Cannot find CUDA_HOME. CUDA must be available to build the package.'
