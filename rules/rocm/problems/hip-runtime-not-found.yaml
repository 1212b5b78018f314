format: 3
id: hip-runtime-not-found
title: Clang cannot find the HIP runtime
area: build
finding: clang cannot find the HIP runtime where the environment says it is
signatures:
  - match: 'error: cannot find HIP runtime'
    absent: 'cannot find ROCm (device library|installation)'  # then the whole ROCm root is wrong
steps:
  - kind: paths
    when: {program: '!therock'}
    text: >-
      Run `unset HIP_PATH`; older guides set it to `/opt/rocm/hip`, which is gone since ROCm 6. If it was not set,
      install `hip-dev` or `hip-devel`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2903
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3380
examples:
  match:
    - "clang: error: cannot find HIP runtime; provide its path via '--rocm-path', or pass '-nogpuinc' to build without HIP runtime"
  no_match:
    - "clang: error: cannot find ROCm device library; provide its path via '--rocm-path'"
