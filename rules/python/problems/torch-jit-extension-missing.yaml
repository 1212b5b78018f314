format: 3
id: torch-jit-extension-missing
title: A just-in-time PyTorch extension was not built
area: runtime
finding: an extension that PyTorch compiles on first use failed to build, or was left half built
signatures:
  - match: 'torch_extensions/\S+\.so: (cannot open shared object|undefined symbol)'
outranks: [torch-extension-abi]
steps:
  - kind: clean-build
    tried: 'rm -rf? \S*torch_extensions'
    text: >-
      Set `TORCH_EXTENSIONS_DIR` to a new folder, and run again in a single process. If it still fails, post the
      compiler's error from that first run, which later runs hide.
    link: https://github.com/pytorch/pytorch/issues/68905
labels: [runtime]
sources:
  - https://github.com/SHI-Labs/Neighborhood-Attention-Transformer/issues/22
  - https://github.com/OptimalScale/LMFlow/issues/117
  - https://github.com/vllm-project/vllm/issues/16030
examples:
  match:
    - 'ImportError: /root/.cache/torch_extensions/py39_cu117/utils/utils.so: cannot open shared object file: No such file or directory'
  no_match:
    - 'Using /root/.cache/torch_extensions/py310_cu121 as PyTorch extensions root...'
