format: 3
id: mixed-hip-headers
title: Distro HIP headers in /usr/include shadow the installed ROCm
area: build
finding: the distribution's older HIP headers in `/usr/include` are used in place of ROCm's
signatures:
  - match: '/usr/include/hip/\S+ error: use of undeclared identifier \W{1,3}__AMDGCN_WAVEFRONT_SIZE'
  - match: '/usr/include/hip/amd_detail/amd_warp_functions\.h:\d+'
    unless: 'In file included|warning:'
    needs: 'undeclared identifier \W{1,3}__AMDGCN_WAVEFRONT_SIZE'
  - match: '/usr/include/(hip|hipcub|rocprim)/\S+:\d+: error: .{0,120}'
    unless: 'Must define exactly one|file not found'
    needs: '/opt/rocm|amdrocm|_rocm_sdk|repo\.radeon\.com|AMD.s (own )?(apt|repo|packages)'
    absent: 'Must define exactly one'
  - match: '__clang_cuda_complex_builtins\.h\S* error: use of undeclared identifier \W{1,3}max\W'
    needs: '/usr/include/hip/'
  - match: '__clang_cuda_complex_builtins\.h\S* error: use of undeclared identifier \W{1,3}max\W'
    needs: '/opt/rocm'
    absent: 'cmath\W{1,3} file not found'
    hedged: true
outranks: [warpsize-not-constexpr, hipblas-api-change, hip-bf16-duplicate-symbols]
steps:
  - kind: build-flags
    tried: 'isystem\W{1,3}opt/rocm'
    text: Put your ROCm's `include` folder first with `-isystem`, in a new build folder.
labels: [build]
ask: [rocm, os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6111
  - https://github.com/ROCm/legacy-rocm-build/issues/6112
examples:
  match:
    - "/usr/include/hip/amd_detail/amd_warp_functions.h:86:33: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"
    - |
      $ /opt/rocm/bin/hipcc scan.cpp
      /usr/include/rocprim/device/detail/lookback_scan_state.hpp:303:32: error: constexpr variable 'padding' must be initialized by a constant expression
    - |
      /opt/rocm-6.4.0/lib/llvm/lib/clang/19/include/__clang_cuda_complex_builtins.h:194:30: error: use of undeclared identifier 'max'; did you mean 'fmax'?
      I had apt install hipcc earlier, before AMD's installer.
  no_match:
    - "/opt/rocm/include/rocprim/config.hpp:40:2: error: use of undeclared identifier 'foo'"
    - 'In file included from /usr/include/hip/hip_runtime.h:62:'
