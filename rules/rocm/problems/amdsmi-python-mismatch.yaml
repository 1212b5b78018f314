format: 3
id: amdsmi-python-mismatch
title: amd-smi cannot import its Python modules
area: runtime
finding: amd-smi is loading missing or mismatched Python modules
signatures:
  - match: 'couldn.t import .amdsmi related scripts|module .amdsmi(\.\w+)*. has no attribute'
  - match: 'No module named .yaml.'
    needs: 'amdsmi_cli|(?&title)amd-smi'
steps:
  - kind: paths
    group: cure
    mentions: 'has no attribute'
    text: >-
      The `amdsmi` module comes from another ROCm release. Put the `share/amd_smi` folder of the release that you use
      first on `PYTHONPATH`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5966
    example: module 'amdsmi' has no attribute
  - kind: install-package
    group: cure
    text: Install PyYAML for the system's Python, and run `export PYTHONPATH=/opt/rocm/share/amd_smi`.
    verify: '`amd-smi version` then prints its version.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/4216
labels: [runtime]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5875
  - https://github.com/ROCm/legacy-rocm-build/issues/3049
examples:
  match:
    - "Still couldn't import 'amdsmi related scripts'. Make sure it's installed in /usr/bin/../libexec/amdsmi_cli"
    - "AttributeError: module 'amdsmi.amdsmi_interface' has no attribute 'amdsmi_get_node_handle'"
  no_match:
    - "ModuleNotFoundError: No module named 'yaml'"
