format: 3
id: torchvision-mismatch
title: torchvision was built for a different PyTorch
area: runtime
finding: your torchvision was built for a different PyTorch
signatures:
  - match: 'operator torchvision::nms does not exist|Couldn.t load custom C\+\+ ops\. This can happen if your PyTorch and torchvision'
steps:
  - kind: framework-build
    despite: true
    text: >-
      In a new environment, install `torch`, `torchvision` and `torchaudio` in one command from one index, in versions
      that belong together. With nightly builds, pin all three to one day.
    verify: '`pip list` then shows the same build after `+` for each.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5899
labels: [runtime]
ask: [versions]
sources:
  - https://github.com/ROCm/TheRock/issues/3134
  - https://github.com/ROCm/TheRock/issues/5374
  - https://github.com/ROCm/legacy-rocm-build/issues/5897
examples:
  match:
    - |
      torch 2.9.1+rocm7.2
      RuntimeError: operator torchvision::nms does not exist
  no_match:
    - '@torch.library.register_fake("torchvision::nms")'
