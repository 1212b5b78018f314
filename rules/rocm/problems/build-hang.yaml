format: 3
id: build-hang
title: Build appears stuck for hours in heavy kernel compiles
area: build
finding: the build is probably not stuck, but compiling GPU kernels very slowly
# No tool prints an error here. The classifier recognises the description (models/examples/problems); this is for
# reports where only the last line of output names the slow component.
signatures:
  - match: 'Building HIP object .*(composable_kernel|ck_tile|_instance)|Writing Kernels|Loading Logics|Linking CXX .{0,20}librccl'
    needs: '\b(stuck|hangs?|hanging|hours|overnight|forever)\b'
    absent: 'Killed signal|: Killed|GPU Hang|Memory access fault|\berror: |CMake Error|Error \d|Traceback|\btests? (hang|take)'
    hedged: true
steps:
  - kind: build-flags
    group: targets
    mentions: ['onnxruntime', 'composable_kernel']
    tried: 'CMAKE_HIP_ARCHITECTURES=\W?gfx\w+\W?(\s|$)'
    finding: the build is probably not stuck, but compiling Composable Kernel's attention kernels very slowly
    text: >-
      Each is compiled for every GPU target. Build for yours alone by adding `--cmake_extra_defines
      CMAKE_HIP_ARCHITECTURES={gpu|<gfx name>}`.
    link: https://github.com/microsoft/onnxruntime/issues/25596
    example: onnxruntime is stuck in composable_kernel
  - kind: build-flags
    group: targets
    mentions: 'Tensile ?Create|Writing Kernels|Loading Logics|logic files|\b(rocblas|hipblaslt)\W{0,2} (build|compil|install)'
    tried: '(GPU_TARGETS=|GPU_ARCHS=| -a |--architecture[= ])\W?gfx\w+\W?(\s|$)'
    finding: the build is probably not stuck, but generating Tensile kernels, which can be silent for hours
    text: >-
      All GPU targets are built by default. Name only your own, with `./install.sh -a {gpu|<gfx name>}` or
      `-DGPU_TARGETS={gpu|<gfx name>}` (`AMDGPU_TARGETS` in older releases).
    link: https://github.com/ROCm/Tensile/issues/1128
    example: It stops after Loading Logics
  - kind: build-flags
    group: targets
    tried: '(GPU_TARGETS=|GPU_ARCHS=| -a |--architecture[= ])\W?gfx\w+\W?(\s|$)'
    text: >-
      Thousands of kernels are compiled for every GPU target. Build for yours alone, with `-DGPU_TARGETS={gpu|<gfx
      name>}`, and only the parts that you need.
    link: https://github.com/ROCm/composable_kernel/issues/2076
  - kind: build-flags
    mentions: ['onnxruntime', 'composable_kernel']
    tried: 'USE_COMPOSABLE_KERNEL=OFF'
    text: >-
      Or leave these kernels out with `--cmake_extra_defines onnxruntime_USE_COMPOSABLE_KERNEL=OFF` (not confirmed as a
      cure).
    link: https://github.com/microsoft/onnxruntime/issues/25596
    example: onnxruntime is stuck in composable_kernel
  - kind: diagnose
    text: >-
      To tell slow from stuck, run `find . -name '*.o' -mmin -30 | wc -l` in the build folder. Anything above 0 is
      progress, even while the percentage stands still.
labels: [build]
ask: [build_command]
sources:
  - https://github.com/rocm-arch/rocm-arch/issues/686
  - https://github.com/ROCm/rocBLAS/issues/468
examples:
  match:
    - |
      The ROCm build has been stuck since this morning.
      ```
      [ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/fmha_fwd_d32_fp16.cpp.o
      ```
    - |
      ./install.sh -d, left it overnight, still at the same place this morning.
      ```
      Loading Logics...: Launching 16 threads for 712 tasks...
      ```
  no_match:
    - '[ 61%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/fmha_fwd_d32_fp16.cpp.o'
    - On ROCm 7, torch.compile hangs when the CK backend is on.
