format: 3
id: ort-cpu-package-installed
title: The imported ONNX Runtime has no CUDA provider
area: install
finding: the ONNX Runtime that Python imports is a build without CUDA
signatures:
  - match: 'provider \W{1,3}(CUDA|Tensorrt)ExecutionProvider\W{1,3} is not in available provider'
    when: {backend: '!amd|apple|intel|cpu'}
    warning: true
steps:
  - kind: framework-build
    absent: 'build\.(sh|bat) '
    text: >-
      `onnxruntime` and `onnxruntime-gpu` overwrite each other's files, and other packages pull in the first. In a new
      environment, install only `onnxruntime-gpu`.
    verify: '`onnxruntime.get_available_providers()` then lists CUDA.'
    link: https://github.com/microsoft/onnxruntime/issues/7748
labels: [install]
sources:
  - https://github.com/microsoft/onnxruntime/issues/23736
  - https://github.com/microsoft/onnxruntime/issues/26996
examples:
  match:
    - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
  no_match:
    - "UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names."
