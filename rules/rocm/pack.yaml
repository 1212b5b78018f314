format: 1
title: AMD GPUs and ROCm
applies:
  backend: amd
  facts: [gpu, rocm]
  mentions: '(?&amd-stack)|(?&amd-card)'
  ignoring: '(?&amd-look-alike)'
renamed: {ROCm/ROCm: ROCm/legacy-rocm-build}
inventory_fields: [rocminfo]
inventories: ['^HSA Agents']
question_groups:
  versions: [rocm, gpu]
auto_reply:
  - amdgpu-ids-missing
  - amdsmi-python-mismatch
  - build-hang
  - conda-libtinfo
  - container-missing-devices
  - cupy-rocm-incompatible
  - device-glibcxx-assertions
  - device-library-not-found
  - device-std-memcpy
  - forgotten-override
  - gpu-low-power-warning
  - gpu-support-question
  - hip-bf16-duplicate-symbols
  - hip-platform-undefined
  - hip-runtime-not-found
  - hip6-removed-fields
  - hipblas-api-change
  - hipcc-path-with-spaces
  - hipcc-perl-missing
  - install-needs-python-wheel
  - kfd-permission
  - libstdcxx-headers-missing
  - manifest-branch-missing
  - miopen-workspace-warning
  - msvc-cmath-clash
  - noinline-macro-clash
  - override-for-one-gpu
  - repo-out-of-sync
  - rocm-lld-libxml2
  - tensorflow-gpu-ignored
  - torch-distributed-missing
  - unlisted-system
  - unsupported-host
  - warp-mask-64-bit
  - warpsize-not-constexpr
  - wsl-gpu-unsupported
  - wsl-no-kfd
  - wsl-package-missing
  - wsl-smi-unsupported
  - xla-rocm-path
auto_reply_guessed: [build-hang, cupy-rocm-incompatible]
