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
  - match: '\b(clang|hipcc|compiler|LLVM|toolchain)\b([^.]|\.\d){0,30}\b(does ?n.{1,3}t (know|recogni[sz]e|accept)|no longer (knows|recogni[sz]es|accepts)|rejects)\b[^.]{0,25}\bgfx\w+'
    hedged: true
advice:
  - mentions: 'Unsupported CUDA gpu architecture: gfx'
    text: >-
      This wording can mean that a `.cu` file was compiled as CUDA: try `-x hip` before the file name, or
      `LANGUAGE HIP` in CMake (not confirmed). Otherwise the compiler is too old for this target.
  - mentions: '(target ID|architecture:?) \W{0,3}gfx94[01]'
    text: >-
      Take gfx940 and gfx941 out of the target list. Older compilers never knew these early MI300 names and newer ones
      have dropped them; MI300 cards are gfx942.
  - mentions: '(target ID|architecture:?) \W{0,3}gfx\d+X'
    text: >-
      That is the name of a family of builds, not of a processor. Use the exact name that `rocminfo` prints for your card.
  - mentions: 'Architecture gfx\w+ not supported'
    text: This version of Tensile has no kernels for that target. Leave it out of the target list, or build a newer release.
  - text: >-
      Take the target out of `GPU_TARGETS` (or `AMDGPU_TARGETS`, `PYTORCH_ROCM_ARCH`) if you do not need it. If you do,
      use a ROCm compiler new enough for that card, and check that the build is not picking up an older system clang.
labels: [build]
ask: [compiler, build_command]
sources:
  - https://github.com/ROCm/MIVisionX/pull/1165
  - https://github.com/rocm-arch/rocm-arch/issues/893
  - https://github.com/rocm-arch/rocm-arch/issues/873
examples:
  match:
    - "clang-14: error: invalid target ID 'gfx1100'; format is a processor name followed by an optional colon-delimited list of features"
    - 'clang++: error: unsupported HIP gpu architecture: gfx1201'
    - 'Tensile::FATAL: Architecture gfx940 not supported'
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
    - 'RuntimeError: HIP error: invalid device function'
