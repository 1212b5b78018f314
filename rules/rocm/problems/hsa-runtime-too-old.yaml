format: 3
id: hsa-runtime-too-old
title: The loaded HSA or HIP runtime does not recognise the GPU
area: runtime
finding: the ROCm runtime that is loaded does not know this GPU
signatures:
  - match: 'GPU node has an unrecognized id|has \d ISAs but can only support a single ISA'
outranks: [hsa-out-of-resources, opencl-no-platform]
steps:
  - kind: paths
    text: >-
      An older runtime may be loaded in place of yours. Check `ldd $(which rocminfo) | grep hsa`, and take other
      toolchains out of `LD_LIBRARY_PATH`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6233
  - use: gpu-listed-later
  - use: gpu-not-listed
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6110
  - https://github.com/rocm-arch/rocm-arch/issues/933
examples:
  match:
    - |
      Warning: Agent creation failed.
      The GPU node has an unrecognized id.
  no_match:
    - "clang: error: unrecognized command-line option '--offload-arch'"
