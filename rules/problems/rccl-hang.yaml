format: 1
id: rccl-hang
title: Multi-GPU collective or peer-to-peer hang
area: runtime
finding: communication between the GPUs hangs
signatures:
  - match: 'Watchdog caught collective operation timeout'
    absent: 'nvidia-smi|geforce|\+cu1\d\d|\b[AH]100\b|ascend|\bxpu\b'
    amd: true
    hedged: true
  - match: '(rccl|nccl|all.?reduce|all.?gather|all.?to.?all|collectives?\b|init_process_group|tensor.parallel|\btp ?= ?[248]|\bddp\b|\bp2p\b|peer.to.peer|multi.?gpu).{0,60}\b(hangs?\b|hanging|hung\b|deadlock|stuck|freezes|sits there|never (returns|finishes|completes)|(does|did|will|wo)(n.t| not) (return|finish|complete)\b)'
    unless: 'iommu=pt. from kernel|link(ing|er)|compil|\bbuild|clock|MHz|runner|in the queue'
    absent: 'nvidia-smi|geforce|\b[AH]100\b|ascend|(is|it.s) not a (hang|deadlock)'
    amd: true
    hedged: true
  - match: '\b(hangs?|hanging|deadlocks?|stuck|freezes|locks up)\b.{0,50}(rccl|nccl|all.?reduce|all.?gather|collectives?\b|init_process_group|tensor.parallel|\bddp\b|\bp2p\b|peer.to.peer|(with|on|using) (two|2|four|4|8|multiple|both|more than one) (gpus?|cards))'
    unless: 'iommu=pt. from kernel|link(ing|er)|compil|\bbuild|clock|MHz|runner|in the queue'
    absent: 'nvidia-smi|geforce|\b[AH]100\b|ascend|(is|it.s) not a (hang|deadlock)'
    amd: true
    hedged: true
  - match: 'NCCL_P2P_DISABLE=1.{0,60}(never happen|goes away|works|fixe[sd]|no (more )?hang)'
    needs: '\bhang|deadlock|locks up|freez|stops responding|stuck'
    amd: true
    hedged: true
advice:
  - mentions: 'NCCL_PROTO ?= ?"?Simple'
    text: >-
      If it hangs even with `NCCL_PROTO=Simple`, check for `iommu=pt` in `/proc/cmdline` and Resizable BAR in the BIOS. Output
      with `NCCL_DEBUG=INFO` shows where each rank stops.
  - when: {gpu: gfx1201, rocm: '==7.2'}
    text: RCCL in ROCm 7.2 has a known deadlock on gfx1201 in its low-latency protocol. Set `NCCL_PROTO=Simple` to avoid it.
  - mentions: 'libfabric|aws-ofi|slingshot|\blumi\b|\b(two|2|multi|across|several)[ -]nodes?\b'
    text: >-
      Across nodes the network plugin is the usual suspect, so first check that a single node works. With libfabric, try
      `FI_MR_CACHE_MONITOR=userfaultfd`. Output with `NCCL_DEBUG=INFO` shows where each rank stops.
  - mentions: 'NCCL_P2P_DISABLE ?= ?1'
    text: >-
      Peer-to-peer transfers need `iommu=pt` on the kernel command line (see `/proc/cmdline`), and Above 4G Decoding and
      Resizable BAR in the BIOS. If it hangs even without peer-to-peer, output with `NCCL_DEBUG=INFO` shows where each rank stops.
  - text: >-
      Try `NCCL_P2P_DISABLE=1`: if that cures it, PCIe peer-to-peer is at fault. It needs `iommu=pt` on the kernel command
      line (see `/proc/cmdline`) and Resizable BAR in the BIOS. Otherwise, output with `NCCL_DEBUG=INFO` shows where each rank stops.
labels: [runtime]
ask: [gpu, rocm, log]
sources:
  - https://github.com/ROCm/ROCm/issues/2554
  - https://github.com/ROCm/rocm-systems/issues/5480
  - https://github.com/ROCm/vllm/issues/390
examples:
  match:
    - One MI210 is fine, but all_reduce hangs as soon as I use two.
    - Training on ROCm hangs with two GPUs.
  no_match:
    - 'NCCL WARN Missing "iommu=pt" from kernel command line which can lead to system instablity or hang! (RCCL 2.27.7)'
    - all_reduce hangs on two H100 cards.
    - The RCCL test is slow, but it does not hang.
