format: 3
id: model-file-not-found
title: The model's path leads to no file
area: runtime
finding: there is no model file at the path given
signatures:
  - match: '(error loading model|llama_model_load|gguf_init_from_file\w*): failed to open \S+'
    unless: 'Permission denied|Too many open'
  - match: 'ValueError: Model path does not exist|NO_SUCHFILE : Load model from .{1,300} failed'
steps:
  - kind: paths
    text: >-
      Models are downloaded separately, and a relative path starts at the current folder. Pass the file's absolute path; in a
      container, the path inside the mounted volume.
    link: https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
labels: [runtime]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/1589
  - https://github.com/ggml-org/llama.cpp/issues/46
  - https://github.com/ggml-org/llama.cpp/issues/5236
examples:
  match:
    - 'error loading model: failed to open models/7B/ggml-model.bin: No such file or directory'
  no_match:
    - 'error loading model: failed to open models/7B/ggml-model.bin: Permission denied'
