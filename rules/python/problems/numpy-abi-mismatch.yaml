format: 3
id: numpy-abi-mismatch
title: An extension was built for another NumPy
area: install
finding: a compiled package was built for another major version of NumPy
signatures:
  - match: 'A module that was compiled using NumPy 1\.x cannot be run in|Error: _ARRAY_API not found|numpy\.dtype size changed, may indicate binary'
    unless: 'RuntimeWarning'
  - match: 'module compiled against (API|ABI) version \S+ but this version of numpy is'
steps:
  - kind: framework-build
    group: numpy
    absent: 'compiled against API version'
    tried: 'install .*numpy ?(<|==) ?(2\b|1\.)'
    text: >-
      Upgrade the package that is imported last before NumPy in the traceback; most have a release for NumPy 2. If you
      must keep its version, run `pip install "numpy<2"`.
    link: https://numpy.org/devdocs/user/troubleshooting-importerror.html#downstream-importerror-attributeerror-or-c-api-abi-incompatibility
  - kind: install-package
    group: numpy
    text: The package needs a newer NumPy than yours, so run `pip install -U numpy`.
    link: https://numpy.org/devdocs/user/troubleshooting-importerror.html#downstream-importerror-attributeerror-or-c-api-abi-incompatibility
    example: module compiled against API version 0x10
labels: [install]
sources:
  - https://numpy.org/devdocs/user/troubleshooting-importerror.html
  - https://github.com/vllm-project/vllm/issues/5594
examples:
  match:
    - 'A module that was compiled using NumPy 1.x cannot be run in'
    - 'ValueError: numpy.dtype size changed, may indicate binary incompatibility. Expected 96 from C header, got 88 from PyObject'
  no_match:
    - "UserWarning: Failed to initialize NumPy: No module named 'numpy'"
