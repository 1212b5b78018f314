format: 3
id: cuda-out-of-memory
title: The NVIDIA GPU runs out of memory
area: runtime
finding: the GPU ran out of memory
uncertain: true
signatures:
  - match: 'CUDA out of memory\. Tried to|CUDA (error|failure)( 2)?( at \S+)?: out of memory|cudaMalloc failed: out of memory|OutOfMemoryError: (Allocation on device|CUDA out of memory|Out of memory allocating)'
    when: {backend: '!amd'}
    # Memory that grows from run to run is the program's fault.
    absent: '(?&title)\b(leak|reload|not (freed|released))'
steps:
  - kind: diagnose
    group: room
    finding: the GPU ran out of memory, much of which this program does not seem to hold
    text: >-
      By the message's figures, about {memory_of_others} is held outside PyTorch here. Look in `nvidia-smi` for another
      process on this GPU, and stop it or choose a free GPU with `CUDA_VISIBLE_DEVICES`.
    example: 'out of memory. Tried to allocate 2 MiB (GPU 0; 24 GiB total capacity; 1 MiB free; 2 GiB reserved in total)'
  - kind: smaller-load
    group: room
    when: {program: vllm}
    regression: false
    mentions: 'in create_weights'
    finding: the GPU ran out of memory while the weights were still loading
    text: >-
      Context and cache settings cannot help at that stage. Take a smaller or quantised model, or more GPUs in
      `--tensor-parallel-size`.
    link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
    example: vLLM fails in create_weights
  - use: vllm-shorter-context
    group: room
    regression: false
  - use: vllm-fewer-sequences
    regression: false
    when: {memory_of_others: '!.'}
    absent: 'in create_weights'
  - use: ollama-shorter-context
  - use: ggml-shorter-context
  - kind: smaller-load
    when: {program: 'llama\.cpp'}
    regression: false
    tried: ['(-ub|--ubatch-size) \d', '(?&tunes-ggml)']
    text: Keep some layers on the CPU with a lower `-ngl`, and shrink the compute buffer with `-ub 128`.
    link: https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
    example: With llama.cpp
  - kind: smaller-load
    when: {program: comfyui}
    regression: false
    tried: '--(novram|reserve-vram)'
    text: >-
      Start ComfyUI with `--reserve-vram 2 --disable-smart-memory`, and lower the resolution or batch size. If decoding
      fails, use VAE Decode (Tiled).
    link: https://github.com/Comfy-Org/ComfyUI/blob/master/comfy/cli_args.py
    example: With ComfyUI
labels: [runtime]
sources:
  - https://github.com/ollama/ollama/issues/8471
  - https://github.com/ollama/ollama/issues/1952
  - https://github.com/vllm-project/vllm/issues/2338
  - https://github.com/ggml-org/llama.cpp/issues/7366
examples:
  match:
    - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 214.00 MiB.'
    - 'ggml_backend_cuda_buffer_type_alloc_buffer: allocating 2508.00 MiB on device 0: cudaMalloc failed: out of memory'
  no_match:
    - 'INFO If you are running out of memory, consider decreasing `gpu_memory_utilization` or enforcing eager mode.'
    - |
      Radeon RX 7900 XTX, ROCm 6.2
      allocating 2508.00 MiB on device 0: cudaMalloc failed: out of memory
