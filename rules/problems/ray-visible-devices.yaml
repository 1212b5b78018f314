format: 1
id: ray-visible-devices
title: Ray and ROCm disagree on which GPUs are visible
area: runtime
finding: Ray's workers see different GPUs than the program expects
signatures:
  - match: 'Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
  - match: 'HIP error: invalid device ordinal'
    needs: '\bray\b'
    hedged: true
advice:
  - mentions: 'instead of ROCR_VISIBLE_DEVICES'
    text: >-
      Ray 2.45 and later refuse `ROCR_VISIBLE_DEVICES`, which job schedulers often set. Unset it before starting Ray, and choose
      GPUs with `HIP_VISIBLE_DEVICES` alone.
  - mentions: ['vllm serve', 'distributed.executor.backend']
    text: >-
      The `*_VISIBLE_DEVICES` variables filter one after another, so a worker can be left without the GPU that it asks for. Unset
      them before `ray start`, and try `RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1` on every node. This has not cured every report.
  - text: >-
      With vLLM, pass `--distributed-executor-backend ray`, or it looks for all the GPUs on one node. Otherwise unset the
      `*_VISIBLE_DEVICES` variables before `ray start`, and try `RAY_EXPERIMENTAL_NOSET_HIP_VISIBLE_DEVICES=1` on every node.
labels: [runtime]
ask: [versions]
sources:
  - https://github.com/ROCm/ROCm/issues/5567
  - https://github.com/ROCm/ROCm/issues/5780
  - https://github.com/ray-project/ray/issues/53737
  - https://github.com/vllm-project/vllm/issues/12572
  - https://github.com/radixark/miles/pull/1233
examples:
  match:
    - 'RuntimeError: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES'
    - |
      On a Ray cluster:
      torch.AcceleratorError: HIP error: invalid device ordinal
  no_match:
    - 'torch.AcceleratorError: HIP error: invalid device ordinal'
