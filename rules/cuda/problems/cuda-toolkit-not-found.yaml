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
  - match: '(?&no-header)(cuda|cuda_runtime(_api)?|cuda_fp16|vector_types|cublas_v2|cusparse|cusolverDn|nvrtc)\.h\b'
    when: *not_amd
steps:
  - kind: install-package
    group: toolkit
    mentions: 'catastrophic error: cannot open source file'
    finding: the run-time compiler cannot find CUDA's headers
    text: >-
      Kernels that are compiled at run time need the CUDA runtime's headers. Install the toolkit and set `CUDA_PATH` to
      it; CuPy also takes them from the `nvidia-cuda-runtime` wheel for your CUDA version.
    link: https://github.com/cupy/cupy/pull/8593
    example: 'catastrophic error: cannot open source file "vector_types.h"'
  - kind: framework-build
    group: toolkit
    mentions: 'torch\S*\s*(==?|version:) *[\d.]+\+cpu'
    finding: your PyTorch is a CPU build, which ignores `CUDA_HOME`
    text: Install a CUDA build of PyTorch first, then build again with `--no-build-isolation`.
    verify: '`torch.version.cuda` then is not `None`.'
    link: https://github.com/Dao-AILab/flash-attention/issues/1264
    example: torch==2.6.0+cpu
  - kind: install-package
    group: toolkit
    absent: 'Cuda compilation tools, release'
    text: >-
      Neither the driver nor PyTorch's wheels include `nvcc`. Install the CUDA toolkit (in Docker, use a `devel` image),
      set `CUDA_HOME` to its folder and put its `bin` on `PATH`.
    verify: '`nvcc --version` then works in the shell that builds.'
    link: https://github.com/Dao-AILab/flash-attention/issues/1264
  - kind: paths
    group: toolkit
    tried: 'CUDACXX='
    text: >-
      The build does not see your `nvcc`, or its headers. Set `CUDA_HOME` to the whole toolkit's folder and `CUDACXX` to
      its `bin/nvcc`, and build afresh.
    link: https://cmake.org/cmake/help/latest/envvar/CUDACXX.html
    example: Cuda compilation tools, release 12.4
labels: [build]
sources:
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
