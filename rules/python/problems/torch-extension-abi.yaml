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
    text: >-
      Use the wheel made for exactly your `torch` version and GPU platform, or rebuild the extension against it: `pip
      install --force-reinstall --no-deps --no-cache-dir --no-build-isolation --no-binary <package> <package>`.
    link: https://github.com/Dao-AILab/flash-attention/issues/723
labels: [install]
ask: [framework]
sources:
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
