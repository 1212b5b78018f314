format: 3
id: python-headers-missing
title: Python's headers are not installed
area: install
finding: Python's C headers are missing; extensions need them to build, and Triton at run time
signatures:
  - match: '(?&no-header)Python\.h\b'
  - match: 'Could NOT find Python3? \(missing: [^)]*(INCLUDE_DIRS|Development)'
    unless: '-- Could NOT'
steps:
  - kind: install-package
    when: {os: windows, platform: '!wsl|container'}
    text: >-
      An embedded or portable Python has no headers. Copy the `include` and `libs` folders of a full install of the same
      version beside its `python.exe`.
    link: https://github.com/woct0rdho/triton-windows
    example: On Windows 11
  - kind: install-package
    tried: 'install .*python3\.\d+-dev'
    text: >-
      Install them for the exact Python that you run: `sudo apt install python{python|3.X}-dev` or `sudo dnf install
      python{python|3.X}-devel`. A virtual environment does not bring them.
    verify: '`Python.h` then is in `sysconfig.get_path("include")`.'
    link: https://github.com/vllm-project/vllm/issues/5671
labels: [install]
sources:
  - https://github.com/vllm-project/vllm/issues/27890
  - https://github.com/sgl-project/sglang/issues/1117
examples:
  match:
    - '/tmp/tmps1rkq3y3/main.c:5:10: fatal error: Python.h: No such file or directory'
    - "a.c(6): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory"
  no_match:
    - '-- Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development)'
