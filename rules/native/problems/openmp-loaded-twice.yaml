format: 3
id: openmp-loaded-twice
title: Two OpenMP runtimes in one process
area: runtime
finding: two libraries each brought their own OpenMP runtime
signatures:
  - match: 'OMP: Error #15: Initializing lib\S+'
steps:
  - kind: reinstall
    mentions: 'python|conda|\.py\b'
    tried: 'nomkl'
    text: >-
      This often comes of mixing conda's MKL builds with pip's wheels. Take all packages from pip in a new environment,
      or run `conda install nomkl`. `KMP_DUPLICATE_LIB_OK` only hides it.
    link: https://github.com/dmlc/xgboost/issues/1715
    example: In Python
labels: [runtime]
sources:
  - https://github.com/HiLab-git/MIDeepSeg/issues/4
  - https://github.com/LCA-ActivityBrowser/activity-browser/issues/824
examples:
  match:
    - 'OMP: Error #15: Initializing libiomp5md.dll, but found libiomp5md.dll already initialized.'
  no_match:
    - 'OMP: Info #276: omp_set_nested routine deprecated'
