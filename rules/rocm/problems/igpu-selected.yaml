format: 3
id: igpu-selected
title: The integrated GPU is used instead of, or along with, the discrete card
area: runtime
finding: the program is using the processor's integrated GPU
signatures:
  - match: 'for GPU arch ?: gfx(1036|90c|1103|1035)'
    when: {gpu: 'gfx(90[06]|101[012]|103[0124]|110[012]|120)'}
    needs: '\brx ?\d{4}|\d{4} ?xt|radeon (ai )?pro|discrete|\bdgpu'
  - match: 'Device \d: .*(gfx(1036|90c|1103|1035)|Radeon(\(TM\))? (\d{3}M )?Graphics)'
    needs:
      - 'Device \d: .*(Radeon (RX|PRO|AI PRO|VII)|Instinct)'
      - 'invalid device function|kernel image is invalid|TensileLibrary|Segmentation fault'
    hedged: true
  - match: '\bas gfx1036\b'
    when: {gpu_kind: discrete}
    hedged: true
outranks: [no-code-object, rocblas-tensile-missing]
steps:
  - kind: select-gpu
    when: {gpu_kind: 'discrete|datacenter'}
    tried: '(HIP|ROCR)_VISIBLE_DEVICES'
    text: >-
      Set `HIP_VISIBLE_DEVICES` to the card's number, counting only GPUs, from 0. The program then lists the card alone.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3923
    example: RX 7900 XTX
labels: [runtime]
ask: [gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3040
  - https://github.com/ROCm/TheRock/issues/3392
  - https://github.com/ROCm/legacy-rocm-build/issues/6166
examples:
  match:
    - "My card shows up as gfx1036\nGPU: RX 6800 XT"
    - |
      ggml_cuda_init: found 2 ROCm devices:
        Device 0: AMD Radeon RX 7900 XT, gfx1100 (0x1100), VMM: no, Wave Size: 32
        Device 1: AMD Radeon Graphics, gfx1036 (0x1036), VMM: no, Wave Size: 32
      ROCm error: invalid device function
  no_match:
    - With ROCm, ollama uses the iGPU rather than the CPU.
    - I run ROCm on the integrated GPU of a laptop, and it is slow.
    - |
      ggml_cuda_init: found 2 ROCm devices:
        Device 0: AMD Radeon RX 7900 XT, gfx1100 (0x1100), VMM: no, Wave Size: 32
        Device 1: AMD Radeon Graphics, gfx1036 (0x1036), VMM: no, Wave Size: 32
    - 'I would like the app to run on the integrated GPU instead of my RX 7700S when on battery.'
