format: 3
id: cmake-rocm-package-not-found
title: CMake cannot find a ROCm package
area: build
finding: CMake cannot find one of ROCm's packages
signatures:
  # CMake prints the same text as a warning for an optional package.
  - match: &missing '(provided by "|By not providing "Find|^\W{0,12}"(Find)?)(hip[\w-]*|roc(m|blas|fft|rand|solver|sparse|prim|thrust|wmma|tracer|profiler|alution|roller|decode|jpeg)[\w-]*|rccl|miopen|migraphx|AMDDeviceLibs|amd_(comgr|smi)|hsa-runtime64|hsakmt|composable_kernel)(\.cmake)?"'
    unless: '"(Find)?hipo|^\W{0,12}"[\w.-]+"\W*($|:)'
    needs: &wording 'package configuration file|By not providing'
    absent: 'CMake Warning.{0,200}\(find_package\)'
  - match: *missing
    unless: '"(Find)?(hipo|hipsparselt)|^\W{0,12}"[\w.-]+"\W*($|:)'  # PyTorch always looks for hipSPARSELt
    needs: [*wording, 'CMake Error.{0,200}\(find_package\)']
    hedged: true
  - match: 'does not contain the HIP runtime CMake package|Failed to find ROCm root directory'
  - match: 'Could NOT find (HIP|ROCm|hipblas\w*|rocblas)\b'
    unless: '-- Could NOT'
    needs: 'CMake Error at .{0,200}FindPackageHandleStandardArgs'
steps:
  - use: rocm-devel-wheel
    when: {program: '!therock'}
  - kind: paths
    group: cure
    when: {program: '!therock'}
    tried: 'CMAKE_PREFIX_PATH=\S*rocm'
    text: >-
      Configure a new build folder with `-DCMAKE_PREFIX_PATH=/opt/rocm`, or wherever ROCm is. If its `lib/cmake` has no
      folder for that package, install the component's `-dev` or `-devel` package.
    link: https://rocm.docs.amd.com/en/docs-6.0.0/conceptual/cmake-packages.html
labels: [build]
ask: [build_command, rocm]
sources:
  - https://github.com/ROCm/TheRock/issues/2177
  - https://github.com/ROCm/TheRock/issues/2984
  - https://github.com/ROCm/legacy-rocm-build/issues/1450
  - https://github.com/ROCm/legacy-rocm-build/issues/1072
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:82 (find_package):
        Could not find a package configuration file provided by "hipblas" with any of
        the following names:
    - '  By not providing "FindAMDDeviceLibs.cmake" in CMAKE_MODULE_PATH this'
    - '  does not contain the HIP runtime CMake package, expected at one of:'
    - |
      CMake Error at cmake/LoadHIP.cmake:70 (find_package):
        By not providing
        "Findhipblaslt.cmake" in CMAKE_MODULE_PATH this project has asked CMake to find
  no_match:
    - |
      CMake Warning at cmake/public/LoadHIP.cmake:67 (find_package):
        By not providing "Findhipsparselt.cmake" in CMAKE_MODULE_PATH this project
    - '  Could not find a package configuration file provided by "Pytest" with any of'
    - '  Could not find a package configuration file provided by "RocksDB" with any of'
    - '-- Could NOT find HIP (missing: HIP_ROOT_DIR)'
