format: 1
id: hsa-out-of-resources
title: rocminfo fails with HSA_STATUS_ERROR_OUT_OF_RESOURCES
area: runtime
finding: the ROCm runtime cannot start on this machine's GPU
signatures:
  - match: 'Call returned (HSA_STATUS_ERROR_OUT_OF_RESOURCES|4104\b)'
    needs: 'hsa api call failure'
    when: {platform: '!wsl'}
outranks: [opencl-no-platform]
advice:
  - when: {platform: container}
    text: >-
      Despite its name, this error rarely means a lack of memory. Check that `rocminfo` works on the host, and that the
      container can open both `/dev/kfd` and `/dev/dri/renderD*`.
  - text: >-
      Despite its name, this error rarely means a lack of memory: the runtime could not open a GPU. `sudo dmesg | grep -iE
      'kfd|amdgpu'` shows whether the driver rejected the card or lost it later, in which case check its power and slot. If `sudo rocminfo` works, your
      account lacks access to `/dev/dri/renderD*`.
labels: [runtime]
ask: [dmesg, gpu, kernel]
sources:
  - https://github.com/ROCm/ROCm/issues/4226
  - https://github.com/ROCm/ROCm/issues/4382
  - https://github.com/ROCm/ROCm/issues/686
examples:
  match:
    - |
      hsa api call failure at: /src/rocminfo/rocminfo.cc:1306
      Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
  no_match:
    - 'Callback: Queue 0x7f0220400000 Aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: Code: 0x1008 Available Free mem : 0 MB'
    - |
      Unable to open /dev/kfd read-write: Permission denied
      hsa api call failure at: /src/rocminfo/rocminfo.cc:1142
      Call returned HSA_STATUS_ERROR_OUT_OF_RESOURCES: The runtime failed to allocate the necessary resources.
