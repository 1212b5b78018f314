format: 3
id: wsl-unlisted-setup
title: A program fails under WSL on a GPU, driver or Windows that AMD does not list
area: runtime
finding: this set-up differs from what AMD lists for WSL
uncertain: true
when: {platform: wsl}
pack: rocm
posts: help
symptoms: detection
steps:
  - use: wsl-older-gpu
  - use: wsl-newer-gpu
  - use: wsl-windows-11
  - use: wsl-librocdxg
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3581
  - https://github.com/ROCm/legacy-rocm-build/issues/3952
  - https://github.com/ROCm/legacy-rocm-build/issues/6206
  - https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
examples:
  match:
    - "My GPU is not detected\nRX 6800 XT, WSL2 with Ubuntu 22.04, ROCm 6.1.3. No GPU is found. What can I do?"
  no_match:
    - "Loading a model hangs\nRX 6800 XT, Ubuntu 22.04, ROCm 6.1.2. The script hangs when it moves the model to the GPU."
