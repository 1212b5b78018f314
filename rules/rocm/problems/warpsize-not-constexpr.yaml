format: 3
id: warpsize-not-constexpr
title: warpSize is no longer a constant in ROCm 7
area: build
finding: '`warpSize` is no longer a compile-time constant in ROCm 7'
signatures:
  - match: |
      error: .{0,80}(must be initialized by a|is not an?( integral)?|never produces a) constant expression
      |variable length array declaration cannot have \W{1,3}static
    needs: '\bwarpSize\b[^:]|warp_?size\W{1,3} must be|expanded from macro \W\w*WARP_SIZE|amd_warp_functions\.h'
    pack: rocm
  - match: 'non-constexpr function \W{1,3}operator int\W{1,3} cannot be used'
    needs: 'warp_?size|amd_warp_functions\.h'
  - match: 'undeclared identifier \W{1,3}__AMDGCN_WAVEFRONT_SIZE|__AMDGCN_WAVEFRONT_SIZE(__)?\W{1,3} was not declared'
    unless: '/usr/include/'
steps:
  - kind: own-code
    text: >-
      Update the project, or treat `warpSize` as a variable. Where device code needs a constant, choose 64 under
      `__GFX9__` and 32 otherwise; host code gets it from `hipGetDeviceProperties`.
    link: https://github.com/vllm-project/vllm/pull/20330
labels: [build]
ask: [rocm]
sources:
  - https://github.com/ROCm/vllm/pull/694
  - https://github.com/ROCm/rocHPL/pull/20
  - https://github.com/ROCm/legacy-rocm-build/issues/4121
examples:
  match:
    - |
      config.hip.hpp:35:29: error: constexpr variable 'warp_size' must be initialized by a constant expression
      /opt/rocm-7.0.0/include/hip/amd_detail/amd_warp_functions.h:114:52: note: declared here
    - "reduce.hip:12:20: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"
    - |
      softmax.hip:88:18: error: non-type template argument is not a constant expression
      note: expanded from macro 'C10_WARP_SIZE'
  no_match:
    - "reduce.hip:12:20: warning: macro '__AMDGCN_WAVEFRONT_SIZE' has been marked as deprecated [-Wdeprecated-pragma]"
    - "/usr/include/hip/amd_detail/amd_warp_functions.h:86:33: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"
    - 'warpSize:                         32'
