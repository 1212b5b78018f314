format: 3
id: tensorflow-gpu-ignored
title: TensorFlow ignores a GPU that is not on its list
area: runtime
finding: TensorFlow skips GPUs that are not on its built-in list
signatures:
  - match: 'Ignoring visible gpu device.*with AMDGPU (version|ISA)'
    unless: 'device: [1-9].*gfx(1036|90c|1103)\.'
steps:
  - kind: framework-build
    mentions: 'gfx1030gfx1100'
    finding: a missing comma in TensorFlow's list of GPUs excludes gfx1030 and gfx1100
    text: The typo is in `tensorflow-rocm` 2.14. Install AMD's wheel or image for a later ROCm release.
    link: https://github.com/ROCm/tensorflow-upstream/issues/2410
    example: gfx1030gfx1100
  - use: override-rdna2
  - use: override-rdna3
  - kind: framework-build
    absent: 'gfx1030gfx1100'
    text: Use a `tensorflow-rocm` whose list includes your gfx target. Newer ones add recent cards and drop old ones.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2945
labels: [runtime]
ask: [framework]
sources:
  - https://github.com/ROCm/tensorflow-upstream/issues/2404
  - https://github.com/ROCm/tensorflow-upstream/issues/2488
examples:
  match:
    - 'gpu_device.cc:1990] Ignoring visible gpu device (device: 0, name: AMD Radeon RX 6600 XT, pci bus id: 0000:0c:00.0) with AMDGPU version : gfx1032. The supported AMDGPU versions are gfx1030, gfx900, gfx906, gfx908, gfx90a.'
  no_match:
    - 'gpu_device.cc:2306] Ignoring visible gpu device (device: 1, name: AMD Radeon Graphics, pci bus id: 0000:14:00.0) with AMDGPU version : gfx1036. The supported AMDGPU versions are gfx1030, gfx1100.'
    - 'gpu_device.cc:1657] Ignoring visible gpu device (device: 0, name: GeForce GT 730, pci bus id: 0000:01:00.0) with Cuda compute capability 3.0.'
