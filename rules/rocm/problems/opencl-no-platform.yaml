format: 3
id: opencl-no-platform
title: OpenCL finds no AMD platform
area: runtime
finding: the OpenCL loader finds no working AMD driver
uncertain: true
signatures:
  - match: 'clGetPlatformIDs ?\(-1001\)|CL_PLATFORM_NOT_FOUND_KHR|Number of platforms:? +0\b|Failed to find any OpenCL platforms'
    unless: '#define|\bcase |[=!]= ?CL_'
    # These have a known cause: a missing library, permissions, two LLVMs.
    absent: 'dlerror: lib|works( fine)? (with sudo|as root)|unless (run as )?root|requires root|registered more than once'
    pack: rocm
steps:
  - use: gpu-before-vega
    text: >-
      ROCm's support for {gpu} ended with the 4.x releases. For OpenCL, use Mesa's Rusticl driver
      (`RUSTICL_ENABLE=radeonsi`).
  - kind: install-package
    when: {platform: '!wsl'}
    tried: 'rocm-opencl'
    text: Install `rocm-opencl-runtime`.
    verify: A file in `/etc/OpenCL/vendors` then names `libamdocl64.so`.
  - kind: paths
    text: >-
      Check that the library named in `/etc/OpenCL/vendors/amdocl*.icd` can be found: add `/opt/rocm/lib` to a file in
      `/etc/ld.so.conf.d`, and run `sudo ldconfig`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5977
  - use: join-groups
    when: {platform: '!wsl|container'}
    text: If `sudo clinfo` finds the GPU, run `sudo usermod -aG render,video $USER` and log in again.
labels: [runtime]
ask: [gpu, rocm, os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1733
  - https://github.com/ROCm/legacy-rocm-build/issues/692
  - https://github.com/ROCm/legacy-rocm-build/issues/808
  - https://github.com/ROCm/legacy-rocm-build/issues/298
examples:
  match:
    - |
      $ /opt/rocm/opencl/bin/clinfo
      ERROR: clGetPlatformIDs(-1001)
  no_match:
    - 'ERROR: clGetPlatformIDs(-1001)'
    - |
      $ /opt/rocm/opencl/bin/clinfo
      ERROR: clGetPlatformIDs(-1001)
      It works fine as root.
