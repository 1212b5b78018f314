format: 3
id: install-needs-python-wheel
title: ROCm's packages need setuptools and wheel while they install
area: install
finding: the `amd-smi-lib` package builds a Python module as it installs, and lacks the tools for that
signatures:
  - match: 'error: invalid command .bdist_wheel'
    needs: 'amd.?smi'
steps:
  - kind: install-package
    text: Install `python3-setuptools` and `python3-wheel`, then reinstall `amd-smi-lib`.
    verify: '`amd-smi version` then prints its version.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4130
  - https://github.com/ROCm/legacy-rocm-build/issues/4730
examples:
  match:
    - "Running scriptlet: amd-smi-lib-24.7.1.60300-39.el9.x86_64\nerror: invalid command 'bdist_wheel'"
  no_match:
    - "Building wheel for psutil (setup.py)\nerror: invalid command 'bdist_wheel'"
