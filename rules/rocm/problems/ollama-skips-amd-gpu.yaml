format: 3
id: ollama-skips-amd-gpu
title: Ollama has no kernels for this AMD GPU
area: runtime
finding: Ollama's ROCm libraries have no kernels for this GPU, so it runs on the CPU
signatures:
  - match: 'msg="amdgpu is not supported'
    # An integrated GPU is often skipped beside a card that works.
    absent: 'msg="amdgpu is supported'
steps:
  - kind: unsupported-gpu
    group: way
    when: {os: windows}
    text: >-
      On Windows no override can stand in for a type outside that list; `HSA_OVERRIDE_GFX_VERSION` works only on Linux.
      A newer Ollama may list more.
    link: https://github.com/ollama/ollama/issues/3547
    example: On Windows 11
  - kind: set-override
    group: way
    when: {gpu: 'gfx103[1-6]'}
    text: On Linux, set `HSA_OVERRIDE_GFX_VERSION=10.3.0` for the server (`systemctl edit ollama`), and restart it.
    verify: '`ollama ps` shows GPU.'
    link: https://github.com/ollama/ollama/issues/3547
    example: RX 6700 XT
  - kind: set-override
    group: way
    when: {gpu: gfx1103}
    text: >-
      On Linux, set `HSA_OVERRIDE_GFX_VERSION=11.0.2` for the server (`systemctl edit ollama`), and restart it. This is
      not supported.
    verify: '`ollama ps` shows GPU.'
    link: https://github.com/ollama/ollama/pull/2885
    example: Radeon 780M
labels: [runtime]
sources:
  - https://github.com/ollama/ollama/issues/12071
  - https://github.com/likelovewant/ROCmLibs-for-gfx1103-AMD780M-APU/issues/53
examples:
  match:
    - 'level=WARN source=amd_linux.go:378 msg="amdgpu is not supported (supported types:[gfx1030 gfx1100])" gpu_type=gfx1031 gpu=0'
  no_match:
    - 'level=INFO source=amd_linux.go:386 msg="amdgpu is supported" gpu=0 gpu_type=gfx1100'
