format: 3
id: cuda-in-forked-process
title: CUDA was started before a fork
area: runtime
finding: something used CUDA in the parent process before it forked its workers
signatures:
  - match: 'Error: Cannot re-initialize CUDA in forked subprocess'
    when: {backend: '!amd'}
steps:
  - kind: runtime-setting
    when: {program: vllm}
    tried: 'MULTIPROC_METHOD\W{1,6}spawn'
    text: Set `VLLM_WORKER_MULTIPROC_METHOD=spawn`, and in a script create the `LLM` under `if __name__ == "__main__":`.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html#python-multiprocessing
    example: With vLLM
  - kind: own-code
    group: spawn
    when: {program: vllm}
    text: Call nothing in `torch.cuda` before vLLM starts, and choose GPUs with `CUDA_VISIBLE_DEVICES`.
    link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html#tensor-parallelism-tp
    example: With vLLM
  - kind: own-code
    group: spawn
    text: >-
      Start the workers with `spawn` (`multiprocessing.set_start_method("spawn")` under `if __name__ == "__main__":`),
      or use no CUDA before they are forked; even asking whether it is available counts.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html#python-multiprocessing
labels: [runtime]
sources:
  - https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
  - https://github.com/vllm-project/vllm/issues/9469
  - https://github.com/vllm-project/vllm/issues/12754
examples:
  match:
    - "RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
  no_match:
    - 'WARNING CUDA was previously initialized. We must use the `spawn` multiprocessing start method.'
