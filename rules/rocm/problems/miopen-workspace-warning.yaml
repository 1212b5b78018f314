format: 3
id: miopen-workspace-warning
title: MIOpen floods the log with IsEnoughWorkspace warnings
area: runtime
finding: MIOpen skips convolution kernels for which it was given no workspace
signatures:
  - match: 'IsEnoughWorkspace.*workspace required: \d+, provided ptr|GemmFwdRest.*workspace required.*provided ptr: 0'
    needs: '(?&title)(miopen|workspace|warning|slow|performance)'
    absent: '\b(first (run|time|iteration|image|generation|step)|(each|every) new (resolution|shape|size))\b'  # miopen-slow-first-run
    warning: true
steps:
  - kind: harmless
    text: Results stay correct, though a slower kernel may run. `MIOPEN_LOG_LEVEL=3` hides the warnings.
    link: https://github.com/ROCm/MIOpen/issues/2981
labels: [runtime]
sources:
  - https://github.com/ROCm/TheRock/issues/3077
  - https://github.com/ROCm/TheRock/issues/5105
  - https://github.com/ROCm/rocm-libraries/issues/4071
  - https://github.com/erew123/alltalk_tts/issues/397
examples:
  match:
    - 'MIOpen(HIP): Warning [IsEnoughWorkspace] [EvaluateInvokers] Solver <GemmFwdRest>, workspace required: 25657344, provided ptr: 0 size: 0'
  no_match:
    - |
      MIOpen(HIP): Warning [IsEnoughWorkspace] [EvaluateInvokers] Solver <GemmFwdRest>, workspace required: 64, provided ptr: 0 size: 0
      MIOpen Error: /MIOpen/src/ocl/convolutionocl.cpp:275: No suitable algorithm was found to execute the required convolution
    - |
      MIOpen is slow on the first run at each new resolution
      MIOpen(HIP): Warning [IsEnoughWorkspace] [EvaluateInvokers] Solver <GemmFwdRest>, workspace required: 64, provided ptr: 0 size: 0
