format: 3
id: unknown-gfx-target
title: Toolchain rejects a gfx target
area: build
finding: the toolchain does not know one of the GPU targets
signatures:
  - match: 'invalid target ID \W{1,3}(gfx|navi|\d)[\w:+-]*'
    needs: 'clang|hipcc|format is a processor name|\bgfx'
  - match: 'unsupported (HIP|CUDA|AMDGPU) gpu architecture: \W?(gfx|navi|rdna)[\w:+-]*'
  - match: 'Architecture gfx\w+ not supported'
    needs: 'Tensile'
  - match: 'error: (unknown target CPU|invalid offload arch\w*|invalid or unsupported offload target:) \W{1,3}gfx\w+'
  - match: '\Wgfx\w+\W{1,3} is not a recognized processor for this target'
    warning: true
steps:
  - kind: build-flags
    text: >-
      Take that target out of the build's list, such as `GPU_TARGETS`. If you need it, use a ROCm that knows the card,
      and check that the build does not pick up an older system clang.
    link: https://github.com/rocm-arch/rocm-arch/issues/893
labels: [build]
ask: [compiler, build_command]
sources:
  - https://github.com/llvm/llvm-project/pull/126762
  - https://github.com/ROCm/MIVisionX/pull/1165
  - https://github.com/rocm-arch/rocm-arch/issues/873
examples:
  match:
    - "clang-14: error: invalid target ID 'gfx1100'; format is a processor name followed by an optional colon-delimited list of features"
    - 'clang++: error: unsupported HIP gpu architecture: gfx1201'
    - 'Tensile::FATAL: Architecture gfx940 not supported'
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
    - 'RuntimeError: HIP error: invalid device function'
    - 'The compiler rejects v_mfma for gfx1100 as an invalid instruction.'
