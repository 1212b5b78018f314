format: 3
id: amdgpu-ids-missing
title: libdrm warns that amdgpu.ids is missing
area: runtime
finding: libdrm cannot find its table of GPU names
signatures:
  - match: 'amdgpu\.ids: No such file or directory'
    needs: '(?&title)amdgpu\.ids'
    warning: true
steps:
  - kind: harmless
    text: >-
      The file only supplies the card's name, and nothing else is affected. AMD's package `libdrm-amdgpu-common` has it.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5992
labels: [runtime]
sources:
  - https://github.com/ROCm/pytorch/issues/984
  - https://github.com/ROCm/legacy-rocm-build/issues/5943
  - https://github.com/pytorch/pytorch/issues/144203
examples:
  match:
    - '/opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory'
  no_match:
    - |
      Training gives NaN.
      /opt/amdgpu/share/libdrm/amdgpu.ids: No such file or directory
