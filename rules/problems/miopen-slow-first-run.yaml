format: 1
id: miopen-slow-first-run
title: MIOpen's kernel search makes the first run, or each new shape, slow
area: runtime
finding: MIOpen compiles and times kernels for each new tensor shape
signatures:
  - match: '(Missing|Unable to read) system database file.*Performance may degrade'
    needs: '\A.*(miopen|kdb|database|warning|slow|speed|performance|long|wait|paus|delay|minutes|stuck|first)|\bslow|\bminutes\b|(this|these|the) warnings?\b'
    warning: true
  - match: '\b(first|1st|initial) (vae |conv\w* )?(run|decode|iteration|epoch|step|image|generation|inference|call|pass|batch|request|forward)\b.{0,60}(slow|takes? (\w+ ){0,3}(minutes|forever|ages|long))|(slow|long).{0,30}\b(first|1st) (run|iteration|epoch|image|generation|inference)\b|(long|slow) warm.?up'
    unless: 'equally|steadily|just as slow|and (all )?(later|subsequent) ones\W*$'
    needs: 'miopen|\bconv(olution|\dd)|\bvae\b|cudnn|diffusion|resnet|comfy'
    absent: 'migraphx|triton.{0,20}(compil|autotun)|torch\.compile'
    amd: true
    hedged: true
  - match: '\b(new|each|every|different|chang\w+( the)?) (\w+ )?(shapes?|resolutions?|image sizes?|batch sizes?|input (size|length)s?)\b.{0,80}(recompil|compiled|very slow|takes (\w+ ){0,2}minutes)|(slow|recompil).{0,60}\b(new|each|every|chang\w+( the)?) (\w+ )?(shape|resolution|image size|batch size)'
    needs: 'miopen|\bconv(olution|\dd)|\bvae\b|cudnn|diffusion|resnet|comfy'
    absent: 'migraphx|torch\.compile'
    amd: true
    hedged: true
advice:
  - mentions: ['MIOPEN_FIND_MODE ?= ?"?(2|FAST)', 'cudnn(\.enabled ?= ?False| backend.{0,20}off)']
    text: >-
      You have already tried both usual workarounds. What remains is to pad inputs to a few fixed shapes, to keep
      `~/.cache/miopen` and `~/.config/miopen` between runs, and to use ROCm 7.14 or later, which skips the slowest candidate.
  - mentions: 'MIOPEN_FIND_MODE ?= ?"?(2|FAST)'
    text: >-
      If `MIOPEN_FIND_MODE` is not enough and shapes keep changing, bypass MIOpen in PyTorch with
      `torch.backends.cudnn.enabled = False`. Keep `~/.cache/miopen` and `~/.config/miopen` between runs, so that each shape is paid for once.
  - text: >-
      The cost is paid once for each shape, provided that `~/.cache/miopen` and `~/.config/miopen` survive between runs.
      `MIOPEN_FIND_MODE=FAST` skips the search, sometimes for a slower kernel. If shapes change all the time, bypass MIOpen in PyTorch with
      `torch.backends.cudnn.enabled = False`.
labels: [runtime]
ask: [gpu, rocm]
sources:
  - https://github.com/ROCm/ROCm/issues/4729
  - https://github.com/ROCm/TheRock/issues/4214
  - https://github.com/remsky/Kokoro-FastAPI/pull/518
  - https://github.com/Comfy-Org/ComfyUI/pull/10448
examples:
  match:
    - 'MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_30.kdb Performance may degrade.'
    - On my RX 7800 XT the first image takes ten minutes in VAE decode, and later ones a second.
  no_match:
    - On my RTX 4070 the first image takes ten minutes in VAE decode.
    - |
      ```
      MIOpen(HIP): Warning [SQLiteBase] Missing system database file: gfx1030_30.kdb Performance may degrade.
      RuntimeError: shape '[4, 3]' is invalid for input of size 16
      ```
