format: 3
id: hipconfig-clang-missing
title: hipcc cannot find ROCm's clang
area: install
finding: ROCm's clang is not in the folder where `hipcc` looks for it
signatures:
  - match: 'Can.t exec "\S*/clang(\+\+)?": No such file or directory at \S*/hip(config|cc)'
    when: {platform: '!wsl'}  # AMD calls such messages normal there
    warning: true
steps:
  - kind: paths
    when: {program: '!therock'}
    text: >-
      If ROCm is in another folder than the message names, set `ROCM_PATH` to it. If the folder is right, the compiler
      is missing: install `rocm-hip-sdk` of the same release.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1231
labels: [install]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1330
  - https://github.com/ROCm/legacy-rocm-build/issues/1382
  - https://github.com/xuhuisheng/rocm-build/issues/6
examples:
  match:
    - |
      Can't exec "/opt/rocm/llvm/bin/clang++": No such file or directory at /opt/rocm-3.8.0/bin/hipconfig line 141.
  no_match:
    - |
      Can't exec "/usr/bin/clang": No such file or directory at /usr/bin/scan-build line 1480.
    - |
      Under WSL2, torch finds no GPU.
      Can't exec "/opt/rocm/llvm/bin/clang++": No such file or directory at /opt/rocm/bin/hipconfig line 141.
