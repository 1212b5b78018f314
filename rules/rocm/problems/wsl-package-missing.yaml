format: 3
id: wsl-package-missing
title: This ROCm release has no packages for WSL
area: install
finding: this ROCm release was not published for WSL
signatures:
  - match: '(?&title)hsa-runtime-rocr4wsl\S*.{0,40}\b(not|missing|no)\b'
    hedged: true
  - match: 'Unable to locate package hsa-runtime-rocr4wsl\S*'
outranks: [wsl-gpu-unsupported]
steps:
  - kind: paired-release
    group: release
    when: {rocm: '>7.2.0'}
    text: >-
      ROCm 7.2.0 was the last release with that package. Install ROCm as on native Linux, without `amdgpu-dkms`, and add
      librocdxg.
    link: https://github.com/ROCm/librocdxg
    example: ROCm 7.2.1
  - kind: paired-release
    group: release
    text: >-
      Only some releases come with that package. Install the version of `amdgpu-install` that AMD's WSL guide names,
      with the Adrenalin driver that it lists.
    link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html
  - use: wsl-librocdxg
labels: [install]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3563
  - https://github.com/ROCm/legacy-rocm-build/issues/5509
examples:
  match:
    - 'E: Unable to locate package hsa-runtime-rocr4wsl-amdgpu'
  no_match:
    - 'Setting up hsa-runtime-rocr4wsl-amdgpu:amd64 (25.10-2191059.24.04) ...'
