format: 3
id: torch-distributed-missing
title: This PyTorch build has no torch.distributed
area: runtime
finding: this PyTorch was built without `torch.distributed`
signatures:
  - match: |
      No module named .torch\._C\._distributed_c10d
      |module .torch\.distributed. has no attribute .(is_initialized|init_process_group|get_rank|ReduceOp|group
      |ProcessGroup).
    pack: rocm
steps:
  - kind: framework-build
    text: >-
      ROCm's wheels for Windows have shipped without it. Update PyTorch and the library in your traceback, which has to
      check `torch.distributed.is_available()`.
    link: https://github.com/ROCm/TheRock/issues/1202
labels: [runtime]
ask: [framework]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5906
  - https://github.com/ROCm/TheRock/issues/2008
examples:
  match:
    - |
      torch 2.9.1+rocm7.2
      ModuleNotFoundError: No module named 'torch._C._distributed_c10d'; 'torch._C' is not a package
  no_match:
    - "AttributeError: module 'torch.distributed' has no attribute 'is_initialized'"
