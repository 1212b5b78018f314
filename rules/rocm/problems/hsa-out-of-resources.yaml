format: 3
id: hsa-out-of-resources
title: rocminfo fails with HSA_STATUS_ERROR_OUT_OF_RESOURCES
area: runtime
finding: the ROCm runtime cannot open this machine's GPU (the error rarely means a lack of memory)
uncertain: true
signatures:
  - match: 'Call returned (HSA_STATUS_ERROR_OUT_OF_RESOURCES|4104\b)'
    needs: 'hsa api call failure'
    when: {platform: '!wsl'}
outranks: [opencl-no-platform]
steps:
  - use: forgotten-override
  - use: gpu-before-vega
  - kind: permissions
    group: access
    when: {platform: container}
    absent: '--device'
    text: >-
      Check that `rocminfo` works on the host, and start the container with both `--device=/dev/kfd` and
      `--device=/dev/dri`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: Inside a Docker container
  - use: join-groups
    group: access
    when: {platform: '!container'}
    text: If `sudo rocminfo` works, run `sudo usermod -aG render,video $USER` and log in again.
  - use: post-driver-log
labels: [runtime]
ask: [dmesg, gpu, kernel]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4226
  - https://github.com/ROCm/legacy-rocm-build/issues/4382
  - https://github.com/ROCm/legacy-rocm-build/issues/686
  - https://github.com/ROCm/legacy-rocm-build/issues/2191
  - https://github.com/ROCm/legacy-rocm-build/issues/595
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
