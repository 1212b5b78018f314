format: 3
id: nvidia-driver-not-found
title: No NVIDIA driver can be reached
area: install
finding: this process cannot reach an NVIDIA driver
signatures:
  - match: 'NVIDIA-SMI has failed because it couldn.{1,3}t communicate|nvml error: driver not loaded'
    when: &nvidia_or_unknown {backend: '!amd|apple|intel|cpu'}
  - match: 'Error: Found no NVIDIA driver on your system'
    when: *nvidia_or_unknown
  - match: '\blib(cuda|nvidia-ml)\.so\.1: cannot open shared object'
    # vLLM and TensorFlow print it on any machine without a GPU, and go on.
    unless: 'warn|dso_loader'
    when: *nvidia_or_unknown
steps:
  - kind: paths
    group: driver
    mentions: '^\s*RUN |docker build'
    tried: '/stubs\b'
    text: >-
      `docker build` has no driver. Link against the toolkit's stub in `/usr/local/cuda/lib64/stubs`, and run GPU
      programs only under `docker run --gpus all`.
    link: https://github.com/ggml-org/llama.cpp/issues/9392
    example: During docker build
  - kind: permissions
    group: driver
    when: {platform: container}
    tried: '--gpus\b|runtime[=: ]+nvidia|driver: nvidia|nvidia\.com/gpu'
    text: Start the container with `--gpus all`, which mounts the host's driver into it.
    verify: '`nvidia-smi` then works inside it.'
    link: https://github.com/mattshma/bigdata/issues/108
    example: Inside a Docker container
  - kind: nvidia-driver
    group: driver
    absent: 'Driver Version: \d'
    text: >-
      Run `nvidia-smi` on the host. If that fails too, the NVIDIA driver is missing, or was not rebuilt for a new
      kernel. Without an NVIDIA GPU, you need the program's CPU build.
    link: https://github.com/qixuema/envs/issues/4
labels: [install]
sources:
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/260
examples:
  match:
    - "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    - './server: error while loading shared libraries: libcuda.so.1: cannot open shared object file: No such file or directory'
  no_match:
    - "WARNING _custom_ops.py:18] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file')"
    - |
      Radeon RX 7900 XTX, ROCm 6.2
      RuntimeError: Found no NVIDIA driver on your system.
