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
    text: The release being built is too old for this Python. Lift its pin (NumPy needs 1.26 or later), or make the environment with Python 3.11.
    link: https://github.com/numpy/numpy/issues/29345
  - kind: install-package
    group: cause
    absent: 'No module named \Wimp\W'
    text: Run `python -m ensurepip --upgrade`, then `python -m pip install -U pip setuptools`, which also supplies `distutils`.
    link: https://github.com/pypa/pip/issues/12358
    tried: 'install (-U|--upgrade) .*setuptools'
labels: [install]
sources:
  - https://github.com/numpy/numpy/issues/29345
  - https://github.com/pypa/pip/issues/12358
  - https://github.com/thuml/TimeXer/issues/8
examples:
  match:
    - "AttributeError: module 'pkgutil' has no attribute 'ImpImporter'. Did you mean: 'zipimporter'?"
  no_match:
    - "ModuleNotFoundError: No module named 'importlib_metadata'"
