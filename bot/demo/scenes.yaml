# What `triagebot demo` plays. The reports are model-written; their error lines are as the tools print them.
repository: acme/widgets
labels: [build, install, runtime, needs-info, gfx90a, gfx942, gfx1100, ROCm 6.2.0, ROCm 6.3.1, ROCm 6.4.2]
config: |
  mode: live
  ci:
    pipelines: [Android CI, Docs CI, Linux CPU CI, Linux CUDA CI, Linux MIGraphX CI, Linux ROCm CI, Packaging CI,
                Web CI, Windows CPU CI, Windows CUDA CI, Windows DML CI, iOS CI, macOS CI]

scenes:
  - caption: A linker overflow. The advice fits the build type, and the log outranks the form.
    title: Debug build of composable_kernel does not link
    body: |
      ### Problem Description

      I want to step through one GEMM instance, so I switched to Debug. It now fails at the very end.

      ### Operating System

      Ubuntu 22.04

      ### GPU

      AMD Instinct MI250X

      ### ROCm Version

      ROCm 6.0.0

      ### Steps to Reproduce

      ```
      $ cmake -DCMAKE_BUILD_TYPE=Debug -DGPU_TARGETS=gfx90a .. && make -j32
      -- Check for working CXX compiler: /opt/rocm-6.2.0/bin/hipcc - skipped
      [ 99%] Linking CXX executable ../bin/ckProfiler
      ld.lld: error: gemm.cpp.o:(.rodata+0x48): relocation R_X86_64_PC32 out of range: 2150412288 is not in [-2147483648, 2147483647]
      make[2]: *** [bin/ckProfiler] Error 1
      ```

  - caption: A build that hangs. There is no error line, so the reply is hedged.
    title: ROCm build of onnxruntime stuck at 58% overnight
    body: |
      The build has been stuck for nine hours and prints nothing more. Memory is not full.
      Ubuntu 24.04, ROCm 6.4.2, Radeon RX 7900 XTX, gcc 13.3.0.

      ```
      $ ./build.sh --config Release --use_rocm --rocm_home /opt/rocm --parallel
      [ 58%] Building HIP object CMakeFiles/onnxruntime_composable_kernel_fmha.dir/fmha_fwd_d64_bf16.cpp.o
      ```

  - caption: A CuPy failure. The advice depends on the ROCm release.
    title: Test image no longer builds after the ROCm update
    body: |
      We moved our MI300X test image (Ubuntu 22.04) to ROCm 6.3.1, and its Python step fails.

      ```
      $ CUPY_INSTALL_USE_HIP=1 pip install cupy==13.3.0
      Building wheels for collected packages: cupy
      /opt/rocm/include/thrust/version.h:34:10: fatal error: cuda/version: No such file or directory
      ERROR: Failed building wheel for cupy
      ```

  - caption: A GPU fault has many causes, so the reply waits for a maintainer. The labels do not.
    title: Training dies with a memory access fault
    body: |
      After a few hundred steps the job aborts. Ubuntu 24.04, ROCm 6.4.2, Radeon RX 7900 XTX.

      ```
      $ python train.py --batch-size 8
      Memory access fault by GPU node-1 (Agent handle: 0x55d0c4e1b2a0) on address 0x7f3a5c400000. Reason: Page not present or supervisor privilege.
      ```

  - caption: A report that it does not know, with nothing missing. It keeps quiet.
    title: tile_planner.cpp does not compile with WIDGETS_FAST_TILES
    body: |
      Ubuntu 22.04, ROCm 6.4.2, MI300X, gcc 12.3.0, at today's main.

      ```
      $ cmake -B build -DWIDGETS_FAST_TILES=ON && cmake --build build
      src/tile_planner.cpp:88:14: error: 'struct TilePlan' has no member named 'stride_hint'
      ```

  - caption: A maintainer's /triage ci on a fork. It starts what has not passed, ten pipelines to a comment.
    pull: true
    title: Add a bfloat16 path to the tile planner
    body: Tested on an MI300X. Could someone start CI?
    ci:
      - {name: Docs CI, azure: true}
    command: /triage ci

  - caption: A red pull request. Each failure gets its cause, and only the lost runner is re-run.
    pull: true
    title: Pass the stream to every launch
    body: Launches used the null stream, which serialised them.
    on_base:
      - name: Tests
        jobs:
          - name: python
            conclusion: failure
            log: &failing_test |
              ##[group]Run pytest tests
              ##[endgroup]
              =========================== short test summary info ============================
              FAILED tests/test_export.py::test_round_trip - KeyError: 'opset_import'
              ======================== 1 failed, 412 passed in 95.20s ========================
              ##[error]Process completed with exit code 1.
    ci:
      - name: Build
        jobs:
          - name: linux
            conclusion: failure
            log: |
              ##[group]Run cmake --build build
              ##[endgroup]
              [211/340] Building HIP object src/CMakeFiles/widgets.dir/launch.cpp.o
              FAILED: src/CMakeFiles/widgets.dir/launch.cpp.o
              src/launch.cpp:57:31: error: use of undeclared identifier 'strem'
              ninja: build stopped: subcommand failed.
              ##[error]Process completed with exit code 1.
          - {name: package, conclusion: skipped}
      - name: Tests
        jobs:
          - {name: python, conclusion: failure, log: *failing_test}
      - name: GPU
        jobs:
          - name: gfx942
            conclusion: failure
            log: |
              ##[group]Run ctest --test-dir build
              ##[endgroup]
              17/96 Test #17: gemm_fp16 ........................   Passed    4.11 sec
              ##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped, or a manually started runner is canceled.

  - caption: A flaky test. It failed and then passed on three other commits, and an open issue names it.
    pull: true
    title: Fix a typo in the planner's warning
    body: Only a message changes.
    flaked_before: 3
    tracked_in: test_overlapping_copies fails now and then
    ci:
      - name: Streams
        jobs:
          - name: python
            conclusion: failure
            log: |
              =========================== short test summary info ============================
              FAILED tests/test_stream.py::test_overlapping_copies - TimeoutError: the copy did not finish
              ======================== 1 failed, 87 passed in 41.07s ========================
              ##[error]Process completed with exit code 1.

# Issues from before the bot was installed. `--dump` saves them too, so that `replay` has something to show.
report: |
  ### Operating System

  {system}

  ### GPU

  {gpu}

  ### ROCm Version

  ROCm {release}

  ### Problem Description

  ```
  {error}
  ```
history:
  - title: Training aborts with a memory access fault on {gpu}
    error: "Memory access fault by GPU node-1 (Agent handle: 0x55d0c8a1f2b0) on address 0x7f3a2c000000. Reason: Page not present or supervisor privilege."
    reports:
      - [301, RX 7900 XTX, 6.2.0, Ubuntu 22.04]
      - [214, MI300X, 6.3.1, Ubuntu 22.04]
      - [122, RX 9070 XT, 6.4.2, Ubuntu 24.04]
      - [96, RX 9070 XT, 6.4.2, Fedora 42]
      - [58, RX 7900 XTX, 7.0.2, Ubuntu 24.04]
      - [33, RX 9070 XT, 7.0.2, Ubuntu 24.04]
      - [9, MI300X, 7.0.2, Ubuntu 24.04]
  - title: The first kernel launch fails on {gpu}
    error: "RuntimeError: HIP error: invalid device function"
    reports:
      - [322, RX 6700 XT, 6.2.0, Ubuntu 22.04]
      - [268, RX 6600, 6.2.0, Ubuntu 22.04]
      - [190, RX 9070 XT, 6.3.1, Ubuntu 24.04]
      - [171, RX 9070 XT, 6.3.1, Fedora 41]
      - [84, RX 6700 XT, 6.4.2, Ubuntu 24.04]
  - title: The {gpu} hangs during inference
    error: "HW Exception by GPU node-1 (Agent handle: 0x5612f4c0a8d0) reason :GPU Hang"
    reports:
      - [240, RX 7900 XTX, 6.3.1, Ubuntu 24.04]
      - [110, RX 7900 XTX, 6.4.2, Ubuntu 24.04]
      - [47, RX 9070 XT, 7.0.2, Ubuntu 24.04]
      - [21, RX 7900 XTX, 7.0.2, Fedora 42]
  - title: The amdgpu driver does not install after a kernel update
    error: "Error! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)\nConsult /var/lib/dkms/amdgpu/6.10.5/build/make.log for more information."
    reports:
      - [158, RX 7900 XTX, 6.3.1, Ubuntu 24.04]
      - [151, MI210, 6.3.1, Ubuntu 24.04]
      - [139, RX 6800 XT, 6.3.1, Ubuntu 24.04]
  - title: Linking fails when building for every GPU target
    error: "ld.lld: error: widgets.o:(.hip_fatbin+0x10): relocation R_X86_64_PC32 out of range: 2203107328 is not in [-2147483648, 2147483647]"
    reports:
      - [285, MI250X, 6.2.0, Ubuntu 22.04]
      - [199, MI300X, 6.3.1, RHEL 9.4]
      - [66, MI300X, 6.4.2, Ubuntu 22.04]
  - title: rocminfo cannot see the {gpu} in a container
    error: "Unable to open /dev/kfd read-write: Permission denied"
    reports:
      - [255, MI210, 6.2.0, Ubuntu 22.04]
      - [75, RX 7900 XTX, 6.4.2, Fedora 42]
  - title: Loading a saved plan fails on {gpu}
    error: "widgets.PlanError: tile cache checksum does not match the device layout"
    reports:
      - [52, MI300X, 7.0.2, Ubuntu 24.04]
      - [28, RX 7900 XTX, 7.0.2, Ubuntu 24.04]
      - [14, MI250X, 7.0.2, RHEL 9.6]
      - [4, MI300X, 7.0.2, Ubuntu 22.04]
  - title: "Feature request: publish wheels for Python 3.13"
    reports: [[230, "", "", ""]]
  - title: "Docs: add an example for multi-GPU tiling"
    reports: [[130, "", "", ""]]
  - title: "Feature request: a way to export plans as JSON"
    reports: [[40, "", "", ""]]
