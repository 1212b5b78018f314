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
  - match: 'Error: Unable to load cu[A-Z]+\. Is it installed'
    when: *nvidia_or_unknown
steps:
  - use: without-system-cuda
    group: install
    evidence: 'Is it installed'
    finding: JAX cannot load one of NVIDIA's libraries
    text: If pip installed CUDA with JAX, put `env -u LD_LIBRARY_PATH` before your command, so that it loads that copy.
    link: https://github.com/jax-ml/jax/issues/29843
    example: "It fails\n```\nRuntimeError: Unable to load cuSPARSE. Is it installed?\n```"
  - kind: install-package
    group: install
    evidence: 'cudnn'
    finding: this build needs a major version of cuDNN that the loader cannot find
    text: Install the cuDNN whose major version is in the file's name; 8 and 9 do not stand in for each other.
    link: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider
    example: "It fails\n```\nOSError: libcudnn.so.9: cannot open shared object file\n```"
  - kind: framework-build
    group: install
    when: {program: 'pytorch|vllm|sglang|comfyui'}
    mentions: 'libcudart\.so\.1\d'
    text: >-
      Compare the number after `libcudart.so.` with `python -c "import torch; print(torch.version.cuda)"`. If they
      differ, install the package's wheel for that CUDA version.
    link: https://github.com/vllm-project/vllm/issues/1738
    example: "PyTorch fails\n```\nImportError: libcudart.so.12: cannot open shared object file\n```"
  - kind: install-package
    group: install
    text: Install the CUDA libraries of the major version in the file's name. The driver alone does not bring them.
    link: https://github.com/cupy/cupy/issues/7772
    example: "It fails\n```\nOSError: libcublas.so.12: cannot open shared object file\n```"
  - kind: paths
    evidence: '\.so\b'
    tried: 'export LD_LIBRARY_PATH='
    text: If you have the file (`find / -name <its name>`), add its folder to `LD_LIBRARY_PATH`.
    link: https://github.com/cupy/cupy/issues/8317
  - kind: paths
    when: {os: windows, platform: '!wsl'}
    text: If you have the DLL, add its folder to `PATH` and open a new terminal.
    link: https://github.com/dmMaze/BallonsTranslator/issues/382
    example: On Windows 11
labels: [install]
sources:
  - https://github.com/cupy/cupy/issues/8226
examples:
  match:
    - 'ImportError: libcudart.so.12: cannot open shared object file: No such file or directory'
    - 'Could not locate cudnn_ops_infer64_8.dll. Please make sure it is in your library path!'
    - 'RuntimeError: Unable to load cuSPARSE. Is it installed?'
  no_match:
    - 'NCCL INFO NET/Plugin : Plugin load returned 2 : libnccl-net.so: cannot open shared object file: No such file or directory'
    - "W dso_loader.cc:64] Could not load dynamic library 'libnvinfer.so.7'; dlerror: libnvinfer.so.7: cannot open shared object file"
