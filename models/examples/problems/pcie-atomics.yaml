# Model-written.
format: 1
needs: [[no-atomics], [slot], [unseen, fails]]
absent: [pasted-error]
reports: |
  Card skipped for lack of PCIe atomics
  My RX 580 sits in a chipset slot and kfd ignores it, saying the bus rejects atomics.

  GPU works only in the first slot
  In the second one ROCm complains about missing atomic operations on PCIe and kernels won't launch.

  Passthrough VM has no atomics
  In the guest, HIP programs with printf fail as hostcall needs PCIe atomics.

  Old Xeon and ROCm
  The Radeon is not usable, dmesg mentions that PCI atomics are unsupported by the platform.

  Mining risers: only one GPU detected
  The others on x1 risers are dropped over atomics.

  eGPU over Thunderbolt fails in PyTorch
  The HIP log says atomics aren't enabled on the link.

  Second GPU is ignored by ROCm
  Both cards drive displays, but only the one in the CPU slot is a compute agent. The kernel log says that the other was skipped because its PCIe path doesn't support atomics.

  Kernels with printf fail behind the chipset
  ROCm reports no PCIe atomics on that slot.

  RX 570 not usable on an older board
  kfd rejects it, the PCIe 2.0 slot has no atomic ops.

  GPU passthrough: operation cannot be performed
  Debug logging shows that PCIe atomics are missing in the VM with the Radeon.

  ROCm refuses my card over PCI atomics
  It's on a riser and isn't detected.

  Only one of my two cards can run ROCm
  The second is in a x4 slot from the chipset. dmesg has a line saying it was skipped, as PCI rejects atomics.

  card only works in top slot
  In the chipset x4 slot kernels with printf refuse to launch; lspci shows AtomicOps isn't supported on that bridge. In the CPU slot all is well.

  tensor ops fail with GPU passthrough
  Proxmox guest with a 7900 XTX. On bare metal all fine, in the VM kernels won't launch and with AMD_LOG_LEVEL it mentions hostcall needing PCIe atomics.
look_alikes: |
  atomicAdd on doubles is slow
  My HIP kernel's atomics take most of the time on an MI100 PCIe.

  Does RDNA3 need PCIe atomics?
  I am planning a build and the docs are unclear about which motherboard to buy.

  Which CPUs support PCIe atomics?
  The ROCm page lists Xeon E5 but not E7.

  When will the PCIe atomics requirement go away?
  I'd like to use the second slot with ROCm some day.

  Does RDNA3 need PCIe atomics?
  Planning a build with risers, want to know before buying.
