format: 3
id: cuda-libraries-mixed
title: A system CUDA library shadows PyTorch's own
area: install
finding: an older NVIDIA library is loaded in place of the one that came with PyTorch
signatures:
  - match: 'undefined symbol: (__nvJitLink\w+|cublasLt\w+, version libcublasLt)'
  - match: 'libtorch_cuda\.so: undefined symbol: nccl\w+'
steps:
  - use: without-system-cuda
    verify: '`import torch` then succeeds.'
    link: https://github.com/infiniflow/ragflow/issues/4466
labels: [install]
sources:
  - https://github.com/pytorch/pytorch/issues/131312
  - https://github.com/pytorch/pytorch/issues/111469
  - https://github.com/vllm-project/vllm/issues/10300
examples:
  match:
    - 'ImportError: nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
  no_match:
    - 'ImportError: vllm/_C.abi3.so: undefined symbol: _ZN5torch3jit17parseSchemaOrNameERKSsb'
