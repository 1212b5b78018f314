format: 3
id: ort-cuda-provider-not-loaded
title: ONNX Runtime cannot load its CUDA provider
area: install
finding: a library that ONNX Runtime's CUDA provider depends on is missing, or of another major version
signatures:
  - match: 'LoadLibrary failed with error 12[67].{0,300}onnxruntime_providers_(cuda|tensorrt)|Error loading .{0,300}onnxruntime_providers_(cuda|tensorrt)\.dll. which depends on'
  - match: 'Failed to load library \S*onnxruntime_providers_(cuda|tensorrt)\.so with error: lib\S+ cannot open'
  - match: 'Failed to create CUDAExecutionProvider\. (Require|Please)|CUDA_PATH is set but CUDA wasn.?t able to be loaded'
outranks: [cuda-library-missing, shared-library-not-found, dll-load-failed, ort-cpu-package-installed]
steps:
  - kind: install-package
    group: versions
    mentions: 'libnvinfer\S*: cannot open|depends on .nvinfer|error 126.{0,300}providers_tensorrt'
    finding: ONNX Runtime's TensorRT provider cannot find TensorRT
    text: >-
      Install TensorRT and put its `lib` folder on the library path, or leave `TensorrtExecutionProvider` out of
      `providers`.
    link: https://onnxruntime.ai/docs/build/eps.html
    example: 'libnvinfer.so.10: cannot open'
  - kind: paired-release
    group: versions
    text: >-
      Match the major versions of CUDA and cuDNN to the linked table: the default package changed both at 1.19. Their
      library folders must be on the library path.
    link: https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider#requirements
labels: [install]
sources:
  - https://onnxruntime.ai/docs/execution-providers/CUDA-ExecutionProvider
  - https://github.com/microsoft/onnxruntime/issues/21769
  - https://github.com/microsoft/onnxruntime/issues/20049
  - https://github.com/microsoft/onnxruntime/issues/21501
examples:
  match:
    - '[ONNXRuntimeError] : 1 : FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\app\onnxruntime_providers_cuda.dll"'
    - 'FAIL : Failed to load library libonnxruntime_providers_cuda.so with error: libcublasLt.so.11: cannot open shared object file'
  no_match:
    - 'FAIL : LoadLibrary failed with error 126 "" when trying to load "C:\app\onnxruntime_providers_openvino.dll"'
