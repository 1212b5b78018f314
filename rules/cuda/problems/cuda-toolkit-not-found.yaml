format: 3
id: cuda-toolkit-not-found
title: The build cannot find the CUDA toolkit
area: build
finding: the build needs the CUDA toolkit and cannot find it
signatures:
  - match: 'Error: (CUDA_HOME environment variable is not set|Cannot find CUDA_HOME|CUDA_HOME (is not set|does not exist))'
    when: &not_amd {backend: '!amd'}
  - match: 'No CMAKE_CUDA_COMPILER could be found|Failed to find nvcc|Could not find \W?nvcc\W?(,| executable)|\bnvcc: (command not found|not found|No such file)|No such file or directory: \W\S*\bnvcc\W'
    when: *not_amd
  - match: 'fatal error: \W?(cuda|cuda_runtime(_api)?|cuda_fp16|cublas_v2|cusparse|cusolverDn|nvrtc)\.h\W?(: No such file| file not found)'
    when: *not_amd
steps:
  - kind: framework-build
    group: toolkit
    mentions: 'torch\S*\s*(==?|version:) *[\d.]+\+cpu'
    finding: your PyTorch is a CPU build, which ignores `CUDA_HOME`
    text: Install a CUDA build of PyTorch first, then build again with `--no-build-isolation`.
    verify: '`torch.version.cuda` then is not `None`.'
    link: https://github.com/Dao-AILab/flash-attention/issues/1264
  - kind: install-package
    group: toolkit
    mentions: 'fatal error: \W?(cublas_v2|cusparse|cusolverDn|nvrtc)\.h'
    finding: the CUDA installation in use lacks its libraries' headers
    text: Install the whole toolkit and not `nvcc` alone (`cuda-toolkit` in apt or conda), and point `CUDA_HOME` at it.
    verify: '`$CUDA_HOME/include` then holds the header.'
    link: https://github.com/vllm-project/vllm/issues/11191
  - kind: install-package
    group: toolkit
    text: >-
      Neither the driver nor PyTorch's wheels include `nvcc`. Install the CUDA toolkit (in Docker, use a `devel` image), set
      `CUDA_HOME` to its folder and put its `bin` on `PATH`.
    verify: '`nvcc --version` then works in the shell that builds.'
    link: https://github.com/Dao-AILab/flash-attention/issues/1264
    absent: 'Cuda compilation tools, release'
  - kind: paths
    group: toolkit
    text: The build does not see your `nvcc`. Set `CUDA_HOME` to the toolkit's folder and `CUDACXX` to its `bin/nvcc`, and build afresh without `sudo`.
    link: https://cmake.org/cmake/help/latest/envvar/CUDACXX.html
    tried: 'CUDACXX='
labels: [build]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1264
  - https://github.com/Dao-AILab/flash-attention/issues/1736
  - https://github.com/vllm-project/vllm/issues/11191
examples:
  match:
    - 'OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
    - '  No CMAKE_CUDA_COMPILER could be found.'
    - 'ATen/cuda/CUDAContextLight.h:7:10: fatal error: cusparse.h: No such file or directory'
  no_match:
    - "No CUDA runtime is found, using CUDA_HOME='/usr/local/cuda'"
    - |
      torch.__version__  = 2.7.0+rocm6.3
      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.
