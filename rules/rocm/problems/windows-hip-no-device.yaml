format: 3
id: windows-hip-no-device
title: HIP finds no GPU on Windows
area: runtime
finding: the HIP runtime on Windows finds no GPU that it supports
uncertain: true
signatures:
  - match: 'no ROCm-capable device is detected|RuntimeError: No HIP GPUs are available'
    when: {os: windows, platform: '!wsl|container'}
steps:
  - use: windows-older-gpu
  - use: gpu-not-listed
  - use: only-gpu-hidden
  - kind: paired-release
    when: {gpu: '!gfx(80|90|101|103[356])'}
    text: Install the Adrenalin driver that AMD names for your HIP SDK or wheels.
    verify: '`hipInfo` then lists it.'
    link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2941
  - https://github.com/ROCm/legacy-rocm-build/issues/6167
  - https://github.com/ROCm/TheRock/issues/1904
  - https://github.com/ROCm/TheRock/issues/745
  - https://github.com/ROCm/TheRock/issues/5003
examples:
  match:
    - |
      OS: Windows 11
      checkHipErrors() HIP API error = 0100 "no ROCm-capable device is detected" from file <hipInfo.cpp>, line 197.
  no_match:
    - |
      OS: Ubuntu 24.04
      HIP error: no ROCm-capable device is detected
