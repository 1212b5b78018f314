format: 3
id: miopen-slow-first-run
title: MIOpen's kernel search makes the first run, or each new shape, slow
area: runtime
finding: MIOpen compiles and times kernels for each new tensor shape
signatures:
  - match: '(Missing|Unable to read) system database file.*Performance may degrade'
    needs: '(?&title)(miopen|kdb|database|warning|slow|speed|performance|long|wait|paus|delay|minutes|stuck|first)|\bslow|\bminutes\b|(this|these|the) warnings?\b'
    warning: true
  - match: '\[(SearchImpl|GenericSearch)\] Searching the best solution'
    needs: '\bslow|\bminutes\b|\bstuck\b|\bforever\b'
    warning: true
steps:
  - kind: runtime-setting
    tried: 'MIOPEN_FIND_MODE ?= ?"?(2|FAST)'
    text: Set `MIOPEN_FIND_MODE=FAST`, which skips the search, sometimes for a slower kernel.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4742
  - kind: paths
    when: {platform: container}
    text: Keep `~/.cache/miopen` and `~/.config/miopen` on a volume, so that each shape is paid for once.
    link: https://rocm.docs.amd.com/projects/MIOpen/en/docs-6.1.5/conceptual/cache.html
    example: Inside a Docker container
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3214
  - https://github.com/ROCm/legacy-rocm-build/issues/4729
  - https://github.com/ROCm/TheRock/issues/4214
  - https://github.com/remsky/Kokoro-FastAPI/pull/518
  - https://github.com/Comfy-Org/ComfyUI/pull/10448
examples:
  match:
    - 'MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_30.kdb Performance may degrade.'
    - |
      The decode needs 20 minutes.
      MIOpen(HIP): Warning [SearchImpl] Searching the best solution in the 9 dim space. Please, be patient...
  no_match:
    - On my RTX 4070 the first image takes ten minutes in VAE decode.
    - |
      ```
      MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_30.kdb Performance may degrade.
      RuntimeError: shape '[4, 3]' is invalid for input of size 16
      ```
    - |
      torch.compile warm up
      First call takes 3 minutes on MI300X while Triton autotunes. Can the inductor cache be shared?
    - |
      first run slow with cudnn.benchmark
      On RTX 4080, each new resolution takes 30 seconds the first time, then is fast.
