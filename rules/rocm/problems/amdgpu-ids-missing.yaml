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
  - kind: install-package
    text: >-
      The file only supplies the card's name. Run `sudo apt install libdrm-amdgpu-common` with AMD's repository enabled,
      or link `/usr/share/libdrm/amdgpu.ids` to the path in the message.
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
