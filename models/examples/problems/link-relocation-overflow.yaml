# Model-written.
format: 1
needs: [[relocation], [too-big]]
reports: |
  Library too large to link
  With all GPU targets enabled the final link of Composable Kernel fails with relocations out of range. One target links.

  Debug build overflows at link time
  The HIP library passes 2 GB and lld reports a relocation overflow. Release is fine.

  Linker can't cope with our fat binary
  After adding more gfx architectures, ld says relocations were truncated.

  Link fails once the .so exceeds 2GB
  Too much device code in the ROCm build, the 32 bit offsets no longer reach.

  Relocation errors linking MAGMA for many AMD targets
  The binary is too big, apparently.

  rocBLAS debug link: offsets out of range
  Every object compiles and then the linker gives up on the size.
look_alikes: |
  Download link for ROCm is too large
  The 4 GB installer keeps timing out.

  Index out of range in my HIP kernel
  It links and starts, and overflows a 32 bit counter.
