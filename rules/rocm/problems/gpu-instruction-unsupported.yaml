format: 3
id: gpu-instruction-unsupported
title: The code uses an instruction that one GPU target lacks
area: build
finding: the code uses an instruction that one of the GPU targets does not have
signatures:
  - match: '__builtin_amdgcn_\w+\W{1,3} needs target feature [\w,-]+'
    unless: 'comgr|MIOpen'
    absent: 'undeclared identifier \W{1,3}CK_(TILE_)?BUFFER_RESOURCE'  # ck-unsupported-arch
  - match: 'Invalid dpp_ctrl value: .{0,40}not supported on GFX10'
    absent: 'HIPRTC_ERROR_COMPILATION|miopenStatus'
outranks: [compiler-crash]
steps:
  - kind: build-flags
    text: The `when compiling for` line names the target. Leave it out of the build, or guard the call by architecture.
    link: https://github.com/ROCm/TheRock/issues/3671
labels: [build]
ask: [gpu, build_command]
sources:
  - https://github.com/ROCm/rocSPARSE/issues/250
  - https://github.com/ROCm/rocm-examples/issues/110
  - https://github.com/ROCm/rocPRIM/issues/452
  - https://github.com/facebookresearch/xformers/issues/1026
  - https://github.com/ROCm/composable_kernel/issues/621
examples:
  match:
    - "rocflop.cpp:75:22: error: '__builtin_amdgcn_mfma_f32_16x16x16f16' needs target feature mai-insts"
    - 'error: Illegal instruction detected: Invalid dpp_ctrl value: broadcasts are not supported on GFX10+'
  no_match:
    - "simd.c:8:10: error: '__builtin_ia32_pclmulqdq128' needs target feature pclmul"
    - |
      error: use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'
      error: '__builtin_amdgcn_sdot4' needs target feature dot1-insts
