format: 3
id: windows-gpu-unlisted
title: Windows finds no GPU that AMD lists there
area: runtime
finding: AMD supports fewer GPUs on Windows, and yours is not among them
uncertain: true
when: {project: '!therock', os: windows, platform: '!wsl', gpu: gfx}
also: [{gpu: '!gfx(110[012]|115|120)', os: '!ubuntu|debian|fedora|arch'}]
mentions: 'rocm|\bhip'
absent: ['(?&uses-therock)', '(?&knows-unlisted)', '(?&other-gpu-api)', 'zluda']
posts: help
outranks: [pytorch-fails-on-radeon]
symptoms: detection
steps:
  - use: windows-older-gpu
  - use: gpu-not-listed
    example: RX 6600, HIP SDK 7.2.0 on Windows 11
sources:
  - https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html
  - https://github.com/ssubedir/RCOm-windows-gfx1030
  - https://github.com/ROCm/legacy-rocm-build/issues/6167
examples:
  match:
    - "The HIP SDK does not detect my GPU\nRX 5700 XT, Windows 11, ROCm 6.2.4. hipInfo fails and prints no device."
  no_match:
    - "The HIP SDK does not detect my GPU\nRX 7900 XTX, Windows 11, ROCm 6.2.4. hipInfo fails and prints no device."
