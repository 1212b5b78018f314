format: 3
id: upgrade-in-place
title: Upgrading ROCm over an older release fails
area: install
finding: an upgrade over an older ROCm often leaves packages of both releases behind
uncertain: true
when: {platform: '!container'}
pack: rocm
in_title: '\b(upgrad|updat)\w+ (\w+ )?((from|to) )?(rocm|amdgpu|v?[5-7]\.\d)|\b(rocm|amdgpu)\W+([\d.]+ )?(upgrade|update)'
mentions: '\bdpkg\b|\bapt\b|amdgpu-install'
posts: help
symptoms: install
steps:
  - use: clean-install
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1331
  - https://github.com/ROCm/legacy-rocm-build/issues/1451
  - https://github.com/ROCm/legacy-rocm-build/issues/3032
examples:
  match:
    - "Upgrade from 6.2 to 6.3 fails\nROCm on Ubuntu 24.04. After sudo apt upgrade:\nE: Sub-process /usr/bin/dpkg returned an error code (1)"
  no_match:
    - "Installing 6.3 fails\nROCm on a new Ubuntu 24.04. After sudo apt install rocm:\nE: Sub-process /usr/bin/dpkg returned an error code (1)"
