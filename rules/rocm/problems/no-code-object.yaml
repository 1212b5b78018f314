format: 3
id: no-code-object
title: Binary has no kernels for this GPU architecture
area: runtime
finding: this program or library was not built for your GPU's architecture
signatures:
  - match: 'hipErrorNoBinaryForGpu|HIP_ERROR_NoBinaryForGpu|Unable to find code object for all current devices|find binary for current devices'
  - match: 'hipErrorInvalidDeviceFunction|hipErrorInvalidKernelFile|No compatible code objects found for|No device code available for (function|agent)'
  - match: '(HIP|ROCm) (error|failure).{0,40}(invalid device function|kernel image is invalid|no kernel image is available|invalid kernel file)'
  - match: 'invalid device function|invalid kernel file|device kernel image is invalid|no kernel image is available for execution'
    absent: 'nvidia-smi|geforce|\brtx ?\d|\+cu1\d\d|\bsm_\d\d\b.*not compatible'
    pack: rocm
outranks: [hsa-invalid-isa]
steps:
  - use: forgotten-override
  - use: vllm-radeon-image
    group: support
  - use: instinct-image
  - use: gpu-before-vega
  - use: override-rdna2
  - use: override-rdna3
  - use: override-780m
  - use: override-vega-apu
  - use: hide-integrated-gpu
  - kind: build-flags
    group: rebuild
    when: {os: windows, platform: '!wsl'}
    mentions: 'visual studio|hipcc|\.vcxproj'
    text: Add {gpu} to the project's offload architectures (`--offload-arch={gpu}`) and rebuild.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5128
  - use: rebuild-for-gpu
    mentions: 'cmake +(-|\.)|hipcc +\S*[-.]|docker build|GPU_TARGETS|HIP_ARCHITECTURES'
    when: {framework: '!comfyui'}
    absent: 'pip3? install.{0,80}torch|setup\.py'
  - kind: build-flags
    group: rebuild
    when: {gpu_support: '!unlisted'}
    mentions: 'setup\.py|pip3? install.{0,30} (-e|\.)|PYTORCH_ROCM_ARCH|from source'
    text: Rebuild PyTorch or the extension that fails from a clean tree, with `PYTORCH_ROCM_ARCH={gpu}`.
    verify: '`torch.cuda.get_arch_list()` then includes {gpu}.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/4208
  - use: therock-build
    group: rebuild
    when: {gpu_support: '!listed'}
    text: In a fresh virtual environment, install TheRock's PyTorch, which is built for {gpu}.
    verify: '`torch.cuda.get_arch_list()` then includes {gpu}.'
  - kind: framework-build
    group: rebuild
    when: {framework: 'pytorch|comfyui', gpu: '!gfx80'}
    text: >-
      Install a PyTorch wheel whose `torch.cuda.get_arch_list()` includes {gpu}. If yours does, rebuild the extension
      that fails with `PYTORCH_ROCM_ARCH={gpu}`.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  - kind: unset-override
    when: {hsa_override: '.', gpu: 'gfx(103[1-6]|110[123])'}
    text: With the override, the build must have the target that it names. It is safer to unset it, and use a build made for {gpu}.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4516
  - use: rebuild-for-gpu
    when: {gpu: '!gfx80', framework: '!tensorflow|jax|ollama|comfyui|blender'}  # few people build these themselves
  - use: gpu-listed-later
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
    when: {gpu: '!gfx103[1245]|gfx110[12]'}
  - use: gpu-outside-tables
  - use: unnamed-integrated-gpu
    when: {gpu_support: '!unlisted'}
  - use: needless-override
  - kind: build-flags
    when: {gpu: '!gfx'}
    text: >-
      Use a build that includes the gfx name which `rocminfo` prints for your card, or compile one with that name in
      `GPU_TARGETS`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5213
labels: [runtime]
ask: [gpu, rocm, framework]
sources:
  - https://github.com/ROCm/TheRock/issues/1184
  - https://github.com/ROCm/legacy-rocm-build/issues/3923
  - https://github.com/ROCm/legacy-rocm-build/issues/4468
  - https://github.com/ROCm/legacy-rocm-build/issues/5104
  - https://github.com/ROCm/legacy-rocm-build/issues/3040
  - https://github.com/ROCm/rocm-systems/pull/5686
examples:
  match:
    - '"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!"'
    - 'RuntimeError: HIP error: invalid device function'
    - |
      ggml_init_cublas: found 1 ROCm devices:
      CUDA error 98 at ggml-cuda.cu:6246: invalid device function
  no_match:
    - 'RuntimeError: CUDA error: invalid device function'
    - 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
