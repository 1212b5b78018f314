format: 3
id: nccl-shared-memory
title: NCCL runs out of shared memory
area: runtime
finding: '`/dev/shm` is too small for NCCL'
signatures:
  - match: 'Error while (creating|attaching to) shared memory segment /dev/shm/nccl|failed to extend /dev/shm/nccl|NCCL WARN.{0,40}posix_fallocate failed'
    when: {backend: '!amd'}
outranks: [nccl-init-failed, ci-disk-full]
steps:
  - use: share-memory
    group: room
    absent: 'shm[-_]size|ipc[=: ]+host'
  - kind: runtime-setting
    group: room
    tried: 'NCCL_SHM_DISABLE=1'
    text: See what fills it with `df -h /dev/shm`, and enlarge it. `NCCL_SHM_DISABLE=1` does without it, more slowly.
    link: https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html
labels: [runtime]
sources:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
examples:
  match:
    - 'misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-Yx3lKp to 9637892 bytes'
  no_match:
    - 'NCCL INFO Channel 00 : 0[0] -> 1[1] via SHM/direct/direct'
