format: 3
id: gpu-low-power-warning
title: rocm-smi wrongly warns of a low-power state
area: runtime
finding: rocm-smi prints its low-power warning when nothing is wrong
signatures:
  - match: 'AMD GPU device\(s\) (is/are )?in a low-power state|"Low-power state" warning'
    needs: '(?&title)low.power.state'
    warning: true
fixed_in: {rocm: 7.2.1}
steps:
  - kind: harmless
    text: >-
      The warning comes from a bug in rocm-smi and does not limit speed. If clocks stay low under load, that is a
      separate problem.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5849
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5891
  - https://github.com/ROCm/legacy-rocm-build/issues/6289
examples:
  match:
    - 'WARNING: AMD GPU device(s) is/are in a low-power state. Check power control/runtime_status'
  no_match:
    - |
      My model gives wrong answers. Here is rocm-smi:
      WARNING: AMD GPU device(s) is/are in a low-power state. Check power control/runtime_status
