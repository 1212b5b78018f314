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
    group: build
    when: {backend: '!intel|cpu'}
    mentions: 'python_embeded'
    text: >-
      The portable build has its own Python. Run `python_embeded\python.exe -m pip uninstall torch torchvision torchaudio`, then
      PyTorch's install command for CUDA with that same `python.exe -m pip`.
    link: https://github.com/Comfy-Org/ComfyUI/issues/4759
  - kind: framework-build
    group: build
    when: {backend: '!intel|cpu'}
    text: >-
      With an NVIDIA GPU, run `pip uninstall torch torchvision torchaudio`, then PyTorch's install command for CUDA, with its
      `--index-url`. On Windows a plain `pip install` or upgrade brings the CPU build.
    verify: '`torch.version.cuda` then is not `None`.'
    link: https://github.com/Comfy-Org/desktop/issues/1647
labels: [install]
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/4759
  - https://github.com/Comfy-Org/ComfyUI/issues/7433
  - https://github.com/Comfy-Org/ComfyUI/issues/8431
  - https://github.com/Comfy-Org/desktop/issues/1647
examples:
  match:
    - 'AssertionError: Torch not compiled with CUDA enabled'
  no_match:
    - |
      Radeon RX 7900 XTX, ROCm 6.2
      AssertionError: Torch not compiled with CUDA enabled
