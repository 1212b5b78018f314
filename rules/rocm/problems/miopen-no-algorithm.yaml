format: 3
id: miopen-no-algorithm
title: MIOpen finds no algorithm for a convolution
area: runtime
finding: MIOpen found no working kernel for this convolution
uncertain: true
signatures:
  - match: 'No suitable algorithm was found to execute the required convolution|Invalid elapsed time detected in EvaluateInvokers'
    absent: 'Internal error while accessing SQLite'  # miopen-db-error
steps:
  - use: bypass-miopen
  - kind: diagnose
    absent: 'MIOPEN_ENABLE_LOGGING_CMD|MIOpenDriver'
    asks: debug_output
    text: >-
      Run with `MIOPEN_ENABLE_LOGGING_CMD=1` and post the last `MIOpenDriver` command, with which maintainers can repeat
      the convolution.
    link: https://github.com/ROCm/TheRock/issues/724
labels: [runtime]
ask: [gpu, rocm, reproducer]
sources:
  - https://github.com/ROCm/TheRock/issues/798
  - https://github.com/ROCm/TheRock/issues/4954
  - https://github.com/ROCm/MIOpen/issues/3964
  - https://github.com/ROCm/TheRock/issues/868
  - https://github.com/ROCm/rocm-libraries/issues/11735
examples:
  match:
    - 'MIOpen Error: /MIOpen/src/ocl/convolutionocl.cpp:275: No suitable algorithm was found to execute the required convolution'
  no_match:
    - 'RuntimeError: Unable to find a valid cuDNN algorithm to run convolution'
