format: 3
id: rccl-ipc-handle
title: hipIpcGetMemHandle fails with an invalid argument
area: runtime
finding: the runtime cannot share GPU memory between processes
signatures:
  - match: 'hipIpcGetMemHandle.{0,30}(invalid argument|hipErrorInvalidValue)|Failed to create memory for IPC'
steps:
  - kind: runtime-setting
    tried: 'HSA_ENABLE_IPC_MODE_LEGACY ?= ?"?0'
    text: >-
      Set `HSA_ENABLE_IPC_MODE_LEGACY=0`. A reporter traced this to the legacy mode, which some vLLM images switch on.
    link: https://github.com/ROCm/rocm-systems/issues/2209
  - kind: runtime-setting
    tried: 'NCCL_P2P_DISABLE'
    text: '`NCCL_P2P_DISABLE=1` should let RCCL avoid this call, at a cost in speed.'
labels: [runtime]
ask: [rocm, kernel, gpu]
sources:
  - https://github.com/ROCm/rocm-systems/issues/2209
  - https://github.com/ROCm/rccl-tests/issues/162
examples:
  match:
    - 'p2p.cc:256 NCCL WARN hipIpcGetMemHandle failed : invalid argument'
  no_match:
    - 'err = hipIpcGetMemHandle(&handle, pointer);'
