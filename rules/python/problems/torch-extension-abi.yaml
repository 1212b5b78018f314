format: 3
id: torch-extension-abi
title: An extension was built for another PyTorch
area: install
finding: this extension was compiled against a different PyTorch than the one installed
signatures:
  - match: '\.so: undefined symbol: _ZNK?(3c10|2at|5torch)\w{0,60}'
    # PyTorch's own libraries disagree only in a broken build, and torchvision carries on without its image extension.
    unless: '/torch/lib/lib\w+\.so: undefined|Failed to load image Python extension'
steps:
  - kind: framework-build
    group: build
    mentions: ['undefined symbol: _ZNK?(3c10|2at)4cuda', '\+rocm\d|ROCM used to build PyTorch *: \d']
    finding: this extension is a CUDA build, and the installed PyTorch is a ROCm one
    text: Uninstall it, then install the project's ROCm wheel or build it from source with `--no-build-isolation`.
    link: https://github.com/vllm-project/vllm/issues/8841
  - kind: framework-build
    group: build
    mentions: 'vllm/\w+\.\S*so: undefined symbol'
    when: {backend: '!amd'}
    text: >-
      Each vLLM wheel fits one exact `torch`. Run `pip install vllm` in a new environment and let it choose; to keep your own
      PyTorch, build vLLM from source with `--no-build-isolation`.
    verify: '`pip check` then reports no conflict over `torch`.'
    link: https://github.com/vllm-project/vllm/issues/13608
    despite: true
  - kind: reinstall
    group: build
    mentions: 'transformer_engine\w*\.\S*so: undefined symbol'
    text: In NVIDIA's PyTorch images this happens once pip replaces the image's own `torch`. If you do not use it, run `pip uninstall transformer-engine`.
    link: https://github.com/vllm-project/vllm/issues/442
    despite: true
  - kind: framework-build
    group: build
    mentions: 'flash_attn\w*\.\S*so: undefined symbol'
    text: >-
      Take the release wheel whose name has your `torch` version and C++ ABI, or compile it with `FLASH_ATTENTION_FORCE_BUILD=TRUE
      pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation flash-attn`.
    link: https://github.com/Dao-AILab/flash-attention/issues/723
    tried: 'FLASH_ATTENTION_FORCE_BUILD'
    despite: true
  - kind: framework-build
    group: build
    text: >-
      Use the wheel made for exactly your `torch` version and GPU platform, or rebuild the extension against it:
      `pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation --no-binary <package> <package>`.
    link: https://github.com/Dao-AILab/flash-attention/issues/723
labels: [install]
ask: [framework]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/723
  - https://github.com/vllm-project/vllm/issues/13608
  - https://github.com/vllm-project/vllm/issues/8841
  - https://github.com/ROCm/rocm-cli/issues/257
examples:
  match:
    - |
      torch 2.9.1+rocm7.2
      ImportError: site-packages/vllm/_C.abi3.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSsb
  no_match:
    - 'ImportError: rocm/site-packages/torch/lib/libtorch_hip.so: undefined symbol: _ZNK2at10TensorBase14const_data_ptrIN3c104HalfELi0EEEPKT_v'
    - 'OSError: _rocisa.abi3.so: undefined symbol: PyType_FromMetaclass'
    - |
      torch 2.9.1+rocm7.2
      UserWarning: Failed to load image Python extension: torchvision/image.so: undefined symbol: _ZN3c104cuda9SetDeviceEi
