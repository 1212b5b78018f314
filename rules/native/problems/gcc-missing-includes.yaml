format: 3
id: gcc-missing-includes
title: A newer libstdc++ no longer includes a header that the code relied on
area: build
finding: this source relies on a standard header that newer GCC releases no longer include for it
signatures:
  - match: |
      (unknown type name|undeclared identifier) \W{1,3}u?int(8|16|32|64|ptr)_t\W
      |error: \W{1,3}u?int(8|16|32|64|ptr)_t\W{1,3} (does not name a type|(was not|has not been) declared)
    unless: 'comgr|hiprtc'
    needs: &new_gcc '\b(gcc|g\+\+|GNU)[ -]?(version:? )?1[3-9]\b|include/c\+\+/1[3-9]'
    absent: 'file not found|No such file or directory'
  - match: 'error: \W{1,3}(any_of|all_of|none_of|find_if|sort|transform|remove_if|u?int(8|16|32|64)_t)\W{1,3} is not a member of \W{1,3}std'
    needs: *new_gcc
steps:
  - kind: build-flags
    text: >-
      Add the missing `#include` to the file that the error names: `<cstdint>` for the integer types, `<algorithm>` for `std::any_of`
      and its like. Without editing, `CXXFLAGS='-include cstdint'` does the first.
    link: https://github.com/ROCm/TheRock/issues/3517
    tried: '-include cstdint|^\+ ?#include <(cstdint|algorithm)>'
labels: [build]
ask: [compiler]
sources:
  - https://github.com/ROCm/TheRock/issues/3227
  - https://github.com/ROCm/TheRock/issues/5540
examples:
  match:
    - |
      -- The CXX compiler identification is GNU 15.2.0
      rocprofiler-sdk/external/yaml-cpp/src/emitterutils.cpp:221:11: error: 'uint16_t' was not declared in this scope
      -- ROCm version 7.2.0
  no_match:
    - |
      -- The CXX compiler identification is GNU 9.4.0
      /opt/rocm/share/sample.cpp:3:1: error: 'uint16_t' does not name a type
