format: 3
id: hip6-removed-fields
title: gcnArch and memoryType were removed in ROCm 6
area: build
finding: this code uses a HIP structure field that ROCm 6 removed
signatures:
  - match: 'no member named \W{1,3}gcnArch\W'
    absent: '\bcupy'  # there it is cupy-rocm-incompatible
  - match: |
      no member named \W{1,3}memoryType\W{1,3} in \W{1,3}(struct )?hipPointerAttribute_t
      |hipPointerAttribute_t\W.{0,60}has no member named \W{1,3}memoryType
    absent: '\bcupy'
steps:
  - kind: own-code
    text: >-
      Update the project. In your own code, use the string `gcnArchName` in place of `gcnArch`, and `type` in place of
      `memoryType`.
    link: https://github.com/ROCm/rccl/issues/1162
labels: [build]
sources:
  - https://github.com/llnl/camp/pull/143
  - https://github.com/ROCm/rocPRIM/pull/465
  - https://github.com/eth-cscs/spla/issues/32
examples:
  match:
    - "argcheck.cc:19:12: error: no member named 'memoryType' in 'hipPointerAttribute_t'"
    - "device.cpp:40:18: error: no member named 'gcnArch' in 'hipDeviceProp_tR0600'"
  no_match:
    - "check.cu:19:12: error: no member named 'memoryType' in 'cudaPointerAttributes'"
    - "device.cpp:40:18: error: no member named 'gcnArchName' in 'cudaDeviceProp'"
