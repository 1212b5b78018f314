format: 3
id: wsl-no-kfd
title: There is no /dev/kfd under WSL
area: runtime
finding: WSL reaches the GPU through `/dev/dxg`, and has no `/dev/kfd`
when: {platform: wsl}
in_title: '/dev/kfd|\bkfd\b'
steps:
  - kind: harmless
    text: That is expected, and no driver needs installing. Give containers `--device=/dev/dxg` in its place.
    verify: If `rocminfo` lists the GPU, ROCm works.
    link: https://github.com/ROCm/librocdxg
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3734
examples:
  match:
    - "No /dev/kfd in WSL after installing ROCm\nI use WSL2 with Ubuntu 22.04 and an RX 7900 XTX. rocminfo is fine, but the device does not exist."
  no_match:
    - "No /dev/kfd after installing ROCm\nI use Ubuntu 22.04 and an RX 7900 XTX. The device does not exist."
