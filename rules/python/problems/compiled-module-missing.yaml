format: 3
id: compiled-module-missing
title: A package's compiled module is missing
area: install
finding: Python imports a copy of this package that lacks its compiled part
signatures:
  - match: 'ModuleNotFoundError: No module named \W(\w+\._C|flash_attn_2_cuda|onnxruntime\.capi)\W?\s*$'
    unless: 'named \Wtorch\.'
steps:
  - kind: supported-system
    group: cause
    mentions: ['named \Wvllm\._C', '\b[A-Z]:\\']
    finding: vLLM has no native Windows build, so pip installed it without its compiled part
    text: Install it inside WSL 2, or use its Docker image.
    link: https://github.com/vllm-project/vllm/issues/15286
    example: No module named 'vllm._C' in C:\work
  - kind: paths
    group: cause
    text: >-
      A source checkout in the current folder hides the installed package. Run from another folder, or compile the
      checkout with `pip install -e .`.
    verify: The traceback's paths show which copy is imported.
    link: https://github.com/vllm-project/vllm/issues/4229
labels: [install]
sources:
  - https://github.com/vllm-project/vllm/issues/1814
examples:
  match:
    - "ModuleNotFoundError: No module named 'vllm._C'"
  no_match:
    - "WARNING _custom_ops.py:14] Failed to import from vllm._C with ModuleNotFoundError(\"No module named 'vllm._C'\")"
