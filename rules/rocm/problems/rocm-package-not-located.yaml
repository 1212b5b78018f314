format: 3
id: rocm-package-not-located
title: apt knows no ROCm package of that name
area: install
finding: none of the package lists that apt has loaded contains this ROCm package
signatures:
  - match: 'Unable to locate package (rocm|hip-)[\w.-]*'
    # A bad key, address or download is then the cause, and has a problem of its own.
    absent: |
      NO_PUBKEY|EXPKEYSIG|KEYEXPIRED|is not signed|no valid OpenPGP|404 +Not Found|not have a Release file
      |Failed to fetch|File has unexpected size|apt(-get)? (auto)?(remove|purge) .{0,40}rocm
outranks: [wsl-package-missing]
steps:
  - kind: repository
    text: >-
      Run `sudo apt update` and read its lines for `repo.radeon.com`. If there is none, or one fails, add the repository
      as the install guide shows for your system.
    verify: '`apt policy rocm` then offers a version.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
labels: [install]
ask: [os, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4064
  - https://github.com/ROCm/legacy-rocm-build/issues/4022
  - https://github.com/ROCm/legacy-rocm-build/issues/277
  - https://github.com/ROCm/legacy-rocm-build/issues/445
examples:
  match:
    - |
      E: Unable to locate package rocm-hip-runtime
  no_match:
    - |
      E: Unable to locate package libfoo-dev
    - |
      E: The repository 'https://repo.radeon.com/rocm/apt/9.9 noble Release' does not have a Release file.
      E: Unable to locate package rocm
    - |
      $ sudo apt purge rocm-dkms
      E: Unable to locate package rocm-dkms
