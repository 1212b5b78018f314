format: 3
id: compiler-crash
title: ROCm clang or lld crashes
area: build
finding: the compiler itself crashed
uncertain: true
signatures:
  - match: 'error in backend: .{0,80}'
    unless: 'IO failure|No space left|out of memory'
    pack: rocm
  - match: 'LLVM ERROR: Cannot select|Illegal instruction detected: (Operand has incorrect|VOP|Invalid register|Illegal)'
    pack: rocm
  - match: 'command failed (with exit code (70|13[49])|due to signal)'
    absent: &other_cause 'command: (Killed|Interrupt|Terminated)|LLVM ERROR: out of memory|No space left on device|Invalid dpp_ctrl'
    pack: rocm
  - match: 'unable to execute command: (Aborted|Segmentation fault|Illegal instruction|Bus error)'
    absent: *other_cause
    pack: rocm
  - match: 'PLEASE submit a bug report to .{0,120}crash backtrace'
    absent: [*other_cause, 'fatal error: .{1,80} file not found|registered more than once']
    pack: rocm
steps:
  - use: newer-release
    text: Try the compiler of ROCm {rocm_newer}; such crashes are often fixed by the next release.
  - kind: diagnose
    absent: 'Error generating preprocessed'
    asks: reproducer
    text: Attach the preprocessed source and the script that clang names at the end of its output.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2785
labels: [build]
ask: [rocm, reproducer, build_command]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3383
  - https://github.com/ROCm/legacy-rocm-build/issues/2918
  - https://github.com/ROCm/legacy-rocm-build/issues/2620
examples:
  match:
    - |
      fatal error: error in backend: Cannot select: 0x563cc50d4830: i64 = FrameIndex<0>
      InstalledDir: /opt/rocm/llvm/bin
    - |
      clang++: error: clang frontend command failed with exit code 70 (use -v to see invocation)
      InstalledDir: /opt/rocm-5.7.0/llvm/bin
  no_match:
    - |
      clang: error: unable to execute command: Killed
      clang: error: clang frontend command failed due to signal (use -v to see invocation)
      InstalledDir: /opt/rocm/llvm/bin
    - '/opt/rocm/bin/rocminfo: Illegal instruction (core dumped)'
    - 'error: Illegal instruction detected: Invalid dpp_ctrl value: broadcasts are not supported on GFX10+ (ROCm 6.2)'
    - 'A program compiled with hipcc segfaults on my RX 6800.'
