# Model-written reports on which advice is easy to get wrong. The first line of each is its title, and `>` marks output.
# The reply, posted or drafted, must match `has` and must not match `lacks`.
their own compute capability:
  report: "make fails\nI have an A100 and CUDA 13.0.\n> nvcc fatal   : Unsupported gpu architecture 'compute_70'"
  has: '\(8\.0\)'
  lacks: '8\.?6|older toolkit'
no PyTorch for a plain program:
  report: "Kernel will not start\nA standalone CUDA program on an RTX 4090.\n> cudaError 209: no kernel image is available for execution on the device"
  has: CMAKE_CUDA_ARCHITECTURES
  lacks: '(?i)torch'
no vLLM flags for SGLang:
  report: "OOM at load\nIt is an A100. pip lists vllm 0.9.1 too.\n> $ python3 -m sglang.launch_server --model-path m\n> torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB."
  lacks: '(?i)max.model.len|max.num.seqs'
no apt on Windows:
  report: "Cannot build the wheel\nWindows 10, Python 3.11.\n> ext.c(1): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory"
  has: '`libs`'
  lacks: '\bapt\b|sudo'
no Linux command where only a path shows Windows:
  report: "Crash at start\nIt dies at once, please help.\n> D:\\tools> python run.py\n> OSError: [WinError -1073741795] Windows Error 0xc000001d"
  lacks: lscpu
the device package:
  report: "Every tensor operation fails\nPyTorch from AMD's index with ROCm 10.0.0, on a Radeon 8060S.\n> RuntimeError: HIP error: device kernel image is invalid"
  has: 'torch\[device-gfx1151\]'
a search that finds the file:
  report: "Import error\nUbuntu 24.04, an L4.\n> ImportError: libnccl.so.2: cannot open shared object file: No such file or directory"
  lacks: 'libcu\*'
not the Python that they have:
  report: "pip finds nothing\nPython 3.12.3 on macOS 15.\n> ERROR: Could not find a version that satisfies the requirement zetaops (from versions: none)"
  has: 'your Python \(3\.12\)'
  lacks: 'with (64-bit )?Python 3\.12|glibc|Alpine'
not the kernel that they have:
  report: "Page fault on my Framework Desktop\nRadeon 8060S, Fedora 43, kernel 6.18.9, ROCm 7.2.1.\n> Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present"
  lacks: '6\.18\.4|ROCm 7\.2 or'
a pickle that is no model:
  report: "The scheduler dies after a restart\nWhat is wrong here?\n>   File \"queue.py\", line 8, in restore\n>     jobs = pickle.load(stream)\n> _pickle.UnpicklingError: invalid load key, '<'."
  lacks: sha256
TheRock's own build:
  report: "hipBLAS does not configure\nWhat am I missing?\n> $ cmake -B build -DTHEROCK_AMDGPU_FAMILIES=gfx1151\n> a.cpp:3:10: fatal error: 'rocblas/rocblas.h' file not found"
  lacks: '/opt/rocm|-dev'
a service's definition is a reproducer:
  report: "Answers are wrong since the update\nOne H100, Ubuntu 22.04. The answers are garbled now.\n> [Service]\n> ExecStart=/srv/env/bin/chatd\n> Restart=always"
  lacks: exact command
another process holds the memory:
  report: "vLLM cannot load a tiny model\nAn H100 that we share.\n>   File \"/env/vllm/layers/linear.py\", line 9, in create_weights\n> torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 79.10 GiB of which 8.00 MiB is free. Including non-PyTorch memory, this process has 1.10 GiB memory in use. Process 412 has 77.90 GiB memory in use."
  has: another process
  lacks: quantised|max-num-seqs
no context that they ruled out:
  report: "I need the whole 128k\nvLLM on an L40S. A smaller context is not an option for us. What else can I do?\n> ValueError: The model's max seq len (131072) is larger than the maximum number of tokens that can be stored in KV cache (90000)."
  has: kv-cache-dtype
  lacks: 'lower `--max-model-len'
a failure that is meant:
  report: "The error text names the wrong file\nI truncated the model on purpose, and loading stops:\n> llama_model_load: error loading model: unexpectedly reached end of file\nOnly the wording needs a change."
  lacks: sha256
the only GPU stays visible:
  report: "rocBLAS aborts on my laptop\nIt has only a Radeon 780M. Ubuntu 24.04, ROCm 6.2.0.\n> rocBLAS error: Cannot read TensileLibrary.dat: No such file or directory for GPU arch : gfx1103"
  has: HSA_OVERRIDE
  lacks: VISIBLE_DEVICES
no PyTorch for Ollama under WSL:
  report: "Ollama stays on the CPU in WSL2\nRX 7900 XTX, ROCm 6.3.4 under WSL2. torch 2.6 is fine.\n> $ ollama serve\n> hipGetDeviceCount: Returned hipErrorNoDevice"
  lacks: 'PyTorch|libhsa'
an unlisted GPU is no cause:
  report: "Blender crashes when I open preferences\nRX 6600, Ubuntu 24.04, ROCm 6.4.1. Please help.\n> Segmentation fault (core dumped)"
  lacks: '(?i)not (in AMD|list)'
packages that did install:
  report: "Is this message during the install a problem?\nLinux Mint 22, ROCm 6.4.1 from repo.radeon.com. All of it installed.\n> W: Download is performed unsandboxed as root"
  lacks: publishes no
a container is no virtual machine:
  report: "No GPU in my LXC container\nRX 7900 XT passed through from Proxmox, ROCm 6.4.1.\n> hsa api call failure: Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES"
  has: cannot open
  lacks: virtual machine
no purge for a crash at exit:
  report: "Python aborts as it exits\nRadeon 8060S, Ubuntu 24.04 with amdgpu-dkms, ROCm 7.2.1. All results are right. Why is that?\n> double free or corruption (!prev)\n> Aborted (core dumped)"
  lacks: purge
workers of any program can be spawned:
  report: "DataLoader workers die\nRTX 4090, torch 2.6.\n> RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method"
  has: set_start_method
  lacks: vLLM
WSL's own number of a release:
  report: "No GPU for PyTorch\nRX 7900 XTX under WSL2, ROCm 6.4.2.\n> RuntimeError: No HIP GPUs are available"
  has: 'ROCm 6\.4\.2\.1'
a release that pip lists and refuses:
  report: "Install broke\nSame Python as ever.\n> ERROR: Could not find a version that satisfies the requirement zeta==3.1 (from versions: 3.0, 3.1)\n> ERROR: No matching distribution found for zeta==3.1"
  lacks: wheels for
MSVC's words for memory:
  report: "The build dies\nWhy?\n> LINK : fatal error LNK1102: out of memory"
  has: Halve the number of jobs
NVRTC's words for a header:
  report: "JIT fails\nOn an RTX 3060.\n> default_program(1): catastrophic error: cannot open source file \"cuda_runtime.h\""
  has: headers
bitsandbytes on NVIDIA:
  report: "8-bit fails\nOn a T4.\n> CUDA SETUP: Required library version not found: libbitsandbytes_cuda126.so. Maybe you need to compile it from source?"
  has: BNB_CUDA_VERSION
Go's words for a name that does not resolve:
  report: "Pull fails\nEvery time.\n> Error: Get \"https://models.example.org/v2/\": dial tcp: lookup models.example.org on 127.0.0.53:53: server misbehaving"
  has: DNS
