format: 1
id: windows-hip-no-device
title: HIP finds no GPU on Windows
area: runtime
finding: the HIP runtime on Windows finds no GPU that it supports
signatures:
  - match: 'no ROCm-capable device is detected|RuntimeError: No HIP GPUs are available'
    when: {os: windows, platform: '!wsl'}
advice:
  - when: {gpu: 'gfx(80|90)'}
    text: >-
      The runtime comes with the Adrenalin driver, and reporters with Vega cards find that current HIP builds do not list
      them. No workaround is confirmed; an older HIP SDK or Linux may still work.
  - mentions: 'runner|\bci\b|workflow'
    text: >-
      On a CI machine, check in Device Manager that the GPU is present and working, and reboot if it has dropped out. Also
      check that `HIP_VISIBLE_DEVICES` does not hide it.
  - text: >-
      Check that `HIP_VISIBLE_DEVICES` is not hiding the card, and install the Adrenalin driver that AMD lists for your HIP
      SDK or wheels. If `hipInfo` still finds nothing, this release may not cover your GPU on Windows; a newer TheRock build may.
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/ROCm/issues/2941
  - https://github.com/ROCm/ROCm/issues/6167
  - https://github.com/ROCm/TheRock/issues/1904
  - https://github.com/ROCm/TheRock/issues/745
examples:
  match:
    - |
      OS: Windows 11
      checkHipErrors() HIP API error = 0100 "no ROCm-capable device is detected" from file <hipInfo.cpp>, line 197.
  no_match:
    - |
      OS: Ubuntu 24.04
      HIP error: no ROCm-capable device is detected
