format: 3
id: gpu-arch-not-detected
title: The build cannot detect a GPU to compile for
area: build
finding: the build tried to detect your GPU's architecture and found none
signatures:
  - match: 'Failed to find a default HIP architecture'
    absent: 'file not found|cannot find ROCm|cannot open shared object'  # CMake also says this when the compiler is broken
  - match: 'error: cannot determine (amdgcn|AMDGPU|hip) architecture'
  - match: 'No GPU arch specified for ROCm build'
steps:
  - kind: build-flags
    text: >-
      Name the target, so that no GPU is needed at build time: `-DCMAKE_HIP_ARCHITECTURES={gpu|<gfx name>}` for CMake,
      or the same in `PYTORCH_ROCM_ARCH` or `--offload-arch`.
    link: https://github.com/openucx/ucc/issues/969
labels: [build]
ask: [build_command, gpu]
sources:
  - https://github.com/ROCm/TheRock/pull/7842
  - https://github.com/huggingface/kernel-builder/issues/142
  - https://github.com/ROCm/legacy-rocm-build/issues/1843
examples:
  match:
    - |
      CMake Error at /usr/share/cmake/Modules/CMakeDetermineHIPCompiler.cmake:326 (message):
        Failed to find a default HIP architecture.
    - "clang: error: cannot determine amdgcn architecture: /opt/rocm/lib/llvm/bin/amdgpu-arch: ; consider passing it via '--offload-arch'"
  no_match:
    - 'Failed to detect a default CUDA architecture.'
    - '   GPU_TARGETS was not set, and system GPU detection was unsuccsesful.'
    - |
      cuda_wrappers/cmath:27:15: fatal error: 'cmath' file not found
      Failed to find a default HIP architecture.
