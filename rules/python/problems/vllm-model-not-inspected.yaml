format: 3
id: vllm-model-not-inspected
title: vLLM cannot import a model's code
area: install
finding: vLLM could not import the model's code, and this line only reports that
uncertain: true
signatures:
  - match: 'Model architectures \[\S+\] failed to be inspected'
    # With the subprocess's traceback in the report, that is what to answer.
    absent: 'Error raised in subprocess|Error in inspecting model architecture'
steps:
  - kind: diagnose
    asks: debug_output
    text: >-
      Post the traceback under "Error in inspecting model architecture", higher in the log. It usually names a missing or
      mismatched package, which installing vLLM in a new environment cures.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html#model-failed-to-be-inspected
labels: [install]
sources:
  - https://github.com/vllm-project/vllm/issues/13216
examples:
  match:
    - "ValueError: Model architectures ['LlamaForCausalLM'] failed to be inspected. Please check the logs for more details."
  no_match:
    - |
      RuntimeError: Error raised in subprocess:
      ValueError: Model architectures ['LlamaForCausalLM'] failed to be inspected. Please check the logs for more details.
