format: 3
id: model-newer-than-runtime
title: The runtime does not know this kind of model
area: runtime
finding: this version does not know the model's architecture or format version
signatures:
  - match: 'unknown (model architecture|pre-tokenizer type): \W\w[\w.-]*'
  - match: 'Unsupported model IR version: \d+, max supported|Current official support for domain ai\.onnx is till opset'
  - match: 'has model type \S+ but Transformers does not recognize this architecture'
steps:
  - kind: framework-build
    group: version
    mentions: 'Unsupported model IR version|is till opset'
    tried: '\.ir_version ?='
    text: >-
      Upgrade ONNX Runtime, or export the model again with an older `onnx`. Often it is enough to set `model.ir_version`
      to the maximum in the error and save it.
    link: https://github.com/microsoft/onnxruntime/issues/23602
    example: 'Unsupported model IR version: 11'
  - kind: framework-build
    group: version
    when: {program: '!vllm|sglang'}
    mentions: 'Transformers does not recognize'
    tried: 'install (-U|--upgrade) transformers\s*$'
    text: >-
      Run `pip install -U transformers`. The model's `config.json` names the `transformers_version` that it was saved
      with.
    link: https://github.com/huggingface/transformers/blob/main/docs/source/en/troubleshooting.md#importerror
    example: Transformers does not recognize this architecture
  - kind: framework-build
    group: version
    regression: false
    mentions: 'unknown (model architecture|pre-tokenizer)'
    absent: 'architecture: \Wclip'
    text: >-
      Update to the newest release, including any copy bundled in a binding or container image, and restart the server.
      If that fails too, the model is not supported yet.
    link: https://github.com/ollama/ollama/issues/16014
    example: 'unknown model architecture: ''zeta'''
labels: [runtime]
sources:
  - https://github.com/ollama/ollama/issues/10454
  - https://github.com/microsoft/onnxruntime/issues/20559
  - https://github.com/vllm-project/vllm/issues/14696
examples:
  match:
    - "llama_model_load: error loading model: error loading model architecture: unknown model architecture: 'qwen3'"
    - 'onnxruntime::Model::Model Unsupported model IR version: 10, max supported IR version: 9'
  no_match:
    - 'error loading model: done_getting_tensors: wrong number of tensors; expected 323, got 291'
