format: 3
id: apu-memory-limit
title: ROCm sees only part of an APU's memory
area: runtime
finding: ROCm can use only part of this APU's shared memory
# It prints no error: the classifier recognises it (models/examples/problems).
steps:
  - use: apu-oem-kernel
  - use: apu-fixed-kernel
  - use: apu-shared-memory
labels: [runtime]
ask: [kernel, gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6022
  - https://github.com/ROCm/legacy-rocm-build/issues/5444
  - https://github.com/ROCm/legacy-rocm-build/issues/5731
  - https://github.com/ROCm/legacy-rocm-build/issues/6050
  - https://github.com/ROCm/TheRock/issues/4645
examples:
  no_match:
    - 'My Strix Halo has 128 GB of unified memory, and rocminfo shows a pool of 110 GB.'
