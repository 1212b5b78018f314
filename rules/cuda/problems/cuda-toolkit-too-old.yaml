format: 3
id: cuda-toolkit-too-old
title: The CUDA toolkit is older than the GPU
area: build
finding: the CUDA toolkit in use is older than the GPU architecture that the build asks for
signatures:
  - match: 'Unsupported gpu architecture \W{1,3}(compute|sm)_(75|8\d|9\d|1[0-2]\d)[af]?\b'
  - match: 'Value \W{1,3}(compute|sm)_(75|8\d|9\d|1[0-2]\d)[af]?\W{1,3} is not defined for option \W{1,3}gpu-(name|architecture)'
  - match: 'Value \W{1,3}native\W{1,3} is not defined for option \W{1,3}gpu-architecture|Unsupported gpu architecture \W{1,3}compute_native'
steps:
  - kind: runtime-setting
    group: toolkit
    mentions: 'triton.{0,60}ptxas|PTXASError'
    tried: 'TRITON_PTXAS_PATH='
    finding: the `ptxas` that comes with Triton is older than your GPU
    text: Point Triton at a current toolkit's `bin/ptxas` with `TRITON_PTXAS_PATH`.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html
    example: PTXASError
  - use: own-architecture
    group: toolkit
    mentions: 'Value \W{1,3}native\W|compute_native'
    finding: this `nvcc` is too old to know `-arch=native`
    example: Value 'native' is not defined
  - kind: cuda-toolkit
    group: toolkit
    when: {cuda: '!>=12.8'}
    mentions: '(architecture|Value) \W{1,3}(compute|sm)_1(00|01|20)'
    text: Blackwell needs CUDA 12.8 or later, so install that toolkit. The version in `nvidia-smi` is only the driver's.
    verify: '`nvcc --list-gpu-arch` then lists the architecture.'
    link: https://github.com/ggml-org/llama.cpp/issues/13271
    example: Unsupported gpu architecture 'compute_120'
  - kind: cuda-toolkit
    group: toolkit
    text: >-
      The version in `nvidia-smi` is only the driver's; `nvcc --version` shows the toolkit that builds. Use one whose
      `nvcc --list-gpu-arch` lists the architecture.
    link: https://github.com/DeadAt0m/ActiveSparseShifts-PyTorch/issues/8
  - use: choose-toolkit
    absent: 'PTXASError|\Wnative\W{1,3} is not defined|compute_native'
labels: [build]
sources:
  - https://github.com/ggml-org/whisper.cpp/issues/3030
  - https://github.com/NVlabs/tiny-cuda-nn/issues/239
  - https://github.com/ggml-org/llama.cpp/issues/4099
examples:
  match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
    - "ptxas fatal   : Value 'sm_110a' is not defined for option 'gpu-name'"
    - "nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'"
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
    - "nvcc warning : Cannot find valid GPU for '-arch=native', default arch is used"
