format: 3
id: torch-cuda-version-mismatch
title: The CUDA toolkit differs from PyTorch's
area: build
finding: PyTorch builds extensions only with a toolkit of its own CUDA major version
signatures:
  - match: 'The detected CUDA version \([\d.]+\) mismatches the version that was used'
steps:
  - kind: build-flags
    mentions: 'pip-build-env'
    tried: 'no-build-isolation'
    text: >-
      pip fetched its own PyTorch for this build. Add `--no-build-isolation`, so that it uses the one that you
      installed.
    link: https://github.com/Dao-AILab/flash-attention/issues/246
    example: In /tmp/pip-build-env-1
  - kind: paths
    text: >-
      The "detected" version is that of `nvcc`, not of the driver. Install the toolkit that the message names for
      PyTorch and set `CUDA_HOME` to it, or install the PyTorch build for your `nvcc`.
    verify: '`$CUDA_HOME/bin/nvcc --version` then agrees with `torch.version.cuda`.'
    link: https://github.com/aeolusguan/NMRF/issues/7
labels: [build]
sources:
  - https://github.com/pytorch/pytorch/issues/73047
  - https://github.com/PKUHaoWang/EmbodiedOcc2/issues/6
examples:
  match:
    - 'The detected CUDA version (11.8) mismatches the version that was used to compile'
  no_match:
    - 'UserWarning: The detected CUDA version (12.4) has a minor version mismatch with the version that was used to compile PyTorch (12.1).'
