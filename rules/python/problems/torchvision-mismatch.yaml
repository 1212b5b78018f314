format: 3
id: torchvision-mismatch
title: torchvision was built for a different PyTorch
area: runtime
finding: your torchvision was built for a different PyTorch
signatures:
  - match: 'operator torchvision::nms does not exist|Couldn.t load custom C\+\+ ops\. This can happen if your PyTorch and torchvision'
steps:
  - kind: framework-build
    group: install
    mentions: 'nightl|therock|rocm\d[\d.]*(a|rc)20\d{6}'
    text: >-
      With nightly builds, pip can pick packages from different days. Reinstall `torch`, `torchvision` and `torchaudio` in one
      command, pinned to one build and to versions that belong together (torch 2.9 with torchvision 0.24).
    verify: &same '`pip list` then shows the same build after `+` for each.'
    link: https://github.com/ROCm/TheRock/issues/3134
    despite: true
  - kind: framework-build
    group: install
    text: >-
      Uninstall `torch`, `torchvision` and `torchaudio`, then install all three in one command from the same index. Their
      versions must belong together (torch 2.9 with torchvision 0.24).
    verify: *same
    link: https://github.com/ROCm/legacy-rocm-build/issues/5899
    despite: true
labels: [runtime]
ask: [versions]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5899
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
