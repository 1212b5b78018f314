format: 3
id: gpu-busy-when-idle
title: GPU stays at 100% and high power while idle
area: runtime
finding: the GPU's scheduler stays busy while a process holds idle queues
steps:
  - kind: runtime-setting
    tried: 'GPU_MAX_HW_QUEUES'
    text: Start the program with `GPU_MAX_HW_QUEUES=1`.
    verify: '`rocm-smi` then shows 0% while it idles.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5107
  - kind: firmware
    when: {gpu: 'gfx1[12]', os: '!windows'}
    text: >-
      Check the MES version with `amd-smi firmware`. AMD's fix is in newer firmware (0x8b for RDNA4), so update
      `linux-firmware`; installing the earlier package undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6298
    example: RX 9070 XT
labels: [runtime]
ask: [gpu, kernel]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2777
examples:
  no_match:
    - With ROCm one CPU core is at 100% while idle.
    - My RX 7900 XT is at 100% while it generates.
    - 'While generating, rocm-smi reports 100% with the model loaded on an RX 6800. When idle it is 0.'
