# Steps that problems share, with `use`.

choose-toolkit:
  kind: paths
  tried: 'CUDACXX=|-DCMAKE_CUDA_COMPILER='
  text: >-
    If you have that toolkit already, an older `nvcc` comes first on `PATH`. Set `CUDA_HOME` to the right one's folder
    and `CUDACXX` to its `bin/nvcc`, and configure a new build folder.
  link: https://cmake.org/cmake/help/latest/envvar/CUDACXX.html

own-architecture:
  kind: build-flags
  tried: 'CUDA_ARCHITECTURES=\W?\d+\W?(\s|$)|TORCH_CUDA_ARCH_LIST=\W?\d+\.\d\W?(\s|$)'
  text: >-
    Build for your own GPU alone, in a new folder: name its compute capability ({compute_capability|see `nvidia-smi
    --query-gpu=compute_cap --format=csv`}), without the dot, in `CMAKE_CUDA_ARCHITECTURES` or after `-arch=sm_`.
  link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#override-compute-capability-specifications

without-system-cuda:
  kind: paths
  tried: 'unset LD_LIBRARY_PATH|-u LD_LIBRARY_PATH'
  text: >-
    Start it with `env -u LD_LIBRARY_PATH` before your command, so that PyTorch loads the NVIDIA libraries that came
    with it.
  link: https://github.com/pytorch/pytorch/issues/102535

share-memory:
  kind: permissions
  when: {platform: container}
  tried: '--ipc[= ]host|ipc: host|shm[-_]size|medium: Memory'
  text: >-
    Start the container with `--ipc=host` or `--shm-size=16g`; in Kubernetes, mount a memory-backed `emptyDir` at
    `/dev/shm`.
  verify: '`df -h /dev/shm` inside it then shows more than 64M.'
  link: https://docs.nvidia.com/deeplearning/sdk/nccl-archived/nccl_247/nccl-developer-guide/docs/troubleshooting.html
  example: Inside a Docker container
