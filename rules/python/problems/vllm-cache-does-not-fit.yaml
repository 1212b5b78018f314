format: 3
id: vllm-cache-does-not-fit
title: vLLM has no room for its KV cache
area: runtime
finding: too little GPU memory is left for vLLM's KV cache
signatures:
  - match: 'Error: No available memory for the cache blocks|is larger than the maximum number of tokens that can be stored in KV cache|KV cache is needed, which is larger than the available'
  - match: 'Free memory on device \S* ?\(\S+ GiB\) on startup is less than desired'
steps:
  - kind: runtime-setting
    group: room
    mentions: 'on startup is less than desired'
    finding: something else already holds part of the GPU's memory
    text: >-
      `--gpu-memory-utilization` is a share of the whole GPU, not of what is free. Set it below free ÷ total from the
      message, or stop the other process.
    link: https://github.com/vllm-project/vllm/issues/20305
    example: Free memory on startup is less than desired
  - kind: runtime-setting
    group: room
    when: {program: '!sglang'}
    regression: false
    tried: 'kv.cache.dtype\W{1,3}fp8'
    text: >-
      Give the cache more room: raise `--gpu-memory-utilization` if nothing else uses the GPU, or halve the cache's size
      with `--kv-cache-dtype fp8` where the GPU supports it.
    link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
  - use: vllm-shorter-context
    regression: false
    absent: 'on startup is less than desired'
  - use: vllm-fewer-sequences
    regression: false
    absent: 'on startup is less than desired'
labels: [runtime]
sources:
  - https://github.com/vllm-project/vllm/issues/2248
  - https://github.com/vllm-project/vllm/issues/4588
examples:
  match:
    - 'ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.'
    - "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (16864)."
  no_match:
    - 'INFO GPU KV cache size: 412,336 tokens'
