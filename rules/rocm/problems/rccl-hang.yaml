format: 3
id: rccl-hang
title: Multi-GPU collective or peer-to-peer hang
area: runtime
finding: communication between the GPUs hangs
uncertain: true
signatures:
  - match: 'Watchdog caught collective operation timeout'
    absent: 'nvidia-smi|geforce|\+cu1\d\d|\b[AH]100\b|ascend|\bxpu\b'
    pack: rocm
    hedged: true
  - match: 'No available shared memory broadcast block found in \d+ seconds'
    needs: '\b(hangs?|hanging|stuck|deadlock\w*|for ?ever|never)\b|100 ?%'
    absent: 'geforce|\b[rg]tx ?\d|\b[AH]100\b|nvidia-smi|ascend|\bxpu\b|start build|still compiling'
    pack: rocm
    hedged: true
steps:
  - kind: runtime-setting
    tried: 'NCCL_P2P_DISABLE'
    text: Run with `NCCL_P2P_DISABLE=1`. If that cures it, direct copies between the cards are at fault.
    link: https://github.com/ROCm/vllm/issues/390
  - use: iommu-passthrough
  - kind: diagnose
    absent: 'NCCL_DEBUG|NCCL INFO'
    asks: debug_output
    text: Post the output with `NCCL_DEBUG=INFO`, which shows where each rank stops.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5567
labels: [runtime]
ask: [gpu, rocm, log]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2554
  - https://github.com/ROCm/rocm-systems/issues/5480
examples:
  match:
    - |
      INFO [pynccl.py:70] vLLM is using nccl==2.22.3
      INFO [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds.
      INFO [shm_broadcast.py:466] No available shared memory broadcast block found in 60 seconds.
      rocm-smi shows all four at 100% and cold. tp=1 works.
  no_match:
    - 'NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang! (RCCL 2.27.7)'
    - all_reduce hangs on two H100 cards.
    - The RCCL test is slow, but it does not hang.
    - |
      Thanks, 6.4 is stable
      Used to get GPU hangs and black screens daily on 6.1. No more since upgrading. Could the release notes say what fixed it?
    - |
      NCCL timeout on 8xH100
      Watchdog caught collective operation timeout: WorkNCCL(SeqNum=5, OpType=ALLREDUCE) ran for 600000 ms. One GPU works, multi GPU hangs.
    - 'Single MI210. Training hangs after an epoch. We don''t use DDP. One GPU works fine otherwise.'
