format: 3
id: cuda-library-missing
title: A CUDA library cannot be loaded
area: install
finding: this build needs a CUDA library of a major version that the loader cannot find
signatures:
  - match: '\blib(cudart|cublas(Lt)?|cufft|curand|cusparse(Lt)?|cusolver|nvrtc|nvJitLink|cupti|cudnn\w*|nccl|nvinfer)\.so[.\d]*: cannot open shared object'
    # TensorFlow and vLLM try libraries that they can do without.
    unless: 'dso_loader|\bINFO\b'
    when: &nvidia_or_unknown {backend: '!amd|apple|intel|cpu'}
  - match: '(Could not (locate|load library|find module)|failed to load|Library) \W?(cudart|cublas(Lt)?|cufft|cudnn\w*|nvrtc)64_[\d_]+\.dll|Unable to load any of \{libcudnn'
    unless: 'dso_loader|\.dll" loaded'
    when: *nvidia_or_unknown
steps:
  - kind: install-package
    group: install
    evidence: cudnn
    finding: this build needs a major version of cuDNN that the loader cannot find
    text: Install the cuDNN whose major version is in the file's name; 8 and 9 do not stand in for each other.
    link: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider
  - kind: framework-build
    group: install
    mentions: 'cupy[/\\_ ]|import cupy'
    text: >-
      CuPy's wheel must match the installed toolkit (`nvcc --version`, not `nvidia-smi`): `cupy-cuda11x`, `cupy-cuda12x` or
      `cupy-cuda13x`, and only one. `conda install -c conda-forge cupy` brings the libraries along.
    link: https://github.com/cupy/cupy/issues/7772
  - kind: framework-build
    group: install
    mentions: ['libcudart\.so\.1\d', 'torch']
    text: >-
      Compare the number after `libcudart.so.` with `python -c "import torch; print(torch.version.cuda)"`. If they differ, install
      the package's wheel for that CUDA version, or both afresh in a new environment.
    link: https://github.com/vllm-project/vllm/issues/1738
  - kind: install-package
    group: install
    text: Install the CUDA toolkit of the major version that the program was built for. The driver alone does not bring these libraries.
    link: https://github.com/cupy/cupy/issues/7772
  - kind: paths
    absent: '(?&on-windows)'
    text: If you have the file (`find / -name 'libcu*.so*' 2>/dev/null`), add its folder to `LD_LIBRARY_PATH`.
    link: https://github.com/cupy/cupy/issues/8317
    tried: 'export LD_LIBRARY_PATH='
  - kind: paths
    mentions: '(?&on-windows)'
    text: If you have the DLL, add its folder to `PATH` and open a new terminal.
    link: https://github.com/dmMaze/BallonsTranslator/issues/382
labels: [install]
sources:
  - https://github.com/cupy/cupy/issues/7772
  - https://github.com/cupy/cupy/issues/8226
  - https://github.com/cupy/cupy/issues/8317
  - https://github.com/vllm-project/vllm/issues/1738
  - https://github.com/dmMaze/BallonsTranslator/issues/382
examples:
  match:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!'
  no_match:
    - 'NCCL INFO NET/Plugin : Plugin load returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
    - "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
