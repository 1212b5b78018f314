format: 3
id: ray-visible-devices
title: Ray and ROCm disagree on which GPUs are visible
area: runtime
finding: Ray's workers see different GPUs than the program expects
signatures:
  - match: 'Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
  - match: 'HIP error: invalid device ordinal'
    needs: '\bray\b'
    hedged: true
steps:
  - kind: runtime-setting
    group: cure
    mentions: 'instead of ROCR_VISIBLE_DEVICES'
    text: >-
      Before starting Ray, move the scheduler's choice over: `export HIP_VISIBLE_DEVICES=$ROCR_VISIBLE_DEVICES; unset
      ROCR_VISIBLE_DEVICES`.
    link: https://github.com/ray-project/ray/issues/53737
    example: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES
  - kind: runtime-setting
    group: cure
    tried: 'RAY_EXPERIMENTAL_NOSET'
    text: >-
      Set `RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1` (`ROCR` in place of `HIP` for older Ray), so that each worker
      sees every GPU.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5780
labels: [runtime]
ask: [versions]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5567
  - https://github.com/lumi-ai-factory/laifs-container-recipes/issues/6
examples:
  match:
    - 'RuntimeError: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
    - |
      On a Ray cluster:
      torch.AcceleratorError: HIP error: invalid device ordinal
  no_match:
    - 'torch.AcceleratorError: HIP error: invalid device ordinal'
