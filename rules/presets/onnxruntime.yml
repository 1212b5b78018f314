# microsoft/onnxruntime: `build`, and a label for each execution provider.
labels:
  map:
    install: build
    runtime: null
    rocm:*: ep:ROCm
    gpu:*: null
