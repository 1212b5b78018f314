format: 3
id: model-file-unreadable
title: A model file is damaged or in another format
area: runtime
finding: the model file is incomplete, or not in a format that this program reads
signatures:
  - match: 'invalid magic characters|gguf_init\w*: invalid magic|invalid model file .{0,200}(bad magic|too old)|unknown \(magic, version\) combination|Error: invalid file magic'
    needs: 'gguf|ggml|llama'
  - match: 'data is not within the file bounds|unknown tensor \W{2} in model file|error loading model: unexpectedly reached end of file'
  - match: 'Error while deserializing header: (HeaderToo|MetadataIncomplete|InvalidHeader|header too|incomplete metadata|invalid JSON)'
  - match: 'PytorchStreamReader failed reading (zip archive|file)|INVALID_PROTOBUF : .{0,300}Protobuf parsing failed'
  - match: 'UnpicklingError: invalid load key'  # anything can be pickled, so a model must be what is loaded
    needs: 'torch\.load\(|torch[\\/]serialization\.py|\.(ckpt|pth?)\b'
steps:
  - kind: model-file
    group: file
    mentions: 'bad magic|too old, regenerate|magic characters:? \W?(tjgg|lmgg|fmgg)|magic number 67676|unknown \(magic, version'
    finding: the model file is in another version of the GGML format than this build reads
    text: >-
      Current builds read only GGUF. Download the model as `.gguf`, or convert the original weights with
      `convert_hf_to_gguf.py` from the same checkout.
    link: https://github.com/ggml-org/llama.cpp/issues/3905
    example: invalid model file (bad magic)
  - use: download-again
    group: file
labels: [runtime]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/662
  - https://github.com/Comfy-Org/ComfyUI/issues/6744
  - https://github.com/microsoft/OmniParser/issues/34
  - https://github.com/ggml-org/llama.cpp/issues/110
examples:
  match:
    - "gguf_init_from_file: invalid magic characters 'tjgg'"
    - 'safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge'
  no_match:
    - "error loading model: check_tensor_dims: tensor 'blk.0.ffn_gate_exps.weight' has wrong shape"
    - 'RuntimeError: Invalid magic number; corrupt file?'
