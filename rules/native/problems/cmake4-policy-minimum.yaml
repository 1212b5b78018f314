format: 3
id: cmake4-policy-minimum
title: CMake 4 rejects an old cmake_minimum_required
area: build
finding: CMake 4 no longer accepts projects that declare a minimum version below 3.5
signatures:
  - match: 'Compatibility with CMake (<|&lt;) 3\.5 has been removed'
  - match: 'add -DCMAKE_POLICY_VERSION_MINIMUM=3\.5 to try configuring anyway'
steps:
  - kind: build-flags
    text: Run `export CMAKE_POLICY_VERSION_MINIMUM=3.5` and configure a new build folder. Unlike `-D`, the environment reaches dependencies' own builds.
    link: https://cmake.org/cmake/help/latest/envvar/CMAKE_POLICY_VERSION_MINIMUM.html
    tried: '(^|\s)CMAKE_POLICY_VERSION_MINIMUM=3'
  - kind: install-package
    text: Or use CMake 3 (`pip install 'cmake<4'`). The lasting fix is to raise `cmake_minimum_required` in the file that the error names.
    link: https://github.com/microsoft/onnxruntime/pull/23888
    tried: 'cmake ?(<4|==3)'
labels: [build]
sources:
  - https://github.com/ROCm/hipfort/issues/259
  - https://github.com/ROCm/TheRock/issues/1916
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:1 (cmake_minimum_required):
        Compatibility with CMake < 3.5 has been removed from CMake.
  no_match:
    - |
      Work around hiprtc cmake failure for cmake >= 4
      -- CMAKE_POLICY_VERSION_MINIMUM: 3.5
    - '  Compatibility with CMake < 3.10 will be removed from a future version of CMake.'
    - '  Compatibility with CMake < 3.5 will be removed from a future version of CMake.'
    - '  CMake 3.25 or higher is required.  You are running version 3.22.1'
