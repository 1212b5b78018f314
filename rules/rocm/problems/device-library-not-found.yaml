format: 3
id: device-library-not-found
title: Clang cannot find the ROCm device bitcode libraries
area: build
finding: clang cannot find ROCm's device libraries
signatures:
  - match: 'cannot find ROCm device library'
  - match: 'cannot find ROCm installation\W.{0,10}provide its path|error: cannot find ROCm installation|cannot find device library for gfx\w+'
steps:
  - kind: install-package
    group: cure
    mentions: 'device library for (gfx|ABI)'
    finding: the ROCm device libraries that clang found are too old for this compiler or GPU
    text: >-
      Install `rocm-device-libs` from the compiler's own ROCm release, and point `HIP_DEVICE_LIB_PATH` at that release's
      `amdgcn/bitcode`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5773
    example: cannot find ROCm device library for gfx1201
  - kind: paths
    group: cure
    when: {program: '!therock'}
    text: >-
      Set `ROCM_PATH` to the ROCm root, and `HIP_DEVICE_LIB_PATH` to the folder below it that holds `ocml.bc`. If there
      is none, install `rocm-device-libs`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5773
labels: [build]
ask: [rocm, build_command]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1750
  - https://github.com/ROCm/TheRock/issues/2708
  - https://github.com/ROCm/TheRock/issues/1555
examples:
  match:
    - "clang++: error: cannot find ROCm device library; provide its path via '--rocm-path' or '--rocm-device-lib-path', or pass '-nogpulib' to build without ROCm device library"
    - 'clang-11: error: cannot find ROCm installation. Provide its path via --rocm-path, or pass -nogpulib.'
  no_match:
    - 'hipcc --rocm-device-lib-path=/opt/rocm/amdgcn/bitcode -c kernel.cpp'
    - 'Could not find a package configuration file provided by "AMDDeviceLibs" with any of the following names:'
