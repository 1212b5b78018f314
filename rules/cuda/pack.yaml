format: 1
title: NVIDIA GPUs and CUDA
applies:
  backend: nvidia
  yields_to: amd  # whose stack prints CUDA's names too
  facts: [nvidia_gpu, cuda, nvidia_driver]
  mentions: '(\b|lib|_)(cuda|cudnn|cublas|nccl)|nvidia|\bnvcc\b|tensorrt|\bsm_\d\d'
  # What a form, an environment dump or a build says on any machine.
  ignoring: |
    is cuda available ?: false|cuda used to build pytorch ?: none|nvidia-ml-py|cuda_module_loading
    |cuda/cudnn version|without-cuda|cudamallocasync|cuda\w*\.cpp\.o
inventories: ['nvidia-smi [\d.]+ +driver version', 'cuda compiler driver']
question_groups:
  versions: [cuda, gpu]
auto_reply:
  - bitsandbytes-cuda
  - cuda-architecture-dropped
  - cuda-glibc-math-clash
  - cuda-toolkit-too-old
  - nvcc-gcc11-std-function
  - nvcc-host-compiler-too-new
  - torch-cuda-version-mismatch
