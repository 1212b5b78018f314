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
  - use: gpu-before-vega
  - kind: build-flags
    group: build
    when: {gpu: 'gfx90[06]', os: '!windows'}
    text: >-
      AMD's packages no longer include {gpu}. Build rocBLAS with `./install.sh -a {gpu}` and copy its
      Tensile files into `/opt/rocm/lib/rocblas/library`, or go back to a release that has them.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4625
  - use: override-rdna2
    when: {gpu: 'gfx103[1245]'}
  - use: override-rdna3
  - kind: set-override
    when: {gpu: gfx1036, gpu_kind: '!discrete', hsa_override: '!.', os: '!windows'}
    text: Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0` to borrow the gfx1030 kernels. AMD does not support this.
    link: https://github.com/ROCm/Tensile/issues/1907
  - use: override-780m
  - use: override-vega-apu
  - use: gpu-listed-later
  - use: gpu-not-listed
    when: {gpu: '!gfx90[06]'}
  - use: gpu-outside-tables
    when: {gpu: '!gfx90[06]'}
  - use: therock-build
    when: {gpu_support: '!listed'}
  - use: therock-sdk
  - kind: paths
    group: build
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
