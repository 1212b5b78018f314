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
    group: select
    when: {os: windows, platform: '!wsl'}
    absent: 'HIP_VISIBLE_DEVICES'
    text: >-
      Set `HIP_VISIBLE_DEVICES` to the card's number in `hipInfo` (often 1), or disable the integrated GPU in the BIOS.
    verify: '`hipInfo` then lists the card first.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/4390
  - kind: select-gpu
    group: select
    mentions: '(HIP|ROCR)_VISIBLE_DEVICES'
    text: >-
      Disable the integrated GPU in the BIOS, which has worked where the variables did not. Setting both
      `HIP_VISIBLE_DEVICES` and `ROCR_VISIBLE_DEVICES` filters twice.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6227
  - kind: select-gpu
    group: select
    text: >-
      Set `HIP_VISIBLE_DEVICES` to the card's number (count only the GPUs in `rocminfo`, from 0), or disable the
      integrated GPU in the BIOS.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3923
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
