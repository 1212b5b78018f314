format: 3
id: python-headers-missing
title: Python's headers are not installed
area: install
finding: Python's C headers are missing; extensions need them to build, and Triton at run time
signatures:
  - match: 'fatal error: \W?Python\.h\W?(: No such file| file not found)'
  - match: 'Could NOT find Python3? \(missing: [^)]*(INCLUDE_DIRS|Development)'
    unless: '-- Could NOT'
steps:
  - kind: install-package
    absent: '(?&on-windows)'
    text: >-
      Install them for the exact Python that you run, such as `sudo apt install python3.12-dev` or
      `sudo dnf install python3.12-devel`. A virtual environment does not bring them.
    verify: '`Python.h` then is in `sysconfig.get_path("include")`.'
    link: https://github.com/vllm-project/vllm/issues/5671
    tried: 'install .*python3\.\d+-dev'
labels: [install]
sources:
  - https://github.com/vllm-project/vllm/issues/27890
  - https://github.com/vllm-project/vllm/issues/5671
  - https://github.com/sgl-project/sglang/issues/1117
examples:
  match:
    - '/tmp/tmps1rkq3y3/main.c:5:10: fatal error: Python.h: No such file or directory'
  no_match:
    - '-- Could NOT find Python3 (missing: Python3_INCLUDE_DIRS Development)'
