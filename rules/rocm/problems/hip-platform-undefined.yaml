format: 3
id: hip-platform-undefined
title: HIP platform macro not defined (or both defined)
area: build
finding: HIP's headers were compiled without exactly one platform macro
signatures:
  - match: 'Must define exactly one of [\W_]{0,8}HIP_PLATFORM_\w+'
steps:
  - kind: build-flags
    group: cure
    mentions: 'exactly one of [\W_]{0,8}HIP_PLATFORM_HCC'
    text: With a host compiler such as gcc, add `-D__HIP_PLATFORM_HCC__`, as these older headers call the macro.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1789
    example: Must define exactly one of __HIP_PLATFORM_HCC__
  - kind: build-flags
    group: cure
    text: With a host compiler such as gcc, add `-D__HIP_PLATFORM_AMD__`, or link the target to `hip::host` in CMake.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1789
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2326
examples:
  match:
    - '/opt/rocm/include/hip/hip_runtime.h:66:2: error: #error ("Must define exactly one of __HIP_PLATFORM_AMD__ or __HIP_PLATFORM_NVIDIA__");'
  no_match:
    - 'g++ -D__HIP_PLATFORM_AMD__=1 -I/opt/rocm/include -c main.cpp'
