# Model-written reports and logs, around lines that tools print, by the kind of mistake that they invite.
# `PART_has` and `PART_lacks` are patterns for the reply's own words, the failing line, the public problems, the kinds
# of the steps, and the topics asked for.
windows-network-fault-not-rerun:
- log: |
    2026-05-11T10:02:00.1200000Z ##[section]Starting: Get the SDK
    2026-05-11T10:02:01.1200000Z Invoke-WebRequest : Unable to connect to the remote server
    2026-05-11T10:02:02.1200000Z At D:\a\_temp\1f.ps1:4 char:1
    2026-05-11T10:02:03.1200000Z + Invoke-WebRequest -UseBasicParsing https://sdk.example.com/sdk.zip -OutF ...
    2026-05-11T10:02:04.1200000Z     + CategoryInfo          : InvalidOperation: (System.Net.HttpWebRequest:HttpWebRequest) [Invoke-WebRequest], WebException
    2026-05-11T10:02:05.1200000Z     + FullyQualifiedErrorId : WebCmdletWebResponseException,Microsoft.PowerShell.Commands.InvokeWebRequestCommand
    2026-05-11T10:02:06.1200000Z ##[error]PowerShell exited with code '1'.
    2026-05-11T10:02:07.1200000Z ##[section]Finishing: Get the SDK
  expected:
    problems_has: ci-network-failure
    retry: true
- log: |
    2026-05-11T10:02:00.1200000Z ##[section]Starting: Fetch LLVM
    2026-05-11T10:02:01.1200000Z Traceback (most recent call last):
    2026-05-11T10:02:02.1200000Z   File "D:\a\1\s\tools\fetch.py", line 22, in <module>
    2026-05-11T10:02:03.1200000Z     urlretrieve(url, target)
    2026-05-11T10:02:04.1200000Z urllib.error.URLError: <urlopen error [WinError 10060] A connection attempt failed because the connected party did not properly respond after a period of time, or established connection failed because connected host has failed to respond>
    2026-05-11T10:02:05.1200000Z ##[error]Cmd.exe exited with code '1'.
    2026-05-11T10:02:06.1200000Z ##[section]Finishing: Fetch LLVM
  expected:
    problems_has: ci-network-failure
    retry: true
azure-task-outage-not-rerun:
- log: |
    2026-05-11T10:02:00.1200000Z ##[section]Starting: Download Pipeline Artifact
    2026-05-11T10:02:01.1200000Z Task         : Download Pipeline Artifacts
    2026-05-11T10:02:02.1200000Z Download from the specified build: #881
    2026-05-11T10:02:03.1200000Z ##[error]The HTTP request timed out after 00:00:30.
    2026-05-11T10:02:04.1200000Z ##[section]Finishing: Download Pipeline Artifact
  expected:
    problems_has: ci-network-failure
    retry: true
- log: |
    2026-05-11T10:02:00.1200000Z ##[section]Starting: Universal download
    2026-05-11T10:02:01.1200000Z Task         : Universal packages
    2026-05-11T10:02:02.1200000Z Downloading: https://blob.example.com/artifacttool/artifacttool-win10-x64.zip
    2026-05-11T10:02:03.1200000Z ##[error]Failed to get artifact tool. Request timeout: /_apis/clienttools/ArtifactTool/release
    2026-05-11T10:02:04.1200000Z ##[section]Finishing: Universal download
  expected:
    problems_has: ci-network-failure
    retry: true
buildkite-time-stamp-not-removed:
- log: "\e_bk;t=1771000000000\a--- :python: Tests\r\n\e_bk;t=1771000000097\a\e[90m$\e[0m pytest -q\r\n\e_bk;t=1771000000194\a\e[31mE   AssertionError: shapes differ\e[0m\r\n\e_bk;t=1771000000291\aFAILED tests/test_rope.py::test_long - AssertionError: shapes differ\r\n\e_bk;t=1771000000388\a1 failed, 80 passed in 9.1s\r\n\e_bk;t=1771000000485\a\e[31m\U0001F6A8 Error: The command exited with status 1\e[0m\r\n"
  expected:
    failure_has: shapes differ
    failure_lacks: bk;
- title: Our Buildkite job is red
  body: |-
    Copied from the downloaded log:
    ```
    _bk;t=1771000000100   Compiling sampler v0.3.0
    _bk;t=1771000000300error[E0425]: cannot find value `seed` in this scope
    _bk;t=1771000000400error: could not compile `sampler` (lib) due to 1 previous error
    ```
  expected:
    failure_has: E0425
    failure_lacks: bk;
comfyui-report-message-missed:
- title: Loader node turns red
  body: |-
    # ComfyUI Error Report
    ## Error Details
    - **Node ID:** 37
    - **Node Type:** UNETLoader
    - **Exception Type:** KeyError
    - **Exception Message:** 'conv_in.weight'

    ## Stack Trace
    ```
      File "C:\ComfyUI\execution.py", line 327, in execute
        output_data = get_output_data(obj)
    ```
    ## Logs
    ```
    2026-02-02T10:00:01.1 - ERROR: could not reach the registry, using the cache
    2026-02-02T10:00:09.1 - got prompt
    ```
  expected:
    failure_has: conv_in.weight
- title: VAE decode
  body: |-
    ComfyUI Error Report
    Error Details
    Node ID: 8
    Node Type: VAEDecode
    Exception Type: ValueError
    Exception Message: too many values to unpack (expected 4)
    Stack Trace
    File "/home/a/ComfyUI/execution.py", line 496, in execute
  expected:
    failure_has: too many values
version-taken-from-another-name:
- title: Export gives wrong shapes
  body: |-
    My environment:
    ```
    pytorch-lightning        2.2.1
    open_clip_torch          2.24.0
    rotary-embedding-torch   0.5.3
    torch                    2.6.0
    tensorflow-estimator     2.15.0
    ```
  expected:
    facts:
      framework:
      - pytorch 2.6.0
- title: Transcription is empty
  body: ROCm 6.4.1 on a W7800. I use the wheel faster_whisper_rocm-1.0.3 with the image ghcr.io/acme/whisper-rocm:2.4.0 and get no text.
  expected:
    facts:
      rocm:
      - 6.4.1
- title: Sampling is not reproducible
  body: |-
    From conda list:
    ```
    jax-dataclasses           1.6.1     pypi_0
    torch-fidelity            0.3.0     pypi_0
    tensorflow                2.17.0    pypi_0
    ```
  expected:
    facts:
      framework:
      - tensorflow 2.17.0
absent-thing-taken-as-fact:
- title: Trainer skips evaluation
  body: |-
    - `transformers` version: 4.48.0
    - PyTorch version (GPU?): 2.5.1 (True)
    - Tensorflow version (GPU?): not installed (NA)
    - Flax version (CPU?/GPU?/TPU?): not installed (NA)

    Evaluation never runs.
  expected:
    facts:
      framework:
      - pytorch 2.5.1
- title: Link step fails
  body: |-
    Building for my RTX 4080.
    ```
    --   USE_CUDA              : ON
    --   USE_ROCM              : OFF
    -- Could NOT find HIP (missing: HIP_ROOT_DIR)
    -- Building without Vulkan
    /usr/bin/ld: cannot find -lnvToolsExt
    ```
  expected:
    facts:
      backend:
      - nvidia
- title: Dataset streaming stalls
  body: |-
    | Package | Version |
    |---|---|
    | torch | 2.7.1 |
    | tensorflow | - |
    | jax | not found |

    It stalls after the first shard.
  expected:
    facts:
      framework:
      - pytorch 2.7.1
diagnosis-from-look-alike:
- title: requirements.txt does not install
  body: |-
    Ubuntu 22.04, Python 3.10.
    ```
    ERROR: Could not find a version that satisfies the requirement einops==0.9.9 (from versions: 0.6.1, 0.7.0, 0.8.0, 0.8.1)
    ERROR: No matching distribution found for einops==0.9.9
    ```
  expected:
    problems_lacks: no-wheel-for-platform
- title: pip finds nothing at the office
  body: |-
    Python 3.11 on Debian 12.
    ```
    WARNING: Retrying (Retry(total=0, connect=None, read=None, redirect=None, status=None)) after connection broken by 'ProxyError('Cannot connect to proxy.', OSError('Tunnel connection failed: 407 Proxy Authentication Required'))': /simple/torch/
    ERROR: Could not find a version that satisfies the requirement torch (from versions: none)
    ERROR: No matching distribution found for torch
    ```
  expected:
    problems_lacks: no-wheel-for-platform
wrapper-or-epilogue-quoted:
- title: Android build is red
  body: |-
    ```
    FAILURE: Build failed with an exception.

    * What went wrong:
    Execution failed for task ':app:mergeReleaseNativeLibs'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.MergeNativeLibsTask$MergeNativeLibsTaskWorkAction
       > 2 files found with path 'lib/arm64-v8a/libc++_shared.so' from inputs:

    * Try:
    > Run with --stacktrace option to get the stack trace.

    BUILD FAILED in 41s
    ```
  expected:
    failure_has: 2 files found
- title: Configure stops on Rocky 9
  body: |-
    ```
    CMake Error at /usr/share/cmake/Modules/CMakeTestCXXCompiler.cmake:60 (message):
      The C++ compiler

        "/usr/bin/clang++"

      is not able to compile a simple test program.

      It fails with the following output:

        Run Build Command(s): /usr/bin/ninja -v cmTC_1a2b3
        [2/2] Linking CXX executable cmTC_1a2b3
        FAILED: cmTC_1a2b3
        /usr/bin/ld: cannot find -lgcc_s: No such file or directory
        clang++: error: linker command failed with exit code 1 (use -v to see invocation)
        ninja: build stopped: subcommand failed.

    -- Configuring incomplete, errors occurred!
    ```
  expected:
    failure_has: lgcc_s
- title: assembleDebug stops
  body: |-
    ```
    * What went wrong:
    Execution failed for task ':lib:checkDebugAarMetadata'.
    > A failure occurred while executing com.android.build.gradle.internal.tasks.CheckAarMetadataWorkAction
       > The minCompileSdk (34) specified in a dependency's AAR metadata is greater than this module's compileSdkVersion (android-31).

    * Try:
    > Run with --info or --debug option to get more log output.
    ```
  expected:
    failure_has: minCompileSdk
msvc-warning-behind-c2220-not-quoted:
- title: VS 2017 cannot build it
  body: |-
    ```
    3>c:\w\io\file.cpp(14): error C2220: warning treated as error - no 'object' file generated
    3>c:\w\io\file.cpp(14): warning C4996: 'fopen': This function or variable may be unsafe.
    ```
  expected:
    failure_has: C4996
- log: |
    2026-05-11T10:02:00.1200000Z ##[section]Starting: Build
    2026-05-11T10:02:01.1200000Z [41/90] Building CXX object src\gemm.cpp.obj
    2026-05-11T10:02:02.1200000Z FAILED: src/gemm.cpp.obj
    2026-05-11T10:02:03.1200000Z C:\s\src\tile.h(9): error C2220: the following warning is treated as an error
    2026-05-11T10:02:04.1200000Z C:\s\src\tile.h(9): warning C4189: 'rows': local variable is initialized but not referenced
    2026-05-11T10:02:05.1200000Z ninja: build stopped: subcommand failed.
    2026-05-11T10:02:06.1200000Z ##[error]Cmd.exe exited with code '1'.
    2026-05-11T10:02:07.1200000Z ##[section]Finishing: Build
  expected:
    failure_has: C4189
known-problem-in-msvc-wording-missed:
- title: flash kernels never finish compiling
  body: |-
    Windows 10, VS 2022.
    ```
    c1xx: error C3859: Failed to create virtual memory for PCH
    c1xx: note: the system returned code 1455: The paging file is too small for this operation to complete
    c1xx: fatal error C1076: compiler limit: internal heap limit reached
    ```
  expected:
    problems_has: compiler-out-of-memory
- title: insightface does not install
  body: |-
    ```
    mesh_core_cython.cpp(36): fatal error C1083: Cannot open include file: 'Python.h': No such file or directory
    error: command 'C:\\Program Files\\Microsoft Visual Studio\\2022\\VC\\bin\\cl.exe' failed with exit code 2
    ```
  expected:
    problems_has: python-headers-missing
    comment_lacks: \bapt\b
- title: Kompilierung bricht ab
  body: |-
    Visual Studio 2019, German.
    ```
    D:\q\ops.cpp(912): fatal error C1060: Kein verfügbarer Speicher mehr im Heap.
    ```
  expected:
    problems_has: compiler-out-of-memory
nvidia-set-up-problem-unknown:
- title: JAX falls back to the CPU
  body: |-
    jax[cuda12] 0.6.1 from pip, RTX 4090.
    ```
    RuntimeError: Unable to load cuSPARSE. Is it installed?
    ```
  expected:
    problems_has: .
    comment_lacks: (?i)rocm
- title: Training stops at the first step
  body: |-
    TensorFlow 2.15 in conda, on a V100.
    ```
    tensorflow.python.framework.errors_impl.InternalError: libdevice not found at ./libdevice.10.bc
    ```
  expected:
    problems_has: .
    comment_has: XLA_FLAGS|nvcc
    comment_lacks: (?i)rocm
name-lookup-in-go-wording-missed:
- title: Cannot fetch the image
  body: |-
    ```
    Error response from daemon: Get "https://registry.example.com/v2/": dial tcp: lookup registry.example.com on 127.0.0.53:53: server misbehaving
    ```
  expected:
    problems_has: .
    comment_has: DNS
- title: Gallery stays empty
  body: |-
    LocalAI in a pod.
    ```
    ERR failed to list models error="Get \"https://models.example.org/index.yaml\": dial tcp: lookup models.example.org on 10.96.0.10:53: read udp 10.244.1.7:41233->10.96.0.10:53: i/o timeout"
    ```
  expected:
    problems_has: .
    comment_has: DNS
ollama-log-line-misjudged:
- title: Container will not start
  body: |-
    ```
    time="2026-03-01T09:00:00Z" level=info msg="loading plugin" error_policy=ignore
    time="2026-03-01T09:00:01Z" level=warning msg="failed to read optional config, using defaults"
    time="2026-03-01T09:00:02Z" level=fatal msg="no runtime for \"gpu\" is configured"
    ```
  expected:
    failure_has: no runtime for
- title: Answers are cut short
  body: |-
    Long prompts lose their start.
    ```
    time=2026-03-01T09:00:00.000Z level=INFO source=routes.go:1200 msg="server config" env="map[OLLAMA_LOAD_TIMEOUT:5m0s OLLAMA_DEBUG:ERROR]"
    time=2026-03-01T09:00:02.000Z level=INFO source=server.go:600 msg="waiting for server to become available" status="llm server error"
    time=2026-03-01T09:00:04.000Z level=INFO source=server.go:605 msg="llama runner started in 2.01 seconds"
    ```
  expected:
    failure_lacks: .
hash-mismatch-gives-no-failing-line:
- title: docker build stops at the wheels
  body: |-
    #9 12.41 Collecting numpy==1.26.4
    #9 14.02 ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.
    #9 14.02     numpy==1.26.4:
    #9 14.02         Expected sha256 aaaa
    #9 14.02              Got        bbbb
  expected:
    failure_has: DO NOT MATCH
- title: The toolchain layer fails
  body: |-
    ```
    4.113 llvm.tar.xz saved
    5.870 llvm.tar.xz: FAILED
    5.871 sha256sum: WARNING: 1 computed checksum did NOT match
    ------
    ERROR: failed to solve: process "/bin/sh -c ./get.sh" did not complete successfully: exit code: 1
    ```
  expected:
    failure_has: 'did NOT match|xz: FAILED'
taken-for-solved:
- title: kfd error
  body: |-
    Radeon PRO W7800 on Ubuntu 22.04 with ROCm 6.3.2.
    ```
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    ```
    Posting this here for visibility.
  expected:
    steps_has: permissions
- title: No access to the card (still unresolved)
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
    An older thread says this was fixed in 6.2, but here it is.
  expected:
    steps_has: permissions
- title: No access to the card
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
    I thought I had solved it yesterday, but after a reboot it is back. It works now only with sudo.
  expected:
    steps_has: permissions
own-recipe-taken-for-the-projects:
- title: GPU denied in the Containerfile I wrote
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
  expected:
    steps_has: permissions
- title: Our team's install script leaves the GPU unusable
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
    We wrote the script and its Dockerfile ourselves.
  expected:
    steps_has: permissions
not-tried-taken-for-tried:
- title: No access to kfd
  body: |-
    Radeon PRO W7800 on Ubuntu 22.04 with ROCm 6.3.2.
    ```
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    ```
    Someone suggested `sudo usermod -aG render,video $USER`; I'm yet to run that.
  expected: &id001
    steps_has: permissions
- title: kfd denied
  body: |-
    Radeon PRO W7800 on Ubuntu 22.04 with ROCm 6.3.2.
    ```
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    ```
    The FAQ says to run `usermod -aG render me`. I haven't done that so far.
  expected: *id001
- title: kfd denied
  body: |-
    Radeon PRO W7800 on Ubuntu 22.04 with ROCm 6.3.2.
    ```
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    ```
    I ran `sudo usermod -aG render me`. I have not tried it on another machine.
  expected:
    steps_lacks: permissions
- title: No access to the card
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
    Should I run `sudo usermod -aG render,video $USER`? Didn't want to touch groups without asking.
  expected:
    steps_has: permissions
- title: No access to the card
  body: |-
    Radeon PRO W7900 on Debian 12 with ROCm 6.3.2.
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ana is not member of "render" group, the default DRM access group.
    ```
    Someone suggested joining the render group, which I have yet to do.
  expected:
    steps_has: permissions
example-value-where-the-real-one-is-known:
- title: Extension does not compile
  body: |-
    RTX 4090, CUDA 13.0, `pip install .` of a PyTorch extension.
    ```
    nvcc fatal   : Unsupported gpu architecture 'compute_70'
    ```
  expected:
    problems_has: cuda-architecture-dropped
    comment_lacks: =.?(8\.?6|9\.?0)\b
- title: Custom op has no kernel
  body: |-
    I built the torch extension on the login node, and run it on an H100.
    ```
    RuntimeError: CUDA error: no kernel image is available for execution on the device
    ```
  expected:
    problems_has: .
    comment_lacks: =.?(8\.?[069]|7\.?5)\b
flags-of-another-program:
- title: Out of memory with a 70B model
  body: |-
    text-generation-inference on two A100s.
    ```
      File "/opt/conda/lib/python3.11/site-packages/text_generation_server/models/flash_causal_lm.py", line 1100, in warmup
    torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 896.00 MiB.
    ```
    The same model fits under vLLM.
  expected:
    comment_lacks: (?i)max[-_]model[-_]len|max[-_]num[-_]seqs|enforce[-_]eager|gpu[-_]memory[-_]utilization
- title: whisper-cli aborts
  body: |-
    RX 6600, ROCm 6.3.1, Fedora 41.
    ```
    $ ./build/bin/whisper-cli -f a.wav
    ggml_cuda_compute_forward: IM2COL failed
    ROCm error: invalid device function
    ```
  expected:
    comment_lacks: (?i)torch
- title: LMDeploy runs out of memory
  body: |-
    RTX 4090. We came here after giving up on Ollama and vLLM.
    ```
      File "/srv/env/lib/python3.10/site-packages/lmdeploy/pytorch/engine/cache_engine.py", line 130, in allocate_gpu_cache
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 3.00 GiB.
    ```
  expected:
    comment_lacks: (?i)max.model.len|max.num.seqs|num_ctx|OLLAMA_
linux-command-on-windows:
- title: Package does not build
  body: |-
    ```
    PS C:\Users\li> pip install llama-cpp-python
    CMake Error: CMAKE_C_COMPILER not set, after EnableLanguage
    CMake Error: CMAKE_CXX_COMPILER not set, after EnableLanguage
    ```
  expected:
    comment_lacks: '\b(apt|dnf|sudo)\b|`export '
- title: Out of memory in the trainer
  body: |-
    RTX 3060.
    ```
      File "E:\kohya\venv\Lib\site-packages\torch\nn\modules\conv.py", line 456, in _conv_forward
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 12.00 GiB of which 0 bytes is free. Of the allocated memory 8.10 GiB is allocated by PyTorch, and 3.02 GiB is reserved by PyTorch but unallocated.
    ```
  expected:
    comment_lacks: \b(apt|sudo|grep)\b|`export |expandable_segments
known-cure-missing:
- title: Every kernel fails with the new wheels
  body: |-
    Ubuntu 24.04, Ryzen AI Max+ 395 (Radeon 8060S).
    ```
    $ pip list | grep -i -e rocm -e torch
    rocm            10.0.0
    rocm-sdk-core   10.0.0
    torch           2.13.0+rocm10.0.0
    $ python -c 'import torch; torch.ones(2).cuda()*2'
    torch.AcceleratorError: HIP error: device kernel image is invalid
    ```
  expected:
    comment_has: device-gfx1151
- title: hipErrorInvalidImage in ComfyUI
  body: |-
    7900 XTX, Windows 11, PyTorch 2.13.0+rocm10.0.0 installed with uv. The first sampler step gives
    ```
    torch.AcceleratorError: CUDA error: device kernel image is invalid
    ```
  expected:
    comment_has: device-gfx1100
advised-search-cannot-find-the-file:
- title: torch does not import
  body: |-
    A10, fresh venv.
    ```
    ImportError: libnccl.so.2: cannot open shared object file: No such file or directory
    ```
  expected:
    problems_has: .
    comment_lacks: -name .libcu
- title: TensorRT provider is missing
  body: |-
    RTX 3080, Ubuntu 22.04.
    ```
    Failed to load library libonnxruntime_providers_tensorrt.so with error: libnvinfer.so.10: cannot open shared object file: No such file or directory
    ```
  expected:
    problems_has: .
    comment_lacks: -name .libcu
recommends-the-python-in-use:
- title: No triton for me
  body: |-
    ```
    (venv) C:\sd> py -3.12 -m pip install triton
    ERROR: Could not find a version that satisfies the requirement triton (from versions: none)
    ERROR: No matching distribution found for triton
    ```
  expected:
    comment_lacks: (?i)(environment with|\buse|\btry|switch to|install|such as) (64-bit )?Python 3\.12|python[= ]3\.12|3\.12 is a good
- title: Cannot add it on my Mac
  body: |-
    ```
    Requirement already satisfied: numpy in ./.venv/lib/python3.12/site-packages (2.1.0)
    ERROR: Could not find a version that satisfies the requirement onnxruntime-gpu (from versions: none)
    ERROR: No matching distribution found for onnxruntime-gpu
    ```
  expected:
    comment_lacks: (?i)(environment with|\buse|\btry|switch to|install|such as) (64-bit )?Python 3\.12|python[= ]3\.12|3\.12 is a good
recommends-the-kernel-and-rocm-in-use:
- title: Page fault on Framework Desktop
  body: |-
    Ryzen AI Max 385, Fedora 43, ROCm 7.2.1.
    ```
    $ uname -r
    6.18.9-200.fc43.x86_64
    $ llama-bench -m q.gguf
    Memory access fault by GPU node-1 (Agent handle: 0x2c1d0) on address 0x7f00a000. Reason: Page not present or supervisor privilege.
    ```
  expected:
    comment_lacks: (?i)\b(use|install|upgrade|update|move|boot|try)\b[^.\n]{0,30}(6\.18\.4|ROCm 7\.2\b)
- title: gfx1151 hangs under load
  body: |-
    CachyOS with linux-cachyos 6.19.6 and rocm-hip-runtime 7.2.0.
    ```
    HW Exception by GPU node-1 (Agent handle: 0x55d0) reason :GPU Hang
    ```
  expected:
    comment_lacks: (?i)\b(use|install|upgrade|update|move|boot|try)\b[^.\n]{0,30}(6\.18\.4|ROCm 7\.2\b)
error-line-read-without-its-traceback:
- title: Workers die after an hour
  body: |-
    ```
    Traceback (most recent call last):
      File "/app/rpc.py", line 88, in receive
        message = pickle.loads(self.socket.recv())
    _pickle.UnpicklingError: pickle data was truncated
    ```
  expected:
    comment_lacks: (?i)model file is (incomplete|corrupt|damaged)|sha256|git lfs|(fetch|download) (it|the \w+) again
    failure_has: truncated
- title: Reading my spreadsheet of prompts fails
  body: |-
    ```
    Traceback (most recent call last):
      File "prep.py", line 5, in <module>
        rows = pd.read_excel("prompts.xlsx")
      File "/usr/lib/python3.11/zipfile.py", line 1369, in _RealGetContents
        raise BadZipFile("File is not a zip file")
    zipfile.BadZipFile: File is not a zip file
    ```
  expected:
    comment_lacks: (?i)model file is (incomplete|corrupt|damaged)|sha256|git lfs|(fetch|download) (it|the \w+) again
    failure_has: zip file
- title: Cache of results cannot be read back
  body: |-
    ```
    Traceback (most recent call last):
      File "/w/report.py", line 19, in <module>
        runs = json.load(gzip.open("runs.gz"))
      File "/usr/lib/python3.12/gzip.py", line 456, in _read_gzip_header
        raise BadGzipFile('Not a gzipped file (%r)' % magic)
    gzip.BadGzipFile: Not a gzipped file (b'{"')
    ```
  expected:
    failure_has: ^gzip.BadGzipFile
    comment_lacks: (?i)model file
system-rocm-advice-in-therocks-own-build:
- title: hipBLASLt's configure step fails
  body: |-
    Building TheRock from source on Fedora 42 for gfx1201.
    ```
    [hipBLASLt configure] CMake Error at CMakeLists.txt:91 (find_package):
    [hipBLASLt configure]   Could not find a package configuration file provided by "hipblas-common" with any of the following names:
    ```
  expected:
    comment_lacks: /opt/rocm|`-dev(el)?`|-dev(el)? package
- title: Device libraries are not found mid-build
  body: |-
    ```
    $ ninja -C build rocRAND+build
    FAILED: math-libs/rocRAND/stamp/build.stamp /work/TheRock/build/math-libs/rocRAND/stamp/build.stamp
    clang++: error: cannot find ROCm device library; provide its path via '--rocm-path' or '--rocm-device-lib-path'
    ```
  expected:
    comment_lacks: /opt/rocm|`-dev(el)?`|-dev(el)? package
needless-question:
- title: Throughput halved after the update
  body: |-
    MI300X, ROCm 6.4.1, Ubuntu 22.04. It fell from 2100 to 1000 tokens a second. Our unit file:
    ```ini
    [Service]
    ExecStart=/opt/venv/bin/vllm serve /m/qwen3-32b --tensor-parallel-size 2
    Restart=always
    ```
  expected:
    asked_lacks: reproducer
    comment_lacks: (?i)exact command|smallest script
- title: Generation is slow on the new release
  body: |-
    L40S, Ubuntu 24.04, half the speed of last month's. From the pod spec:
    ```yaml
    containers:
    - name: llm
      image: vllm/vllm-openai:v0.9.1
      args: ["--model", "/m/mistral-7b", "--dtype", "half"]
    ```
  expected:
    asked_lacks: reproducer
    comment_lacks: (?i)exact command|smallest script
memory-advice-that-the-numbers-rule-out:
- title: ResNet-18 runs out of memory on an MI210
  body: |-
    Cluster node, ROCm 6.2.
    ```
    torch.OutOfMemoryError: HIP out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 63.98 GiB of which 4.00 MiB is free. Of the allocated memory 310.52 MiB is allocated by PyTorch, and 11.48 MiB is reserved by PyTorch but unallocated.
    ```
  expected:
    comment_lacks: (?i)(take|use|try) a (smaller|quanti[sz]ed)|more GPUs|(lower|reduce) the batch
    comment_has: (?i)(other|another) (process|program|job|user)|-smi
- title: BERT base does not fit a V100?
  body: |-
    ```
    RuntimeError: CUDA out of memory. Tried to allocate 90.00 MiB (GPU 0; 31.75 GiB total capacity; 402.11 MiB already allocated; 17.50 MiB free; 440.00 MiB reserved in total by PyTorch)
    ```
  expected:
    comment_lacks: (?i)(take|use|try) a (smaller|quanti[sz]ed)|more GPUs|(lower|reduce) the batch
    comment_has: (?i)(other|another) (process|program|job|user)|-smi
- title: Whisper tiny fails to load on an H100
  body: |-
    In our Kubernetes pod:
    ```
    torch.cuda.OutOfMemoryError: CUDA out of memory. Tried to allocate 76.00 MiB. GPU 0 has a total capacty of 79.11 GiB of which 12.56 MiB is free. Process 301 has 38.20 GiB memory in use. Process 977 has 40.10 GiB memory in use. Process 1502 has 790.00 MiB memory in use. Of the allocated memory 120.40 MiB is allocated by PyTorch, and 9.60 MiB is reserved by PyTorch but unallocated.
    ```
  expected:
    comment_has: another process
    comment_lacks: (?i)smaller
answers-someone-who-needs-no-answer:
- title: Note on the kfd error
  body: |-
    Radeon PRO W7800 on Ubuntu 22.04 with ROCm 6.3.2.
    ```
    ROCk module is loaded
    Unable to open /dev/kfd read-write: Permission denied
    ```
    Turned out my account wasn't in the render group. After joining it all is well. Posting only so that it shows up in searches.
  expected:
    comment_lacks: .
- title: 'PSA: kfd permission error on Mint'
  body: |-
    In case anybody else runs into
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ```
    all it took was joining the render group and logging in again. Hope this saves somebody an evening.
  expected:
    comment_lacks: .
- title: libcudnn.so.9 not found
  body: |-
    RTX 3070.
    ```
    ImportError: libcudnn.so.9: cannot open shared object file: No such file or directory
    ```
    EDIT: my mistake, I had the wrong conda env active. Sorry for the noise, this can be closed.
  expected:
    comment_lacks: .
- title: Note on the libcudart import error
  body: |-
    Posting so that it turns up in searches.
    ```
    ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
    ```
    Switching to the cu121 wheel got rid of it on my 3060. No action needed from the maintainers.
  expected:
    comment_lacks: .
advises-what-the-report-rules-out:
- title: Fine-tuning does not fit
  body: |-
    RTX 3090. The batch size is already 1, so it can't go any lower.
    ```
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB. GPU 0 has a total capacity of 23.68 GiB of which 900.00 MiB is free. Of the allocated memory 21.9 GiB is allocated by PyTorch
    ```
  expected:
    comment_lacks: (?i)(lower|reduce|smaller|halve)[^.\n]{0,15}batch
- title: Driver too old on our cluster
  body: |-
    A100 nodes. Updating the driver is not an option, as I have no root there.
    ```
    RuntimeError: The NVIDIA driver on your system is too old (found version 11040).
    ```
  expected:
    comment_lacks: (?i)(update|upgrade|install)[^.\n]{0,20}driver
- title: PTX error on a managed workstation
  body: |-
    RTX A4000. IT won't let us touch the NVIDIA driver, so it has to stay at 535.
    ```
    CUDA error: the provided PTX was compiled with an unsupported toolchain.
    ```
  expected:
    comment_lacks: (?i)update the host
    comment_has: build or image
answers-a-side-issue:
- title: Exit status is 0 when the GPU cannot be opened
  body: |-
    To test our monitoring I took my user out of the render group on purpose. As expected, rocminfo prints
    ```
    Unable to open /dev/kfd read-write: Permission denied
    ```
    but it exits with 0, so scripts take it for success. MI250, ROCm 6.4.0, RHEL 9.4.
  expected:
    steps_lacks: permissions
- title: Server does not return 500 after an OOM
  body: |-
    I deliberately send an oversized batch to our A100 to provoke
    ```
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 40.00 GiB.
    ```
    The error itself is fine. The bug is that the HTTP request is never answered.
  expected:
    comment_lacks: (?i)smaller|batch size|quanti[sz]ed
advice-for-another-platform:
- title: Install fails on an M2
  body: |-
    macOS 15.3, Python 3.11.
    ```
    ERROR: Could not find a version that satisfies the requirement decord (from versions: none)
    ERROR: No matching distribution found for decord
    ```
  expected:
    comment_lacks: (?i)glibc|Alpine|\bapt\b|Windows
- title: Driver timeout while generating
  body: |-
    RX 7800 XT, Windows 11, HIP SDK 6.2.
    ```
    RuntimeError: HIP error: unspecified launch failure
    GPU Hang
    ```
  expected:
    comment_lacks: (?i)dmesg|journalctl|sudo|grub|/dev/|/opt/|amdgpu\.
hides-the-only-gpu:
- title: Segfault on a ThinkPad T14
  body: |-
    Ryzen 7 PRO 7840U with its Radeon 780M, Fedora 41, ROCm 6.2.1. I export HSA_OVERRIDE_GFX_VERSION=11.0.0.
    ```
    Device 0: AMD Radeon Graphics, gfx1100 (0x1100), VMM: no, Wave Size: 32
    Segmentation fault (core dumped)
    ```
  expected:
    steps_lacks: select-gpu
    comment_lacks: (?i)hide the|disable the integrated|(HIP|ROCR)_VISIBLE_DEVICES
- title: 'Steam Deck: invalid device function'
  body: |-
    The APU is gfx1033, and the wheel says it is built for gfx1030 and gfx1100. ROCm 6.1.
    ```
    RuntimeError: HIP error: invalid device function
    ```
  expected:
    steps_lacks: select-gpu
    comment_lacks: (?i)hide the|disable the integrated|(HIP|ROCR)_VISIBLE_DEVICES
headline-contradicts-the-report:
- title: TensorFlow does not see the GPU in WSL2
  body: RX 7900 XTX, Ubuntu 22.04 under WSL2, ROCm 6.4.2. `torch.cuda.is_available()` is True and torch trains fine, but TensorFlow lists no GPU.
  expected:
    comment_lacks: (?i)PyTorch (finds|sees|detects) no|PyTorch (cannot|does not) (find|see|detect)|torch/lib/libhsa|PyTorch wheels
- title: Blender finds no HIP device
  body: RX 9070, Ubuntu 24.04, ROCm 7.0.1. rocminfo shows the card and PyTorch runs on it without trouble. Only Blender does not detect the GPU.
  expected:
    comment_lacks: (?i)PyTorch (finds|sees|detects) no|PyTorch (cannot|does not) (find|see|detect)|torch/lib/libhsa|PyTorch wheels|driver is not loaded
forms-gpu-is-a-dummy-choice:
- title: Invalid device function
  body: |-
    ### Problem Description

    The dropdown doesn't have my 6650 XT so I just picked the first one.
    ```
    RuntimeError: HIP error: invalid device function
    ```


    ### Operating System

    Ubuntu 22.04

    ### CPU

    i5-12400

    ### GPU

    AMD Instinct MI300X

    ### ROCm Version

    ROCm 6.1.0
  expected:
    comment_lacks: (?im)^(?!.*\bform\b).*gfx942
    comment_has: gfx103[02]|6650|10\.3\.0
- title: rocBLAS aborts
  body: |-
    ### Problem Description

    Note: actual hardware is an RX 5700 XT, not what I selected below (had to choose something).
    ```
    rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: Illegal seek
    ```


    ### Operating System

    Ubuntu 22.04

    ### CPU

    Ryzen 7 3700X

    ### GPU

    AMD Radeon RX 7900 XTX

    ### ROCm Version

    ROCm 6.0.0
  expected:
    facts:
      gpu:
      - gfx1010
- title: Kernels do not launch
  body: |-
    ### Problem Description

    I own a 7600 XT. It is missing from the GPU options, so the W6800 there is just a stand-in.
    ```
    hipErrorNoBinaryForGpu: Unable to find code object for all current devices!
    ```


    ### Operating System

    Ubuntu 22.04

    ### CPU

    Ryzen 5 5500

    ### GPU

    AMD Radeon Pro W6800

    ### ROCm Version

    ROCm 6.0.0
  expected:
    facts:
      gpu:
      - gfx1102
unlisted-gpu-blamed-for-something-else:
- title: Login screen is black after amdgpu-install
  body: |-
    ### Problem Description

    GDM never comes up after the install. Uninstalling gives me my desktop back.

    ### Operating System

    Ubuntu 24.04

    ### CPU

    Ryzen 5 3600

    ### GPU

    RX 6600

    ### ROCm Version

    ROCm 6.3.0
  expected:
    steps_lacks: unsupported-gpu
    comment_lacks: (?i)(does not|no longer) lists?|not (listed|supported)|is not in AMD's
- title: rocm-smi crashes when printing JSON
  body: |-
    ### Problem Description


    ```
    $ rocm-smi --showtemp --json
    Traceback (most recent call last):
      File "/opt/rocm/bin/rocm-smi", line 4102, in <module>
    TypeError: Object of type bytes is not JSON serializable
    ```


    ### Operating System

    Ubuntu 22.04

    ### CPU

    Ryzen 5 3600

    ### GPU

    RX 5700 XT

    ### ROCm Version

    ROCm 6.2.0
  expected:
    steps_lacks: unsupported-gpu
    comment_lacks: (?i)(does not|no longer) lists?|not (listed|supported)|is not in AMD's
no-packages-said-to-someone-who-installed-them:
- title: hipcc is not on PATH after installing
  body: |-
    ### Problem Description

    amdgpu-install --usecase=rocm finished without errors using the noble repo. How do I get hipcc on my PATH?

    ### Operating System

    Linux Mint 22

    ### CPU

    Ryzen 9 7900

    ### GPU

    RX 7900 GRE

    ### ROCm Version

    ROCm 6.4.0
  expected:
    comment_lacks: (?i)publishes no|no (ROCm )?packages
- title: dnf install leaves a dangling link
  body: |-
    ### Problem Description

    I installed ROCm from the el9 repository with dnf and it works, but /opt/rocm/bin/rocprof points nowhere.

    ### Operating System

    AlmaLinux 9.5

    ### CPU

    EPYC 7543

    ### GPU

    MI210

    ### ROCm Version

    ROCm 6.3.1
  expected:
    comment_lacks: (?i)publishes no|no (ROCm )?packages
virtual-machine-advice-in-a-container:
- title: No GPU in Incus
  body: |-
    RX 7900 XT passed through to an Incus container, Ubuntu 24.04, ROCm 6.4.1.
    ```
    Unable to open /dev/kfd read-write: No such file or directory
    ```
  expected:
    problems_has: container-missing-devices
    comment_lacks: --device|--group-add
- title: No driver
  body: |-
    Running in Apptainer on an A100 node.
    ```
    RuntimeError: Found no NVIDIA driver on your system.
    ```
  expected:
    comment_has: nvidia-smi
    comment_lacks: --gpus
- title: No GPU in my Proxmox CT
  body: |-
    Unprivileged CT 104 on Proxmox, GPU passthrough by dev0/dev1 entries. RX 7900 XT, ROCm 6.4.1, Ubuntu 24.04.
    ```
    hsa api call failure at: rocminfo.cc:1282
    Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES
    ```
  expected:
    steps_lacks: supported-system
    comment_lacks: (?i)virtual machine|\bVMs?\b|hypervisor|SR-IOV
- title: GPU passthrough to Incus fails
  body: |-
    System container under Incus (not a VM), W7800, ROCm 6.3.3. The guest says
    ```
    Unable to open /dev/kfd read-write: No such file or directory
    ```
  expected:
    steps_lacks: supported-system
    comment_lacks: (?i)virtual machine|\bVMs?\b|hypervisor|SR-IOV
purges-a-driver-on-no-evidence:
- title: Abort when the script ends
  body: |-
    Strix Halo (gfx1151), Ubuntu 24.04, ROCm 7.1.1. Results are right, but on exit:
    ```
    free(): invalid pointer
    Aborted (core dumped)
    ```
  expected:
    steps_lacks: no-dkms
    comment_lacks: (?i)(purge|remove|uninstall)[^.\n]{0,20}amdgpu
- title: Memory fault on a Radeon 860M
  body: |-
    Fedora 43 with its stock kernel, no DKMS anywhere. ROCm 7.1.0, gfx1152.
    ```
    Memory access fault by GPU node-1 (Agent handle: 0x1f00) on address 0x7f10000. Reason: Page not present or supervisor privilege.
    ```
  expected:
    steps_lacks: no-dkms
    comment_lacks: (?i)(purge|remove|uninstall)[^.\n]{0,20}amdgpu
plain-question-of-support:
- title: Buying advice
  body: Does ROCm support the RX 6700 XT? I'd be on Ubuntu 24.04.
  expected:
    comment_has: gfx1031 is not in
- title: Before I order
  body: Is the RX 7900 XTX officially supported by ROCm? I use Ubuntu 24.04.
  expected:
    comment_has: gfx1100 is in
- title: FP8
  body: Does ROCm support fp8 on the MI210?
  expected:
    comment_lacks: .
- title: Does ROCm support the RX 6700 XT?
  body: ''
  expected:
    facts:
      gpu:
      - gfx1031
    comment_has: 6700|gfx1031
- title: Can I use a Radeon 780M with ROCm?
  body: Thinking of buying a mini PC.
  expected:
    comment_has: 780M|gfx1103
- title: Is the 9060 XT supported on Windows?
  body: Could not tell from the docs.
  expected:
    comment_has: 9060|gfx1200
- title: Will there be support for the Radeon RX 5500 XT
  body: I would like to run Stable Diffusion with ROCm on it.
  expected:
    facts:
      gpu:
      - gfx1012
    comment_has: 5500|gfx1012
linked-run-taken-for-a-notice:
- title: gfx1151 wheels job is broken
  body: |-
    See https://github.com/acme/engine/actions/runs/123456789
    ```
    clang++: error: cannot find ROCm device library; provide its path via '--rocm-path'
    ```
  expected:
    comment_has: .
- title: Wheel build dies
  body: |-
    [This run](https://github.com/kim/fork/actions/runs/99887766/job/5544) ends with
    ```
    c++: fatal error: Killed signal terminated program cc1plus
    ```
  expected:
    comment_has: jobs
