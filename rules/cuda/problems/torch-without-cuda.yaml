format: 3
id: torch-without-cuda
title: The installed PyTorch has no CUDA support
area: install
finding: the program asks for CUDA, and the installed PyTorch is a build without it
signatures:
  - match: 'Error\W{1,3}Torch not compiled with CUDA enabled'
    when: {backend: '!amd'}
steps:
  - kind: framework-build
    when: {backend: '!intel|cpu'}
    text: >-
      With an NVIDIA GPU, run PyTorch's install command for CUDA, with its `--index-url` and `--force-reinstall`, using
      the very Python that runs the program. On Windows a plain `pip install` brings the CPU build.
    verify: '`torch.version.cuda` then is not `None`.'
    link: https://github.com/Comfy-Org/desktop/issues/1647
labels: [install]
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/4759
  - https://github.com/Comfy-Org/ComfyUI/issues/7433
  - https://github.com/Comfy-Org/ComfyUI/issues/8431
examples:
  match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
  no_match:
    - |
      Radeon RX 7900 XTX, ROCm 6.2
      AssertionError: Torch not compiled with CUDA enabled
