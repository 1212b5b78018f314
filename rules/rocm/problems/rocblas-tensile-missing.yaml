format: 3
id: rocblas-tensile-missing
title: rocBLAS has no Tensile library for this GPU
area: runtime
finding: rocBLAS has no kernel library for your GPU
signatures:
  - match: 'rocBLAS error: (Cannot read|Could not load).*TensileLibrary|TensileLibrary\.(dat|yaml): (Illegal seek|No such file)|Illegal seek for GPU arch'
    unless: 'rocblaslt|hipblaslt[/\\]library'
  - match: 'List of available TensileLibrary Files'
steps:
  - use: forgotten-override
  - use: hide-integrated-gpu
    mentions: 'for GPU arch ?: gfx(1036|90c|1103|1035)'
    example: "RX 6700 XT beside a gfx1036\n```\nrocBLAS error: No such file or directory for GPU arch : gfx1036\n```"
  - use: gpu-before-vega
  - use: override-rdna2
  - use: override-rdna3
  - use: override-780m
  - use: override-vega-apu
  - use: gpu-listed-later
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
  - kind: paths
    when: {gpu: '!gfx80'}
    text: >-
      Look in `rocblas/library` for files named after your gfx target. If they exist, point `ROCBLAS_TENSILE_LIBPATH` at
      that folder; if not, install a rocBLAS that includes the target.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4499
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4625
  - https://github.com/ROCm/legacy-rocm-build/issues/3059
  - https://github.com/ROCm/TheRock/issues/5179
  - https://github.com/ROCm/TheRock/issues/1184
examples:
  match:
    - 'rocBLAS error: Cannot read /opt/rocm-6.4.0/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx906'
  no_match:
    - 'rocblaslt error: Cannot read "TensileLibrary_lazy_gfx1201.dat": No such file or directory'
    - 'rocBLAS error: Could not initialize Tensile host: No devices found'
