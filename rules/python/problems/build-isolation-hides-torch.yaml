format: 3
id: build-isolation-hides-torch
title: pip's isolated build cannot see PyTorch
area: install
finding: the package imports PyTorch while it builds, and pip builds in an environment of its own without it
signatures:
  - match: 'ModuleNotFoundError: No module named \Wtorch\W?\s*$'
    needs: 'pip-build-env|get_requires_for_build|Getting requirements to build|builds-v0'
  - match: 'ModuleNotFoundError: No module named \W(torch|packaging|psutil|wheel)\W?\s*$'
    needs: 'pip-install-\w+.(flash|xformers|apex|mamba|causal)'
steps:
  - kind: build-flags
    group: install
    absent: 'install .*--no-build-isolation'
    text: >-
      Install `torch` first, with `pip install torch setuptools wheel packaging psutil ninja`, then repeat your command
      with `--no-build-isolation`.
    link: https://github.com/Dao-AILab/flash-attention/issues/246
  - kind: install-package
    group: install
    finding: the package imports modules while it builds that are not installed yet
    text: >-
      Without isolation pip fetches nothing for the build. Run `pip install torch setuptools wheel packaging psutil
      ninja` first, as a command of its own.
    link: https://github.com/Dao-AILab/flash-attention/issues/246
    example: pip install zeta --no-build-isolation
labels: [install]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1421
  - https://github.com/Dao-AILab/flash-attention/issues/1920
examples:
  match:
    - |
      Getting requirements to build wheel ... error
      ModuleNotFoundError: No module named 'torch'
  no_match:
    - "ModuleNotFoundError: No module named 'torch'"
