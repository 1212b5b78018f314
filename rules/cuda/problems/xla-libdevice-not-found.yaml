format: 3
id: xla-libdevice-not-found
title: XLA cannot find CUDA's libdevice
area: install
finding: XLA, the compiler in TensorFlow and JAX, cannot find the CUDA toolkit's `libdevice`
signatures:
  - match: 'libdevice not found at \S*libdevice|error: Can.t find libdevice directory'
steps:
  - kind: paths
    tried: 'xla_gpu_cuda_data_dir=([^/]|/[^p]|/p[^a])'  # XLA's own hint has /path/to/cuda
    text: >-
      Set `XLA_FLAGS` to `--xla_gpu_cuda_data_dir=<the folder that holds nvvm/libdevice>`. If you have no such folder,
      install the CUDA toolkit's `nvcc` package, which brings it.
    link: https://github.com/jax-ml/jax/issues/22590
labels: [install]
sources:
  - https://github.com/tensorflow/tensorflow/issues/58681
  - https://github.com/jax-ml/jax/issues/4452
examples:
  match:
    - 'InternalError: libdevice not found at ./libdevice.10.bc'
  no_match:
    - "W nvptx_compiler.cc:70] Can't find libdevice directory ${CUDA_DIR}/nvvm/libdevice. This may result in failures"
