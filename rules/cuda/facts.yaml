nvidia_gpu: {name: NVIDIA GPU, reader: nvidia-gpu, backend: nvidia, footer: 11, label: ''}

cuda:
  name: CUDA
  shown: CUDA *
  backend: nvidia
  footer: 71
  label: ''
  printed:
    - 'cuda compilation tools, release (\d+\.\d)'
    - 'cuda runtime version ?: (\d+\.\d)'
    - 'cuda compiler identification is nvidia (\d+\.\d)'
    - 'found cudatoolkit: .*version "(\d+\.\d)'
    - '^cuda_version=(\d+\.\d)'
  match: '\bcuda(?:[ _-]?toolkit)?(?: version)?(?: is)?[ :=|(]{0,3}v?((?:[89]|1\d)\.\d)'
  fields: [CUDA, CUDA version, CUDA/cuDNN version]
  answer: '^\W*v?((?:[89]|1\d)\.\d)'
  # What a wheel or an image was built with need not be what is installed.
  implied:
    - 'cuda used to build pytorch ?: (\d+\.\d)'
    - '(?:\+|whl/(?:nightly/)?)cu(1\d)(\d)\b'
    - 'nvidia/cuda:(\d+\.\d)'
    - '(?:/cuda-|cuda[\\/]+v)(\d+\.\d)'
  # A requirement, and the newest version that the driver can run.
  unless: 'nvidia-smi.*driver version|require_cuda|cuda \S+ (or|and) (higher|newer|later|above)|requires cuda'

driver_cuda:
  name: The driver's CUDA
  shown: CUDA * in the driver
  backend: nvidia
  printed:
    - 'driver version: [\d.]+ cuda version: (\d+\.\d)'
    - 'library=cuda .*\bdriver=(\d\d\.\d)'

nvidia_driver:
  name: NVIDIA driver
  shown: driver *
  backend: nvidia
  printed:
    - 'nvidia(?:-smi [\d.]+)? driver version ?: ([3-9]\d\d\.\d+(?:\.\d+)?)'
    - '(?:nvidia unix .{0,40}kernel module.{0,20}? |libcuda\.so\.|libnvidia-ml\.so\.)([3-9]\d\d\.\d+(?:\.\d+)?)'
  match:
    - '\bdriver(?: version)?(?: is)?[ :=|(]{1,3}v?([3-9]\d\d\.\d{2,3}(?:\.\d+)?)\b'
    - 'nvidia[ -]driver[ :-]{1,2}([3-9]\d\d)\b'

compute_capability:
  name: Compute capability
  reader: compute-capability
  shown: compute capability *
  backend: nvidia
  printed:
    - ', compute capability (\d+\.\d)'
    - 'library=cuda .*\bcompute=(\d+\.\d)'
    - 'with cuda capability sm_(\d+)(\d)\b'

backend:
  values:
    nvidia:
      facts: [nvidia_gpu, nvidia_driver, driver_cuda]
      answer: 'nvidia|cuda|tensorrt'
      printed: 'nvrm: xid|cuda compilation tools|detected platform cuda|library=cuda\b'
      match: '\bnvidia (gpu|card|graphics)'
      mentioned: 'nvidia($|[^-/'']|-[^m]|/cuda|/pytorch)|\bnvcc\b|geforce|libcuda|tensorrt|/usr/local/cuda|\+cu1\d\d|\bcuda[ -]v?1\d\b|(ggml|llama)_cuda=(1|on)'
      unless: '(?&list-of-backends)'

program:
  values:
    cuda:  # the reporter's own, on no framework
      supporting: true
      implied: '(^|[$>:] ?|with )nvcc (\S+ ){0,12}\S+\.cu\b|\b(plain|pure|bare|own|simple|minimal|standalone) cuda (c\b|program|code|kernel|sample)|cuda.samples'
