format: 3
id: hip-out-of-memory
title: GPU out of memory
area: runtime
finding: the GPU ran out of memory
signatures:
  - match: 'HIP out of memory|HIP_ERROR_OutOfMemory|hipErrorOutOfMemory|hipErrorMemoryAllocation'
    unless: '#define|\bcase hipError|[=!?]=? ?hipError\w+ ?[:;)|&]|return hipError'
  - match: |
      (HIP|ROCm) (error|failure)\b.{0,12}out of memory
      |hipMalloc\w*(\(.*\))? (failed|returned).{0,20}out of memory|(failed|unable) to allocate ROCm\d+ buffer
  - match: 'cudaMalloc failed: out of memory|CUDA (error: )?out of memory|torch\.(cuda\.)?OutOfMemoryError'
    absent: 'CUDA\d buffer|nvidia-smi|geforce|\brtx ?\d|\+cu1\d\d'
    pack: rocm
  - match: 'OOM when allocating tensor.{0,200}device:GPU|RESOURCE_EXHAUSTED: Out of memory while trying to allocate'
    absent: '(?&nvidia-card)'
    pack: rocm
steps:
  - use: apu-shared-memory
    regression: false
  - kind: diagnose
    group: cure
    when: {gpu_kind: '!integrated', os: '!windows'}
    finding: the GPU ran out of memory, much of which this program does not seem to hold
    text: >-
      By the message's figures, about {memory_of_others} is held outside PyTorch here. Look in `amd-smi process` for
      another process on this GPU.
    example: 'out of memory. Tried to allocate 2 MiB (GPU 0; 24 GiB total capacity; 1 MiB free; 2 GiB reserved in total)'
  - use: ollama-shorter-context
    group: cure
  - kind: smaller-load
    group: cure
    when: {program: 'llama\.cpp'}
    regression: false
    text: >-
      The context needs VRAM as well as the weights. Use a shorter one (`-c 4096`), or offload fewer layers (`-ngl`).
    link: https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
    example: With llama.cpp
  - kind: runtime-setting
    group: cure
    when: {program: comfyui}
    tried: 'disable-smart-memory|use-pytorch-cross-attention|\btiled'
    text: Start ComfyUI with `--use-pytorch-cross-attention --disable-smart-memory`, and decode with the tiled VAE node.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4846
    example: With ComfyUI
  - kind: smaller-load
    group: cure
    when: {program: vllm}
    text: Lower `--max-model-len` or `--gpu-memory-utilization`.
    verify: '`amd-smi process` shows what else holds VRAM.'
    link: https://github.com/vllm-project/vllm/blob/main/docs/configuration/conserving_memory.md
    example: With vLLM
  - kind: smaller-load
    group: cure
    when: {program: '!comfyui|ollama'}
    regression: false
    absent: 'leak'
    text: Use a smaller batch or model, and check with `amd-smi process` that nothing else holds VRAM.
labels: [runtime]
ask: [gpu, log]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5902
  - https://github.com/ROCm/legacy-rocm-build/issues/5347
  - https://github.com/ROCm/legacy-rocm-build/issues/5882
  - https://github.com/ROCm/legacy-rocm-build/issues/5444
examples:
  match:
    - 'torch.OutOfMemoryError: HIP out of memory. Tried to allocate 6.00 GiB. GPU 0 has a total capacity of 15.92 GiB of which 1.20 GiB is free.'
    - |
      ggml_backend_cuda_buffer_type_alloc_buffer: allocating 1670.58 MiB on device 0: cudaMalloc failed: out of memory
      alloc_tensor_range: failed to allocate ROCm0 buffer of size 1751730176
    - 'tensorflow-rocm: OOM when allocating tensor with shape[64,256,56,56] on /device:GPU:0 by allocator GPU_0_bfc'
  no_match:
    - 'CHECK(a == 0 ? hipErrorOutOfMemory : hipSuccess);'
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 6.00 GiB.'
    - 'Out of memory: Killed process 4410 (python3) total-vm:61203400kB'
    - 'I am thinking of buying a W7900 and don''t want to run out of VRAM.'
