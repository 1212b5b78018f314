# Model-written.
format: 1
needs: [[compiler-bug]]
absent: [pasted-error]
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

  Clang dies compiling one HIP file
  There's no ordinary diagnostic. The compiler crashes, prints a backtrace through the AMDGPU code generator and asks me to submit a bug report. The previous ROCm compiled this file, and memory is not short.

  hipcc segfaults with optimisation on
  At O1 and above the compiler crashes on our reduction kernel.

  Backend error, cannot select
  The ROCm compiler aborts for gfx1030 only and writes reproducer files.

  Compiler crash in register allocation
  amdclang falls over on a large kernel. It's a segfault in clang, not in my program.

  Device compiler aborts on bf16 code
  An assertion inside LLVM ends the HIP build.
look_alikes: |
  gcc internal compiler error
  Building a CUDA project, GCC 13 crashes.

  Program compiled with hipcc crashes
  The compiler is happy, and the binary segfaults at exit.
