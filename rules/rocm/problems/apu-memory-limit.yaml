format: 3
id: apu-memory-limit
title: ROCm sees only part of an APU's memory
area: runtime
finding: ROCm can use only part of this APU's shared memory
# It prints no error: the classifier recognises it (models/examples/problems).
steps:
  - kind: newer-rocm
    when: {platform: wsl}
    text: Update `librocdxg`, which now uses the dedicated memory. Older versions follow `memory=` in `.wslconfig`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6022
  - kind: kernel
    group: kernel
    when: {kernel: '<6.15', platform: '!wsl', os: '!ubuntu 24'}
    text: Use Linux 6.18.4 or later. Older kernels can offer ROCm only a small pool, whatever the BIOS reserves.
    link: https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst
  - use: apu-oem-kernel
  - use: apu-remove-dkms
  - use: apu-shared-memory
  - use: gpu-listed-later
  - use: older-apu
labels: [runtime]
ask: [kernel, gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5444
  - https://github.com/ROCm/legacy-rocm-build/issues/5731
  - https://github.com/ROCm/legacy-rocm-build/issues/6022
  - https://github.com/ROCm/legacy-rocm-build/issues/6050
  - https://github.com/ROCm/TheRock/issues/4645
examples:
  no_match:
    - 'My Strix Halo has 128 GB of unified memory, and rocminfo shows a pool of 110 GB.'
