format: 1
id: kfd-unsupported-gpu
title: The compute driver does not support this GPU
area: runtime
finding: the kernel's compute driver does not support this GPU
signatures:
  - match: 'amdgpu: \w+ +(VF +)?not supported in kfd|kfd not supported on this ASIC'
outranks: [hsa-out-of-resources, kfd-open-failed, opencl-no-platform]
advice:
  - mentions: '(TAHITI|PITCAIRN|VERDE|OLAND|HAINAN|TOPAZ|BONAIRE|KABINI|MULLINS|STONEY) +not supported in kfd'
    text: >-
      This chip is too old for ROCm, and no setting changes that. For OpenCL, Mesa's Rusticl driver runs on many such cards.
  - text: >-
      Either the kernel is older than its support for this card, or the card is too old for ROCm. Check that `dkms status`
      shows AMD's driver built for the running kernel, or use a newer kernel. If the line names a GPU that you do not compute on, ignore it.
labels: [runtime]
ask: [gpu, kernel]
sources:
  - https://github.com/ROCm/ROCm/issues/1804
  - https://github.com/ROCm/ROCm/issues/2303
  - https://github.com/ROCm/ROCm/issues/686
examples:
  match:
    - 'kfd kfd: amdgpu: OLAND  not supported in kfd'
    - 'amdgpu 0000:01:00.0: kfd not supported on this ASIC'
  no_match:
    - 'amdgpu 0000:03:00.0: amdgpu: Trusted Memory Zone (TMZ) feature not supported'
