format: 3
id: cudnn-version-clash
title: Two versions of cuDNN are mixed
area: runtime
finding: the program seems to be loading parts of another cuDNN than its own
signatures:
  - match: 'libcudnn\w*\.so\.\d+: undefined symbol|cuDNN version incompatibility: PyTorch was compiled'
  - match: 'Error: (GET|FIND) was unable to find an engine to execute this computation'
    when: {backend: '!amd'}
    absent: 'out of memory'
    hedged: true
outranks: [cuda-library-missing]
steps:
  - use: without-system-cuda
    text: Start it with `env -u LD_LIBRARY_PATH` before your command, so that it loads the cuDNN that came with it.
  - kind: paths
    when: {os: windows, platform: '!wsl'}
    text: Run `where cudnn*.dll`, and take folders with another cuDNN than the program's own off `PATH`.
    link: https://github.com/pytorch/pytorch/issues/119989
    example: On Windows 11
labels: [runtime]
sources:
  - https://github.com/pytorch/pytorch/issues/102535
  - https://github.com/replicate/cog/issues/1430
  - https://github.com/DepthAnything/Depth-Anything-V2/issues/54
examples:
  match:
    - 'Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn34layerNormFwd'
    - 'RuntimeError: GET was unable to find an engine to execute this computation'
  no_match:
    - '/usr/lib/x86_64-linux-gnu/libcudnn_cnn_infer.so.8.9.0'
    - 'RuntimeError: cuDNN error: CUDNN_STATUS_BAD_PARAM'
