format: 3
id: ci-disk-full
title: The disk is full
area: ci
finding: the machine ran out of disk space
signatures:
  - match: 'No space (left )?on device|There is not enough space on the disk|\bENOSPC: no space|You don.t have enough free space in /'
    # The same error number stands for exhausted shared memory, file watches and kernel resources.
    unless: '/dev/(shm|full)|shared memory|shm_|inotify|watch|semget|sem_open|\b(nccl|rccl|ioctl|drm|amdgpu:|kfd)|assert'
outranks: [ci-agent-lost, ci-network-failure, compiler-crash]
steps:
  - kind: free-space
    group: where
    mentions: '##\[(error|group|section|warning)\]|/actions/runs/|Process completed with exit code|\b(CI|runner|workflow)\b'
    text: >-
      A re-run seldom helps. Free the space that earlier jobs or the image take on the machine, or make the build
      smaller, for example without debug information.
    link: https://github.com/eclipse-iceoryx/iceoryx2/issues/1302
    example: In our CI
  - kind: free-space
    group: where
    text: >-
      Find the full file system with `df -h`. It may be the temporary folder and not the build's; `TMPDIR` moves that. A
      build without debug information is much smaller.
labels: [ci]
sources:
  - https://github.com/opensim-org/opensim-gui/issues/1453
examples:
  match:
    - '/usr/bin/ld: final link failed: No space left on device'
    - 'fatal error: error in backend: IO failure on output stream: no space on device'
    - 'OSError: [WinError 112] There is not enough space on the disk'
  no_match:
    - '##[warning]Free disk space on / is lower than 5%; Currently used: 96.10%'
    - "a.cpp(3): fatal error C1083: Cannot open include file: 'a.h': Not enough space"
    - 'NCCL WARN Error: failed to extend /dev/shm/nccl-a1 to 9637892 bytes: No space left on device'
