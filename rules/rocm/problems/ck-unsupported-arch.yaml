format: 3
id: ck-unsupported-arch
title: Composable Kernel has no support for the target GPU
area: build
finding: this copy of Composable Kernel does not support one of the GPU targets
signatures:
  - match: 'undeclared identifier \W{1,3}CK_(TILE_)?BUFFER_RESOURCE_3RD_DWORD'
  - match: 'CK_(TILE_)?BUFFER_RESOURCE_3RD_DWORD\W{0,4}(is |was )?(undeclared|undefined|not (declared|defined))'
  - match: 'CK_(TILE_)?BUFFER_RESOURCE_3RD_DWORD'
    unless: '#\s*define'
    needs: '\b(errors?|fails?|failed|failure|breaks?|undeclared)\b'
    hedged: true
steps:
  - kind: build-flags
    text: >-
      The `when compiling for` line names the target. Take it out of the build's GPU targets, or build a branch whose
      `ck.hpp` lists it.
    link: https://github.com/ROCm/TheRock/issues/2723
  - use: therock-build
labels: [build]
ask: [gpu, build_command]
sources:
  - https://github.com/ROCm/TheRock/issues/4768
  - https://github.com/ROCm/legacy-rocm-build/issues/4499
examples:
  match:
    - "include/ck/utility/amd_buffer_addressing.hpp:32:48: error: use of undeclared identifier 'CK_BUFFER_RESOURCE_3RD_DWORD'"
    - "ck_tile/core/arch/amd_buffer_addressing.hpp:29:36: error: use of undeclared identifier 'CK_TILE_BUFFER_RESOURCE_3RD_DWORD'"
    - 'twenty times the same thing, CK_TILE_BUFFER_RESOURCE_3RD_DWORD is an undeclared identifier in amd_buffer_addressing.hpp, then "20 errors generated when compiling for gfx1103".'
  no_match:
    - '#define CK_BUFFER_RESOURCE_3RD_DWORD 0x31004000'
    - "clang++: error: invalid target ID 'gfx1153'"
