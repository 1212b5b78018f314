# Model-written.
format: 1
needs: [[compiler-bug]]
reports: |
  hipcc crashes on my kernel
  Clang segfaults with a stack dump and asks for a bug report. It compiles at -O0.

  Internal compiler error for gfx1100
  The same source builds for gfx90a. The backend aborts in instruction selection.

  ROCm clang segfaults in a Debug build
  The compiler itself crashes on one file, with plenty of free memory.

  LLVM crash since ROCm 6.4
  Building our HIP code now makes the compiler abort with a backtrace.

  ICE in the AMDGPU backend
  A small template kernel crashes the compiler.
look_alikes: |
  gcc internal compiler error
  Building a CUDA project, GCC 13 crashes.

  Program compiled with hipcc crashes
  The compiler is happy, and the binary segfaults at exit.
