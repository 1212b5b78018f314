format: 3
id: nccl-init-failed
title: NCCL cannot connect the GPUs
area: runtime
finding: NCCL could not connect the GPUs, and this line does not say why
uncertain: true
signatures:
  - match: 'NCCL error( \d)?( in: \S+)?[:,] (unhandled system error|internal error)|ncclSystemError: System call'
    when: &not_amd {backend: '!amd'}
    absent: 'illegal memory access|out of memory'
  - match: 'NCCL WARN (Cuda failure 217|Bootstrap : no socket interface found)'
    when: *not_amd
steps:
  - use: share-memory
  - kind: runtime-setting
    mentions: '--nnodes|ray start|no socket interface'
    tried: 'NCCL_SOCKET_IFNAME(=| set)'
    text: >-
      On every node, set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` to the interface that reaches the others (`ip -br
      addr`).
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html#incorrect-network-setup
    example: With --nnodes 2
  - kind: diagnose
    asks: debug_output
    tried: 'NCCL (WARN|INFO) '
    text: Run it again with `NCCL_DEBUG=INFO` and post the first `NCCL WARN` line, which names the call that failed.
    link: https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html
labels: [runtime]
sources:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
  - https://github.com/vllm-project/vllm/issues/5828
  - https://github.com/vllm-project/vllm/issues/6106
examples:
  match:
    - 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
  no_match:
    - 'RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)'
    - |
      8x MI300X, ROCm 6.2
      RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
