format: 3
id: glibc-too-old
title: The binary needs a newer glibc
area: install
finding: this binary was built for a newer glibc than your system has
signatures:
  - match: 'version \W{1,3}GLIBC_2\.\d+\W{0,4} ?not found'
outranks: [compiled-module-missing]
steps:
  - kind: supported-system
    text: >-
      Run it on a newer distribution or in a container of one, or build it from source here. Do not replace the system's
      glibc.
    verify: '`ldd --version` then shows at least the version in the error.'
    link: https://github.com/nvidia-cosmos/cosmos-transfer2.5/issues/42
labels: [install]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1708
  - https://github.com/Dao-AILab/flash-attention/issues/1762
  - https://github.com/vllm-project/vllm/issues/15592
examples:
  match:
    - "ImportError: /lib64/libc.so.6: version `GLIBC_2.32' not found (required by flash_attn_2_cuda.so)"
  no_match:
    - "libstdc++.so.6: version `GLIBCXX_3.4.30' not found"
