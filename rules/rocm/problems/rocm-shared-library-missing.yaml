format: 3
id: rocm-shared-library-missing
title: A ROCm shared library cannot be loaded
area: install
finding: one of ROCm's shared libraries cannot be found
signatures:
  - match: |
      \blib(amdhip64|amdocl64|amd_(comgr|smi)|hip[\w-]*
      |roc(m|blas|fft|rand|solver|sparse|tx|tracer|prof|alution|roller|decode|jpeg|shmem)[\w-]*|rccl|MIOpen
      |migraphx\w*|hsa[\w-]*|rdc\w*|origami|mcwamp|hc_am
      |aotriton\w*)\.so[.\d]*\W{0,2}: cannot open shared object
    unless: 'libonnxruntime_providers|libhipo|^/\S*/libamd_smi\.so: '
  - match: 'error while loading shared libraries: lib(amdhip64|amd_comgr|hip|roc[mbfrst]|rccl|MIOpen|hsa)'
    unless: 'executable stack'
  # The amdsmi Python package prints this and carries on.
  - match: '^/\S*/libamd_smi\.so: cannot open shared object'
    needs: '(?&title)(libamd_smi|amd.?smi.*(found|find|load|missing|open|import\w* (fail|error)))|(Import|OS|Key)Error.*libamd_smi'
  - match: '\blib(amdhip64|amd_comgr|hip[a-z]+|roc(m_|blas|fft|rand|solver|sparse|tx)\w*|rccl|MIOpen|hsa-runtime64)\.so[.\d]* => not found'
    hedged: true
  - match: '\b(amdhip64|hipblas|rocblas|hiprtc|amd_comgr)\w*\.dll\W? (was not found|is missing)'
    hedged: true
steps:
  - kind: framework-build
    group: cure
    mentions: '_rocm_sdk|rocm.sdk|\+rocm[\d.]+(a|rc)20|therock/\.venv'
    text: Install `rocm[libraries]` and the framework from one index and date, in a fresh environment.
    verify: If `rocm-sdk test` fails there too, that build is at fault.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
    example: With rocm-sdk
  - kind: framework-build
    group: cure
    when: {rocm: '>=7'}
    mentions: 'libamdhip64\.so\.[56]: cannot open|libhipblas\.so\.2: cannot open'
    text: The number after `.so` belongs to an older ROCm. Use a build of the program that is made for ROCm {rocm}.
    example: 'ROCm 7.1.0: libamdhip64.so.6: cannot open'
  - kind: install-package
    group: cure
    when: {program: '!therock', project: '!therock'}
    absent: 'therock'
    tried: 'LD_LIBRARY_PATH=\S*rocm'
    text: >-
      If `ls /opt/rocm/lib` shows the library, run `export LD_LIBRARY_PATH=/opt/rocm/lib`. If not, install the ROCm
      release that the program was built for.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
labels: [install]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1753
  - https://github.com/ROCm/legacy-rocm-build/issues/1852
  - https://github.com/ROCm/legacy-rocm-build/issues/1637
  - https://github.com/ROCm/legacy-rocm-build/issues/6053
  - https://github.com/ROCm/TheRock/issues/1693
  - https://github.com/ROCm/TheRock/issues/4150
examples:
  match:
    - 'ImportError: libamdhip64.so.5: cannot open shared object file: No such file or directory'
    - './app: error while loading shared libraries: libhipblaslt.so.0: cannot open shared object file: No such file or directory'
    - 'libhipblas.so.2 => not found'
    - 'The code execution cannot proceed because amdhip64_6.dll was not found.'
  no_match:
    - 'librocm reported version is: NOT_FOUND: was unable to find librocm.so DSO loaded into this program'
    - 'ImportError: libcublas.so.12: cannot open shared object file: No such file or directory'
    - 'OSError: librocksdb.so.8: cannot open shared object file: No such file or directory'
    - 'ImportError: libamdhip64.so: cannot enable executable stack as shared object requires: Invalid argument'
    - |
      >>> import torch
      /root/libamd_smi.so: cannot open shared object file: No such file or directory
      >>> print(1)
