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
    mentions: &ort ['onnxruntime', 'composable_kernel']
    when: {gpu: gfx}
    finding: &attention the build is probably not stuck, but compiling Composable Kernel's attention kernels very slowly
    text: Each is compiled for every GPU target. Build for yours alone by adding `--cmake_extra_defines CMAKE_HIP_ARCHITECTURES={gpu}`.
    link: https://github.com/microsoft/onnxruntime/issues/25596
    tried: 'CMAKE_HIP_ARCHITECTURES=\W?gfx\w+\W?(\s|$)'
  - kind: build-flags
    group: targets
    mentions: *ort
    finding: *attention
    text: Each is compiled for every GPU target. Name only the one that `rocminfo` shows in `--cmake_extra_defines CMAKE_HIP_ARCHITECTURES=`.
    link: https://github.com/microsoft/onnxruntime/issues/25596
    tried: 'CMAKE_HIP_ARCHITECTURES=\W?gfx\w+\W?(\s|$)'
  - kind: build-flags
    group: targets
    mentions: &tensile 'Tensile ?Create|Writing Kernels|Loading Logics|logic files|\b(rocblas|hipblaslt)\W{0,2} (build|compil|install)'
    when: {gpu: gfx}
    finding: &generating the build is probably not stuck, but generating Tensile kernels, which can be silent for hours
    text: All GPU targets are built by default. Name only your own, with `./install.sh -a {gpu}` or `-DGPU_TARGETS={gpu}` (`AMDGPU_TARGETS` in older releases).
    link: https://github.com/ROCm/Tensile/issues/1128
    tried: &one_target '(GPU_TARGETS=|GPU_ARCHS=| -a |--architecture[= ])\W?gfx\w+\W?(\s|$)'
  - kind: build-flags
    group: targets
    mentions: *tensile
    finding: *generating
    text: All GPU targets are built by default. Pass only the one that `rocminfo` shows to `./install.sh -a`, or in `GPU_TARGETS`.
    link: https://github.com/ROCm/Tensile/issues/1128
    tried: *one_target
  - kind: build-flags
    group: targets
    mentions: 'Linking CXX shared library librccl'
    finding: the build is probably not stuck, but linking RCCL's device code, which can be silent for hours
    text: That step is repeated for every GPU target, so put only the ones you need in `GPU_TARGETS`.
    link: https://github.com/ROCm/rccl/issues/2055
    tried: *one_target
  - kind: build-flags
    group: targets
    when: {gpu: gfx}
    text: Thousands of kernels are compiled for every GPU target. Build for yours alone, with `-DGPU_TARGETS={gpu}`, and only the parts that you need.
    link: https://github.com/ROCm/composable_kernel/issues/2076
    tried: *one_target
  - kind: build-flags
    group: targets
    text: Thousands of kernels are compiled for every GPU target. Put only your own in `GPU_TARGETS`, and build only the parts that you need.
    link: https://github.com/ROCm/composable_kernel/issues/2076
    tried: *one_target
  - kind: build-flags
    mentions: *ort
    text: Or leave these kernels out with `--cmake_extra_defines onnxruntime_USE_COMPOSABLE_KERNEL=OFF` (not confirmed as a cure).
    link: https://github.com/microsoft/onnxruntime/issues/25596
    tried: 'USE_COMPOSABLE_KERNEL=OFF'
  - kind: diagnose
    text: To tell slow from stuck, run `find . -name '*.o' -mmin -30 | wc -l` in the build folder. Anything above 0 is progress, even while the percentage stands still.
labels: [build]
ask: [build_command]
sources:
  - https://github.com/microsoft/onnxruntime/issues/25596
  - https://github.com/ROCm/composable_kernel/issues/2076
  - https://github.com/rocm-arch/rocm-arch/issues/686
  - https://github.com/ROCm/Tensile/issues/1128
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
