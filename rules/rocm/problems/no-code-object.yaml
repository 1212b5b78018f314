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
  - kind: install-package
    group: rebuild
    when: {program: 'pytorch|comfyui', rocm: '>=7.14'}
    tried: 'device-gfx\d'
    text: >-
      AMD's newer wheels keep each GPU's kernels in a package of their own. If `pip list` shows no
      `amd-torch-device-{gpu}`, install `"torch[device-{gpu}]"` from the same index.
    link: https://github.com/ROCm/TheRock/issues/7839
    example: PyTorch, RX 9070 XT, ROCm 10.0.0
  - use: override-rdna2
  - use: override-rdna3
  - use: override-780m
  - use: override-vega-apu
  - use: hide-integrated-gpu
  - use: rebuild-for-gpu
    when: {program: '!comfyui'}
    mentions: 'cmake +(-|\.)|GPU_TARGETS|HIP_ARCHITECTURES'
    example: "RX 7900 XTX\n```\ncmake -B build\n```"
  - use: therock-build
    group: rebuild
    when: {gpu_support: '!listed'}
    example: PyTorch on an RX 5700 XT, ROCm 6.4.1
  - kind: framework-build
    group: rebuild
    when: {program: 'pytorch|comfyui', gpu: '!gfx80'}
    text: >-
      Install a PyTorch wheel whose `torch.cuda.get_arch_list()` includes {gpu}. If yours does, rebuild the extension
      that fails with `PYTORCH_ROCM_ARCH={gpu}`.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
    example: PyTorch on an RX 7900 XTX
  - kind: unset-override
    when: {hsa_override: '.', gpu: 'gfx(103[1-6]|110[123])'}
    text: >-
      With the override, the build must have the target that it names. It is safer to unset it, and use a build made for
      {gpu}.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4516
    example: RX 6700 XT with HSA_OVERRIDE_GFX_VERSION=10.3.0
  - use: rebuild-for-gpu
    when: {gpu: '!gfx80', program: '!tensorflow|jax|ollama|blender|vllm|sglang'}
  - use: gpu-listed-later
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
    when: {gpu: '!gfx103[1245]|gfx110[12]'}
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
