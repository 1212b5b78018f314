format: 3
id: compiler-out-of-memory
title: Compiler or linker runs out of host memory
area: build
finding: the build ran out of system memory
signatures:
  - match: 'Killed signal terminated program \S+|internal compiler error: Killed'
  - match: 'unable to execute command: Killed|ld terminated with signal 9'
  - match: 'LLVM ERROR: out of memory|cc1(plus)?: out of memory allocating|virtual memory exhausted: '
  - match: '\b(C1002|C1060|C1076|C3859|LNK1102) ?: '  # by number, since MSVC translates its words
  - match: '(Killed process \d+ \(|oom-kill:.{0,200}task=)(cc1|clang|ld\b|lld|lto1|llc\b|llvm-link|hipcc|amdclang|TensileCreate)'
  - match: 'OSError: \[Errno 12\] Cannot allocate memory|exit codes of the workers are \{SIGKILL'
    needs: 'Tensile'
  - match: '\b\d+ Killed +\S*(clang|hipcc|llc|opt|llvm-link|ld\.lld)\b'
  - match: '^Killed\s*$|\bmake(\[\d+\])?: \*\*\* .{0,200}(Killed|Error 137)\s*$|^FAILED: \[code=137\]'
    needs: '^FAILED: \S*.*\.o\b|\*\*\* \[.*\.o\]'
    hedged: true
outranks: [compiler-crash, build-hang, torch-jit-extension-missing]
steps:
  - kind: smaller-load
    group: jobs
    mentions: 'therock'
    despite: true
    tried: 'BACKGROUND_BUILD_JOBS=[1-4]\b'
    text: >-
      TheRock runs several sub-builds at once, and an outer `-j` does not reach them. Configure with
      `-DTHEROCK_BACKGROUND_BUILD_JOBS=4` or lower, and build one GPU family.
    link: https://github.com/ROCm/TheRock/issues/997
    example: Building TheRock
  - kind: smaller-load
    group: jobs
    mentions: 'flash.att|xformers|\bvllm\b|cpp_extension'
    despite: true
    tried: 'MAX_JOBS=[12]\b'
    text: >-
      This build ignores `-j` and starts a compiler on nearly every core. Limit it with `MAX_JOBS=2` before your
      command.
    link: https://github.com/Dao-AILab/flash-attention#installation-and-features
    example: Installing flash-attn
  - kind: smaller-load
    group: jobs
    tried: '-j ?1\b'
    text: >-
      Halve the number of jobs, down to `-j1` if need be; a bare `-j` has no limit. One heavy C++ file can take 2 to 4
      GB.
    link: https://github.com/ROCm/TheRock/issues/3106
  - kind: runtime-setting
    when: {platform: wsl}
    tried: 'wslconfig'
    text: WSL gets half of the machine's memory by default; `memory=` in `.wslconfig` raises that.
    example: Under WSL2
  - kind: runtime-setting
    when: {platform: container}
    text: Check the container's own memory limit as well, which `docker stats` shows.
    link: https://docs.docker.com/engine/containers/resource_constraints/
    example: Inside a Docker container
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/TheRock/issues/1762
examples:
  match:
    - 'c++: fatal error: Killed signal terminated program cc1plus'
    - |
      clang: error: unable to execute command: Killed
      clang: error: clang frontend command failed due to signal (use -v to see invocation)
    - 'Out of memory: Killed process 2442957 (clang-22) total-vm:2384408kB, anon-rss:1707148kB'
    - |
      FAILED: library/src/CMakeFiles/rocsolver.dir/gesvd.cpp.o
      Killed
    - 'c1xx: fatal error C1076: compiler limit: internal heap limit reached'
  no_match:
    - 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 2.00 GiB'
    - 'Unable to open /dev/kfd read-write: Cannot allocate memory'
    - 'Out of memory: Killed process 4121 (python3) total-vm:92384408kB'
    - 'After building PyTorch, training runs out of memory.'
    - 'The ROCm build passes, the rocsolver tests use all RAM.'
