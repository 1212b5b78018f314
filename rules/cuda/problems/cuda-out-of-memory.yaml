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
  - kind: smaller-load
    mentions: ['(?&uses-vllm)', 'in create_weights']
    regression: false
    finding: the GPU ran out of memory while the weights were still loading
    text: Context and cache settings cannot help at that stage. Take a smaller or quantised model, or more GPUs in `--tensor-parallel-size`.
    link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
  - use: vllm-shorter-context
    absent: 'in create_weights'
    regression: false
  - use: vllm-fewer-sequences
    absent: 'in create_weights'
    regression: false
  - use: ollama-shorter-context
  - kind: runtime-setting
    mentions: '(?&uses-ollama)'
    text: Ollama's estimate can fall short. Reserve room with `OLLAMA_GPU_OVERHEAD=1073741824` in the server's environment, or lower `num_gpu`.
    link: https://github.com/ollama/ollama/issues/8471
    tried: 'OLLAMA_GPU_OVERHEAD[=:] ?[1-9]'
  - use: ggml-shorter-context
  - kind: smaller-load
    mentions: '(?&uses-ggml)'
    absent: ['(?&uses-ollama)', '(?&uses-vllm)']
    regression: false
    text: Keep some layers on the CPU with a lower `-ngl`, and shrink the compute buffer with `-ub 128`.
    link: https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
    tried: ['(-ub|--ubatch-size) \d', '(?&tunes-ggml)', '(lower|reduc|decreas)\w+ (the )?(context|ctx|layers|-?ngl)']
  - kind: smaller-load
    mentions: '(?&uses-comfyui)'
    regression: false
    text: Start ComfyUI with `--reserve-vram 2 --disable-smart-memory`, and lower the resolution or batch size. If decoding fails, use VAE Decode (Tiled).
    link: https://github.com/Comfy-Org/ComfyUI/blob/master/comfy/cli_args.py
    tried: '--(novram|reserve-vram)'
  - kind: smaller-load
    mentions: 'loss\.backward|[Tt]rainer\.train'
    absent: '(?&uses-vllm)'
    regression: false
    text: Lower the batch size for each device, and make up for it with gradient accumulation.
    link: https://github.com/huggingface/transformers/blob/main/docs/source/en/troubleshooting.md#cuda-out-of-memory
    tried: 'batch.size\W{1,3}1\b'
labels: [runtime]
sources:
  - https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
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
