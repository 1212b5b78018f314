# Model-written.
format: 1
needs: [[miopen], [run-time-compile], [fails, unseen]]
absent: [pasted-error]
reports: |
  MIOpen can't compile its kernels at run time
  BatchNorm fails, since hiprtc doesn't find a standard header.

  LSTM fails with an MIOpen unknown error
  The log shows a code object build failure just before it.

  MIOpen kernel compilation error on Windows
  The first batch norm layer triggers a JIT compile that misses type_traits.

  Runtime compile fails in MIOpen in a slim container
  There's no C++ toolchain in it and the limits header is not found.

  Training stops as MIOpen fails to build a kernel
  Convolutions work, but the normalisation kernel doesn't compile on the fly.

  hiprtc errors from MIOpen
  Any RNN on my Radeon dies while the kernel is being compiled.

  MIOpen JIT broken after the GCC update
  Its kernels fail to compile against the new system headers.

  nn.BatchNorm2d gives unknown error
  Linear layers work, but batchnorm makes MIOpen compile a kernel at runtime and that compile fails on a missing type_traits header. With cudnn.enabled False it's fine.
look_alikes: |
  MIOpen source build fails
  cmake can't find Boost, before any kernel is compiled.

  My own hiprtc kernel fails to compile
  It has a syntax error that I can't see. I don't use MIOpen.
