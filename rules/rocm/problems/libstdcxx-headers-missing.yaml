format: 3
id: libstdcxx-headers-missing
title: ROCm clang cannot find the C++ standard library
area: build
finding: clang cannot find the C++ standard library
signatures:
  - match: 'Could not find standard C\+\+ header'
  - match: |
      fatal error: \W{1,3}(cmath|cstdlib|cstddef|cstdint|cstdio|cstring|cassert|climits|string|iostream|vector
      |array|algorithm|memory|limits|type_traits|utility|atomic|chrono|functional|new|complex
      |bits/c\+\+config\.h)\W{1,3} file not found
    unless: 'comgr|MIOpen'  # kernels compiled at run time are miopen-kernel-compile
    absent: 'HIPRTC_ERROR_COMPILATION|miopenStatus'
    pack: rocm
  - match: 'fatal error: \W{1,3}cmath\W{1,3} file not found'
    unless: 'comgr|MIOpen'
    needs: 'libstdc\+\+-(\d+-)?dev'
    absent: 'HIPRTC_ERROR_COMPILATION|miopenStatus'
    hedged: true
  - match: '(unable to find library|cannot find) -lstdc\+\+([^\w]|$)'
    pack: rocm
steps:
  - kind: install-package
    group: cure
    when: {os: windows, platform: '!wsl'}
    text: >-
      On Windows clang takes these headers from Visual Studio. Install its C++ build tools, and compile from an x64
      Native Tools prompt.
    example: On Windows 11
  - kind: install-package
    group: cure
    when: {os: 'ubuntu 22\.04'}
    tried: 'libstdc\+\+-12-dev'
    text: >-
      Clang uses the newest GCC that it finds, and that one's headers are missing. Run `sudo apt install
      libstdc++-12-dev`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
    example: On Ubuntu 22.04
  - kind: install-package
    group: cure
    text: >-
      Find `Selected GCC installation` in the output of `amdclang++ -v`, and install that version's headers:
      `libstdc++-<N>-dev` on Debian and Ubuntu, `gcc-c++` elsewhere.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
labels: [build]
ask: [os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1843
  - https://github.com/ROCm/legacy-rocm-build/issues/4612
  - https://github.com/ROCm/legacy-rocm-build/issues/2639
  - https://github.com/ROCm/TheRock/issues/1174
examples:
  match:
    - "/opt/rocm-6.1.0/lib/llvm/lib/clang/17/include/cuda_wrappers/cmath:27:15: fatal error: 'cmath' file not found"
    - |
      $ /opt/rocm/bin/hipcc main.cpp
      ld.lld: error: unable to find library -lstdc++
  no_match:
    - "MIOpen(HIP): Warning [BuildHip] /tmp/comgr-8f15a2/input/naive_conv.cpp:39:10: fatal error: 'limits' file not found"
    - "/Users/me/app/main.cpp:1:10: fatal error: 'vector' file not found"
    - "/opt/rocm/include/a.h:3:10: fatal error: 'hip/hip_fp16.h' file not found"
    - |
      macOS build: 'cmath' file not found
      After the Xcode update Apple clang says fatal error: 'cmath' file not found. M2, Metal backend.
