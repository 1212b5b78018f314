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
  - match: '/usr/include/(hip|rocprim)\w*\b.{0,100}\b(shadow|instead of|ahead of|takes? precedence|wins? over|found first)|\b(stale|older|old|distro\S*) (system )?HIP headers\b.{0,40}/usr/include'
    hedged: true
  - match: '\b(picks? up|picked up|picking up|uses|finds)\b.{0,20}\b(old|older|stale|Ubuntu|Debian|distro|system)\b.{0,40}/usr/include/hip\b'
    hedged: true
outranks: [warpsize-not-constexpr, hipblas-api-change, hip-bf16-duplicate-symbols]
advice:
  - text: >-
      Find their package with `dpkg -S /usr/include/hip` (usually `libamdhip64-dev`) and remove the distribution's ROCm
      development packages, or put ROCm's headers first with `-isystem /opt/rocm/include`. Reporters confirmed both; maintainers
      have not.
labels: [build]
ask: [rocm, os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6111
  - https://github.com/ROCm/ROCm/issues/6112
examples:
  match:
    - "/usr/include/hip/amd_detail/amd_warp_functions.h:86:33: error: use of undeclared identifier '__AMDGCN_WAVEFRONT_SIZE'"
    - |
      $ /opt/rocm/bin/hipcc scan.cpp
      /usr/include/rocprim/device/detail/lookback_scan_state.hpp:303:32: error: constexpr variable 'padding' must be initialized by a constant expression
    - 'hipcc from /opt/rocm picks up the old headers in /usr/include/hip.'
  no_match:
    - "/opt/rocm/include/rocprim/config.hpp:40:2: error: use of undeclared identifier 'foo'"
    - 'In file included from /usr/include/hip/hip_runtime.h:62:'
