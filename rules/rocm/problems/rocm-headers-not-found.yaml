format: 3
id: rocm-headers-not-found
title: A HIP or ROCm library header is missing
area: build
finding: the compiler cannot find one of ROCm's headers
signatures:
  # Only the start of the message, since GCC translates the rest.
  - match: |
      (fatal error|error fatal|erro(re)? fatale?|erreur fatale|schwerwiegender Fehler|致命错误|фатальная ошибка
      |Cannot open include file) ?(:
      |：) ?\W{0,3}((hip(blas\w*(-common)?|fft|rand|solver|sparse\w*|cub)?
      |roc(blas|fft|rand|solver|sparse|prim|wmma|tracer|m_smi|m-core)|rccl|miopen|hsa|amd_comgr
      |amd_smi)/[\w/.-]+
      |(hip(blas\w*|fft|rand\w*|solver|sparse\w*|rtc|_runtime\w*|_fp16)
      |roc(blas|fft|rand\w*|solver|sparse|tx|tracer\w*)|rccl|hsa)\.h(pp)?\b)
    unless: 'comgr-|MIOpen\(HIP\)|hip/version\W'
  - match: |
      \b(hip(blas\w*|fft|rand|solver|sparse\w*|cub)?|roc(blas|fft|rand|solver|sparse|prim|wmma)|rccl
      |miopen)/[\w/-]+\.h(pp)?\W{0,3}( file not found|: No such file| not found)
    unless: 'comgr-|MIOpen\(HIP\)|\b(ls|cat|cp|stat): '
  - match: '\bthrust/[\w/]+\.h\W{0,3}( file not found|: No such file)'
    pack: rocm
steps:
  - use: rocm-devel-wheel
    when: {program: '!therock'}
  - kind: paths
    group: cure
    when: {rocm: '>=6', program: '!therock'}
    evidence: '[ ''"](hipblas|hipfft|hiprand|hipsparse|hipsolver|rocblas|rocfft|rocrand|rocsolver|rocsparse|rccl)\.h\b'
    finding: this code looks for a ROCm header where it was before ROCm 6
    text: >-
      Each library's headers are now in a folder of its name, such as `rccl/rccl.h`. Update the code's `#include`, or
      add that folder of `/opt/rocm/include` with `-I`.
    link: https://rocm.docs.amd.com/en/docs-5.7.0/understand/file_reorg.html
    example: "ROCm 6.2.0\n```\na.cpp:1:10: fatal error: \"rccl.h\" file not found\n```"
  - kind: install-package
    group: cure
    when: {program: '!therock', project: '!therock'}
    text: >-
      If the header is not under `/opt/rocm/include`, install the component's `-dev` or `-devel` package. If it is, set
      `ROCM_PATH=/opt/rocm` and add `-I/opt/rocm/include`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/post-install.html
labels: [build]
ask: [rocm, build_command]
sources:
  - https://github.com/ROCm/TheRock/issues/1894
  - https://github.com/ROCm/TheRock/issues/2152
  - https://github.com/ROCm/TheRock/issues/2452
  - https://github.com/ROCm/TheRock/issues/1837
  - https://github.com/ROCm/legacy-rocm-build/issues/4474
examples:
  match:
    - "torch/include/ATen/hip/Exceptions.h:5:10: fatal error: 'hipblas/hipblas.h' file not found"
    - 'main.cpp:1:10: fatal error: hip/hip_runtime_api.h: No such file or directory'
    - 'main.cpp:1:10: fatal error: rocsparse.h: Datei oder Verzeichnis nicht gefunden'
    - |
      complex.h:8:10: fatal error: 'thrust/complex.h' file not found
      1 error generated when compiling for gfx1030.
  no_match:
    - "main.cu:1:10: fatal error: 'cuda_runtime.h' file not found"
    - 'sort.cu:2:10: fatal error: thrust/sort.h: No such file or directory'
    - "/tmp/comgr-5f598f/include/miopen_rocrand.hpp:45:10: fatal error: 'rocrand/rocrand_xorwow.h' file not found"
