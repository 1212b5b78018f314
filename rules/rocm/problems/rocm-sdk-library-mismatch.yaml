format: 3
id: rocm-sdk-library-mismatch
title: PyTorch asks the rocm Python package for a library it does not have
area: install
finding: PyTorch asks for a library that the installed `rocm` Python packages do not have
signatures:
  - match: 'Unknown rocm library \W\w+|Could not find rocm-sdk library \W\w+'
  - match: 'KeyError: \W(hip|roc|amd|miopen|rccl)\w*\W'
    needs: 'ALL_LIBRARIES\[shortname\]'
steps:
  - kind: framework-build
    text: >-
      Check with `pip list` that `torch` and the `rocm` packages come from one build. If they do, install another
      night's, and name this one here.
    link: https://github.com/ROCm/TheRock/issues/2345
labels: [install]
ask: [versions]
sources:
  - https://github.com/ROCm/TheRock/issues/793
examples:
  match:
    - "ModuleNotFoundError: Unknown rocm library 'hipsparselt'"
    - "FileNotFoundError: Could not find rocm-sdk library 'hipblaslt' at path site-packages/_rocm_sdk_libraries_gfx1151/lib"
  no_match:
    - "KeyError: 'hip'"
