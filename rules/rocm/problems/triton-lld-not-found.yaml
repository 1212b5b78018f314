format: 3
id: triton-lld-not-found
title: Triton cannot find ROCm's linker
area: runtime
finding: Triton looks for `ld.lld` in `/opt/rocm`, and your ROCm is elsewhere
signatures:
  - match: 'ROCm linker \S*ld\.lld not found'
steps:
  - kind: paths
    text: Set `TRITON_HIP_LLD_PATH` to the `llvm/bin/ld.lld` of your ROCm. Triton 3.5 and later do not need this.
    link: https://github.com/ROCm/triton/pull/950
labels: [runtime]
sources:
  - https://github.com/ROCm/TheRock/issues/2006
  - https://github.com/kyuz0/amd-strix-halo-voice-toolbox/issues/1
examples:
  match:
    - "Exception: ROCm linker /opt/rocm/llvm/bin/ld.lld not found. Set 'TRITON_HIP_LLD_PATH' to its path."
  no_match:
    - export TRITON_HIP_LLD_PATH=/opt/rocm/llvm/bin/ld.lld
