format: 3
id: package-predates-python-312
title: A package relies on what Python 3.12 removed
area: install
finding: an old package or build tool uses a module that Python 3.12 removed
signatures:
  - match: 'module \Wpkgutil\W has no attribute \WImpImporter|ModuleNotFoundError: No module named \W(distutils|imp)\W?\s*$'
    absent: 'python ?3\.([6-9]|1[01])\b'
steps:
  - kind: python-version
    group: cause
    mentions: 'pip-build-env|Getting requirements to build'
    text: >-
      The release being built is too old for this Python. Lift its pin, or make the environment with a Python before
      3.12.
    link: https://github.com/numpy/numpy/issues/29345
    example: Getting requirements to build wheel
  - kind: install-package
    group: cause
    absent: 'No module named \Wimp\W'
    tried: 'install (-U|--upgrade) .*setuptools'
    text: >-
      Run `python -m ensurepip --upgrade`, then `python -m pip install -U pip setuptools`, which also supplies
      `distutils`.
    link: https://github.com/pypa/pip/issues/12358
labels: [install]
sources:
  - https://github.com/thuml/TimeXer/issues/8
examples:
  match:
    - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
  no_match:
    - "ModuleNotFoundError: No module named 'importlib_metadata'"
