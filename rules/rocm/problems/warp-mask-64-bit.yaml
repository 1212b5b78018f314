format: 3
id: warp-mask-64-bit
title: HIP's warp functions need a 64-bit mask
area: build
finding: HIP's `_sync` warp functions take a 64-bit mask, and this code passes CUDA's 32-bit one
signatures:
  - match: 'static.assert.{0,160}The mask must be a 64-bit'
  - match: 'static assertion failed.{0,30}sizeof\((unsigned )?int\) == 8'
    needs: 'amd_warp_sync_functions|__shfl\w*_sync'
steps:
  - kind: own-code
    text: >-
      Update the project, or pass a 64-bit mask such as `0xffffffffffffffffULL`. Merely widening `0xffffffff` leaves out
      half the lanes of a 64-lane GPU.
    link: https://github.com/ROCm/hip/issues/3667
labels: [build]
sources:
  - https://github.com/rusty1s/pytorch_scatter/pull/498
  - https://github.com/RIKEN-RCCS/GEMMul8/issues/5
examples:
  match:
    - "amd_warp_sync_functions.h:307:62: error: static assertion failed due to requirement 'sizeof(unsigned int) == 8': The mask must be a 64-bit integer."
  no_match:
    - "types.h:9:1: error: static assertion failed due to requirement 'sizeof(int) == 8'"
