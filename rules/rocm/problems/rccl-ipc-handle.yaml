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
    text: Set `HSA_ENABLE_IPC_MODE_LEGACY=0`. Some container images switch the legacy mode on.
    link: https://github.com/ROCm/rocm-systems/issues/2209
labels: [runtime]
ask: [rocm, kernel, gpu]
sources:
  - https://github.com/ROCm/rccl-tests/issues/162
examples:
  match:
    - 'p2p.cc:256 NCCL WARN hipIpcGetMemHandle failed : invalid argument'
  no_match:
    - 'err = hipIpcGetMemHandle(&handle, pointer);'
