format: 3
id: aiter-unknown-gpu
title: AITER stops vLLM on a GPU that it does not know
area: runtime
finding: this AITER is made for Instinct cards, and fails on import with any GPU that it does not know
signatures:
  - match: 'Unknown GPU architecture: gfx1\w+\. Supported architectures'
  - match: 'KeyError: .gfx1\d{3}'
    needs: 'aiter'
steps:
  - kind: framework-build
    despite: true
    tried: 'uninstall (-y )?(amd.)?aiter'
    text: >-
      Use a vLLM from 2026, which no longer imports it on Radeon. Until then, if `pip list` shows `aiter` or
      `amd-aiter`, uninstall it; installing it again undoes that.
    link: https://github.com/vllm-project/vllm/pull/30952
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5680
  - https://github.com/ROCm/aiter/issues/1415
examples:
  match:
    - "KeyError: \"Unknown GPU architecture: gfx1101. Supported architectures: ['native', 'gfx90a', 'gfx942']\""
  no_match:
    - "KeyError: \"Unknown GPU architecture: . Supported architectures: ['native', 'gfx90a', 'gfx942']\""
