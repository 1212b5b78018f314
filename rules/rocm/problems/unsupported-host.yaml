format: 3
id: unsupported-host
title: ROCm is wanted on Arm or macOS
area: install
finding: AMD builds ROCm only for Linux and Windows on x86-64
pack: rocm
in_title: ['\b(aarch64|arm ?64|arm|macos|mac os|risc-?v)\b', 'rocm']
posts: [help, question]
steps:
  - kind: supported-system
    text: >-
      There are no packages for other hosts, and AMD does not test the sources there. Use an x86-64 machine with a
      listed system.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1052
  - https://github.com/ROCm/legacy-rocm-build/issues/1831
  - https://github.com/ROCm/legacy-rocm-build/issues/4405
examples:
  match:
    - "How can I install ROCm on aarch64?\nI have an Ampere server with a Radeon card. Is there a package?"
  no_match:
    - "How can I install ROCm on Ubuntu?\nI have a server with a Radeon card. Is there a package?"
