format: 3
id: llvm-duplicate-option
title: Two copies of LLVM in one process
area: runtime
finding: two copies of LLVM are loaded into one process
signatures:
  - match: 'CommandLine Error: Option .{1,80} registered more than once|inconsistency in registered CommandLine options|LLVM ERROR: Option .{1,80} already exists'
    # Every LLVM has options named amdgpu-*, so that word is no AMD context here.
    needs: 'rocm|comgr|rocprof|roctracer|amdocl|amdhip|\bhip\b|radeon|instinct|\bgfx\d'
outranks: [compiler-crash]
steps:
  - kind: paths
    text: >-
      Run with `LD_DEBUG=libs` to see each `libLLVM` and `libamd_comgr` that is loaded, and keep to one, by taking all
      ROCm packages from one source.
    link: https://github.com/ROCm/ROCm-CompilerSupport/issues/52
labels: [runtime]
ask: [versions]
sources:
  - https://github.com/ROCm/ROCm-OpenCL-Runtime/issues/153
examples:
  match:
    - |
      clinfo with ROCm installed:
      : CommandLine Error: Option 'h' registered more than once!
  no_match:
    - ": CommandLine Error: Option 'amdgpu-dump-hsa-metadata' registered more than once!"
    - ": CommandLine Error: Option 'h' registered more than once!"
    - |
      bpftrace aborts
      : CommandLine Error: Option 'help-list' registered more than once!
      LLVM ERROR: inconsistency in registered CommandLine options
