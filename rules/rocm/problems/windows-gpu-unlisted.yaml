format: 3
id: windows-gpu-unlisted
title: A program fails on Windows with a GPU that AMD does not list there
area: runtime
finding: AMD supports fewer GPUs on Windows, and yours is not among them
uncertain: true
when: {project: '!therock', os: windows, platform: '!wsl', gpu: gfx}
also: [{gpu: '!gfx(110[012]|115|120)', os: '!ubuntu|debian|fedora|arch'}]
mentions: |
  (?&crashes)|HIP error|is_available
  |(?&title)(\b(crash|hang|freez)|(not|n.t) (be )?(work|run|use|start|found|detect|recogni[sz]e|see))
absent: ['(?&uses-therock)', '(?&knows-unlisted)', '(?&other-gpu-api)', 'zluda', '__global__|(?&title)\bkernels?\b']
posts: help
outranks: [pytorch-fails-on-radeon]
steps:
  - use: windows-older-gpu
  - use: gpu-no-longer-listed
  - use: gpu-not-listed
  - kind: unsupported-gpu
    group: support
    when: {gpu: 'gfx(90[2c]|103[356])', gpu_kind: '!discrete'}
    text: AMD's table for Windows has no Ryzen graphics of this generation.
    link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html
  - use: therock-build
    when: {gpu: 'gfx103[0124]'}
    finding: AMD's PyTorch for Windows is made for the RX 7000 series and later
    text: In a fresh virtual environment, install TheRock's PyTorch, which has builds for {gpu}.
sources:
  - https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html
  - https://github.com/ssubedir/RCOm-windows-gfx1030
  - https://github.com/ROCm/legacy-rocm-build/issues/6167
examples:
  match:
    - "The HIP SDK does not detect my GPU\nRX 5700 XT, Windows 11, ROCm 6.2.4. hipInfo fails and prints no device."
  no_match:
    - "The HIP SDK does not detect my GPU\nRX 7900 XTX, Windows 11, ROCm 6.2.4. hipInfo fails and prints no device."
