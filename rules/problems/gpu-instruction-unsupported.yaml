id: gpu-instruction-unsupported
title: The code uses an instruction that one GPU target lacks
area: build
finding: the code uses an instruction that one of the GPU targets does not have
signatures:
  - match: '__builtin_amdgcn_\w+\W{1,3} needs target feature [\w,-]+'
    unless: 'comgr|MIOpen'
  - match: 'Invalid dpp_ctrl value: .{0,40}not supported on GFX10'
    absent: 'HIPRTC_ERROR_COMPILATION|miopenStatus'
outranks: [compiler-crash]
advice:
  - mentions: 'Invalid dpp_ctrl value'
    text: >-
      The code, often an older rocPRIM or rocSPARSE, takes a GCN path for an RDNA card that it does not know. Use a newer release of it,
      or leave that target out of the build; an integrated GPU may have been added automatically.
  - mentions: 'needs target feature mai-insts'
    text: MFMA instructions exist only on Instinct cards from gfx908 on. Build this code only for those, or guard it by architecture.
  - text: >-
      The `when compiling for` line names the target. Leave it out of the build, or guard the call by architecture and give other GPUs
      a fallback.
labels: [build]
ask: [gpu, build_command]
sources:
  - https://github.com/ROCm/TheRock/issues/3671
  - https://github.com/ROCm/legacy-rocm-build/issues/2685
  - https://github.com/ROCm/rocSPARSE/issues/250
  - https://github.com/ROCm/rocm-examples/issues/110
examples:
  match:
    - "rocflop.cpp:75:22: error: '__builtin_amdgcn_mfma_f32_16x16x16f16' needs target feature mai-insts"
    - 'error: Illegal instruction detected: Invalid dpp_ctrl value: broadcasts are not supported on GFX10+'
  no_match:
    - "simd.c:8:10: error: '__builtin_ia32_pclmulqdq128' needs target feature pclmul"
