format: 3
id: rocm-tool-not-on-path
title: ROCm's tools are not on PATH
area: install
finding: the shell cannot find ROCm's tools
signatures:
  - match: '\b(rocminfo|rocm-smi|amd-smi|hipcc): command not found|Command .(rocminfo|rocm-smi|hipcc). not found, but can be installed'
    needs: '(?&title)(not found|\bpath\b|missing)'
    warning: true
steps:
  - kind: paths
    text: >-
      Run `export PATH=$PATH:/opt/rocm/bin`. Do not install the package that Ubuntu suggests, which is an older ROCm.
    verify: '`rocminfo` then runs.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1607
examples:
  match:
    - "rocminfo not found after the install\nbash: rocminfo: command not found"
  no_match:
    - "nvcc not found after the install\nbash: nvcc: command not found"
