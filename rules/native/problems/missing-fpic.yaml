format: 3
id: missing-fpic
title: Objects built without -fPIC
area: build
finding: an object was compiled without `-fPIC`
signatures:
  - match: 'relocation R_\w+ .{0,300}(re)?compile with -fPI[CE]'
  - match: 'relocation R_\w+ cannot be used against|can ?not be used when making a (shared|PIE) object'
  - match: 'recompile with -fPI[CE]'
    hedged: true
steps:
  - kind: build-flags
    absent: 'relocation R_AMDGPU_'
    tried: 'POSITION_INDEPENDENT_CODE[= ](ON|TRUE|1)'
    text: >-
      Configure a new build folder with `-DCMAKE_POSITION_INDEPENDENT_CODE=ON`, or add `-fPIC` to the flags of the
      object that the error names.
    link: https://cmake.org/cmake/help/latest/variable/CMAKE_POSITION_INDEPENDENT_CODE.html
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/rocprofiler/issues/139
  - https://github.com/ggml-org/llama.cpp/issues/2921
  - https://github.com/abetlen/llama-cpp-python/issues/646
  - https://github.com/ROCm/legacy-rocm-build/issues/688
examples:
  match:
    - 'ld.lld: error: relocation R_X86_64_32 cannot be used against local symbol; recompile with -fPIC'
    - "/usr/bin/ld: common.cpp.o: relocation R_X86_64_PC32 against symbol `stdout@@GLIBC_2.2.5' can not be used when making a shared object; recompile with -fPIC"
  no_match:
    - 'ld.lld: error: a.o:(.rodata+0x0): relocation R_X86_64_PC32 out of range: 2147663974 is not in [-2147483648, 2147483647]'
    - 'hipcc -fPIC -O3 -c kernel.cpp'
