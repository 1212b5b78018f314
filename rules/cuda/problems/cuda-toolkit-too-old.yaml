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
    finding: the `ptxas` that comes with Triton is older than your GPU
    text: Point Triton at a current toolkit's with `export TRITON_PTXAS_PATH=/usr/local/cuda/bin/ptxas`.
    link: https://docs.vllm.ai/en/latest/usage/troubleshooting.html
    tried: 'TRITON_PTXAS_PATH='
  - use: own-architecture
    group: toolkit
    mentions: 'Value \W{1,3}native\W|compute_native'
    finding: this `nvcc` is too old to know `-arch=native`
  - kind: cuda-toolkit
    group: toolkit
    mentions: '(architecture|Value) \W{1,3}(compute|sm)_1(00|01|20)'
    text: Blackwell needs CUDA 12.8 or later, so install that toolkit. The version in `nvidia-smi` is only the driver's.
    verify: &listed '`nvcc --list-gpu-arch` then lists the architecture.'
    link: https://github.com/ggml-org/llama.cpp/issues/13271
  - kind: cuda-toolkit
    group: toolkit
    mentions: '(architecture|Value) \W{1,3}(compute|sm)_(89|90)\b'
    text: Ada and Hopper need CUDA 11.8 or later, so install such a toolkit. The version in `nvidia-smi` is only the driver's.
    verify: *listed
    link: https://github.com/NVlabs/tiny-cuda-nn/issues/239
  - kind: cuda-toolkit
    group: toolkit
    text: Install a newer CUDA toolkit. The version in `nvidia-smi` is only the driver's; `nvcc --version` shows the one that builds.
    verify: *listed
    link: https://github.com/DeadAt0m/ActiveSparseShifts-PyTorch/issues/8
  - use: choose-toolkit
    absent: 'PTXASError|\Wnative\W{1,3} is not defined|compute_native'
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/13271
  - https://github.com/ggml-org/whisper.cpp/issues/3030
  - https://github.com/NVlabs/tiny-cuda-nn/issues/239
  - https://github.com/ggml-org/llama.cpp/issues/4099
  - https://docs.vllm.ai/en/latest/usage/troubleshooting.html
examples:
  match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_120'"
    - "ptxas fatal   : Value 'sm_110a' is not defined for option 'gpu-name'"
    - "nvcc fatal   : Value 'native' is not defined for option 'gpu-architecture'"
  no_match:
    - "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
    - "nvcc warning : Cannot find valid GPU for '-arch=native', default arch is used"
