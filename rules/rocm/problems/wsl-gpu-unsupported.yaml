format: 3
id: wsl-gpu-unsupported
title: rocminfo finds no usable GPU under WSL
area: runtime
finding: ROCm under WSL does not accept this GPU or Windows driver
signatures:
  - match: 'ROCR: unsupported GPU|thunk_proxy::QueryAdapterInfo.*Assertion'
  - match: 'No WDDM adapters found|hsa_init Failed, possibly no supported GPU devices|Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES'
    needs: 'rocminfo|WSL environment detected'
    when: {platform: wsl}
  - match: '(rocminfo|rocm).{0,30}((not|n.t) (detect|report|list|show|see|find)|only (shows?|showing|lists?|sees?) (my |the )?(\w+ )?cpu)'
    when: {platform: wsl}
    needs: 'rocminfo'
    absent: 'torch|Name: +gfx\d'
    hedged: true
  # These cards can show up in rocminfo, and then hang at the first transfer.
  - match: '(torch|gpu|cuda|wsl).{0,60}\b(hangs?|freezes|gets stuck)\b'
    when: {platform: wsl, gpu: 'gfx(101|103[0124])'}
    hedged: true
steps:
  - use: wsl-older-gpu
  - use: gpu-not-listed
    example: Radeon 780M, ROCm 7.2.0 under WSL2
  - use: wsl-newer-gpu
  - kind: unsupported-gpu
    group: support
    when: {gpu: '!gfx'}
    text: Check that your card is in AMD's table for WSL, which is much shorter than the one for Linux.
    link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
  - use: wsl-librocdxg
  - use: wsl-windows-11
  - use: wsl-paired-driver
    group: support
    when: {gpu: 'gfx(110[01]|120)'}
    absent: 'rocdxg'
  - use: wsl-release
    group: support
    when: {gpu: 'gfx(110[01]|120)'}
    absent: 'rocdxg'
  - kind: runtime-setting
    when: {rocm: '>=7.1, <7.13'}
    mentions: 'rocdxg'
    tried: 'HSA_ENABLE_DXG_DETECTION'
    text: Run `export HSA_ENABLE_DXG_DETECTION=1`, without which this release does not load librocdxg.
    link: https://github.com/ROCm/librocdxg
    example: librocdxg with ROCm 7.2.1 on an RX 7900 XTX
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4435
  - https://github.com/ROCm/legacy-rocm-build/issues/3413
  - https://github.com/ROCm/legacy-rocm-build/issues/3677
  - https://github.com/ROCm/legacy-rocm-build/issues/4460
  - https://github.com/ROCm/legacy-rocm-build/issues/4964
  - https://github.com/ROCm/legacy-rocm-build/issues/5900
  - https://github.com/ROCm/legacy-rocm-build/issues/3952
  - https://github.com/ROCm/legacy-rocm-build/issues/3581
examples:
  match:
    - On WSL2 with my RX 6800 XT, PyTorch hangs when I move a tensor to the GPU.
    - 'ROCR: unsupported GPU'
    - |
      WSL environment detected.
      pid:2699 tid:0x7f9514ee4100 [topology_sysfs_get_system_props] No WDDM adapters found.
  no_match:
    - WSL environment detected.
