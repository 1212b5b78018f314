# Steps that problems share, with `use`.

vllm-shorter-context:
  kind: smaller-load
  when: {program: vllm}
  tried: '-max[-_]model[-_]len\W{1,4}[\d$]|max_model_len ?= ?\d|(shorter|smaller|lower\w*|reduc\w+) (the )?(context|max.model.len)'
  text: >-
    vLLM plans for the model's full context length. If your prompts are shorter, lower `--max-model-len`
    (`max_model_len=` in Python).
  link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html#context-length-and-batch-size
  example: With vLLM

vllm-fewer-sequences:
  kind: runtime-setting
  when: {program: vllm}
  tried: '-max[-_]num[-_]seqs\b|max_num_seqs ?= ?\d\d?\b|--enforce[-_]eager|enforce_eager=True'
  text: >-
    Free working memory with `--max-num-seqs 16`, and with `--enforce-eager`, which does without CUDA graphs at some
    cost in speed.
  link: https://docs.vllm.ai/en/latest/configuration/conserving_memory.html#reduce-cuda-graphs
  example: With vLLM
