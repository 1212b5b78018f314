format: 3
id: ort-provider-unavailable
title: ONNX Runtime's ROCm or MIGraphX provider is missing or will not load
area: runtime
finding: this ONNX Runtime cannot load its AMD execution provider
signatures:
  - match: 'provider .(ROCM|MIGraphX)ExecutionProvider. is not in available provider'
  - match: 'Failed to load library \S*onnxruntime_providers_(rocm|migraphx)|libonnxruntime_providers_(rocm|migraphx)\.so: (cannot open|undefined symbol)'
  - match: |
      Failed to create (ROCM|MIGraphX)ExecutionProvider
      |(ROCM|MIGraphX) execution provider is not (enabled|supported) in this build
      |Unknown Provider Type: (ROCM|MIGraphX)
outranks: [rocm-shared-library-missing]
steps:
  - kind: framework-build
    group: cure
    when: {rocm: '>=7.1'}
    mentions: 'ROCM ?Execution ?Provider'
    text: >-
      The ROCm provider is gone from ROCm 7.1 and ONNX Runtime 1.23 on. Ask for `MIGraphXExecutionProvider`, with AMD's
      `onnxruntime-migraphx` wheel as the only ONNX Runtime installed.
    link: https://rocm.docs.amd.com/projects/ai-ecosystem/en/latest/inference/onnxruntime.html
    example: ROCMExecutionProvider on ROCm 7.1.0
  - kind: framework-build
    group: cure
    mentions: 'onnxruntime_providers_(rocm|migraphx)'
    text: >-
      The provider needs a library that is missing or from another release; `ldd` on it shows which. Install AMD's wheel
      for your exact ROCm release, and that release's MIGraphX.
    link: https://github.com/microsoft/onnxruntime/issues/22171
    example: Failed to load libonnxruntime_providers_rocm.so
  - kind: framework-build
    group: cure
    text: >-
      `onnxruntime` and `onnxruntime-gpu` overwrite AMD's provider. In a new environment, install only AMD's wheel for
      your ROCm release.
    verify: '`onnxruntime.get_available_providers()` then lists it.'
    link: https://github.com/Fannovel16/comfyui_controlnet_aux/pull/594
labels: [runtime]
ask: [rocm, versions]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2941
examples:
  match:
    - "UserWarning: Specified provider 'ROCMExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
    - 'Failed to load library libonnxruntime_providers_rocm.so with error: libhipblas.so.2: cannot open shared object file: No such file or directory'
  no_match:
    - "UserWarning: Specified provider 'CUDAExecutionProvider' is not in available provider names.Available providers: 'CPUExecutionProvider'"
