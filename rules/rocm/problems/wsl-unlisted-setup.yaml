format: 3
id: wsl-unlisted-setup
title: A program fails under WSL on a GPU, driver or Windows that AMD does not list
area: runtime
finding: this set-up differs from what AMD lists for WSL
uncertain: true
when: {platform: wsl}
pack: rocm
posts: help
mentions: '(?&title)wsl|rocminfo|torch|clinfo|ollama'
absent: '(?&title)\b(documentation|docs)\b'
steps:
  - use: wsl-older-gpu
  - use: wsl-newer-gpu
  - use: gpu-listed-later
  - use: gpu-not-listed
  - use: wsl-windows-11
  - use: wsl-librocdxg
  - use: wsl-paired-driver
    when: {driver: '2\d\.', gpu: '!(?&gfx-not-in-wsl)|gfx115'}
  - use: wsl-paired-driver
    when: {gpu: '!(?&gfx-not-in-wsl)|gfx115'}
    absent: 'adrenalin|rocdxg|zluda'
    symptoms: [hang, detection, behaviour]
    finding: under WSL, each ROCm release works only with the Windows driver that is made for it
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3581
  - https://github.com/ROCm/legacy-rocm-build/issues/3952
  - https://github.com/ROCm/legacy-rocm-build/issues/6206
  - https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
examples:
  match:
    - "Loading a model crashes under WSL\nRX 6800 XT, WSL2 with Ubuntu 22.04, ROCm 6.1.3. The script fails when it moves the model to the GPU:\nSegmentation fault (core dumped)"
  no_match:
    - "Loading a model hangs\nRX 6800 XT, Ubuntu 22.04, ROCm 6.1.2. The script hangs when it moves the model to the GPU."
