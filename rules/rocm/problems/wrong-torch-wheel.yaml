format: 3
id: wrong-torch-wheel
title: A CUDA or CPU build of PyTorch is installed on an AMD machine
area: runtime
finding: the installed PyTorch is a CUDA or CPU build, not the ROCm one
signatures:
  - match: 'Found no NVIDIA driver on your system|Torch not compiled with CUDA enabled'
    unless: 'raise AssertionError'
    absent: 'zluda|directml|No HIP GPUs are available|macos|apple silicon'
    when: {gpu: 'gfx(80|90[068a]|9[45]|101|103[0-4]|110[012]|115|12)'}
  # A Ryzen's built-in graphics beside an NVIDIA card is no sign that ROCm was meant.
  - match: 'Found no NVIDIA driver on your system|Torch not compiled with CUDA enabled'
    unless: 'raise AssertionError'
    absent: ['zluda|directml|No HIP GPUs are available|macos|apple silicon', 'geforce|\b[rg]tx ?[1-5]\d{3}']
    pack: rocm
  - match: '(torch|pytorch version)\W{1,20}\d\.\d+\.\d+\+(cu1\d\d|cpu)\b'
    needs: '(is_available|cuda available)\W.{0,20}false|(not|n.t) (see|detect|use|using|find)\w* (the |my )?gpu'
    absent: 'zluda|directml|\+rocm|geforce|\brtx ?\d'
    when: {gpu: gfx}
    hedged: true
outranks: [wsl-hsa-runtime, bitsandbytes-rocm]
steps:
  - kind: framework-build
    text: >-
      In a new environment, install `torch`, `torchvision` and `torchaudio` from AMD's index for your system, after the
      application's other requirements, which can replace them.
    verify: '`torch.version.hip` is then not `None`.'
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md#installing-multi-arch-pytorch-python-packages
labels: [runtime]
ask: [framework]
sources:
  - https://github.com/Comfy-Org/ComfyUI/issues/2058
  - https://github.com/Comfy-Org/ComfyUI/issues/5122
  - https://github.com/YanWenKun/ComfyUI-Docker/issues/187
examples:
  match:
    - |
      My card is an RX 6800.
      RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver
  no_match:
    - My Ryzen with Radeon Graphics and a GeForce RTX 3060 gives Torch not compiled with CUDA enabled.
    - 'AssertionError: Torch not compiled with CUDA enabled'
    - |
      RX 6800 with ZLUDA.
      AssertionError: Torch not compiled with CUDA enabled
    - 'We install torch 2.4.0+cpu for linting on the CPU runners of the ROCm pipeline.'
