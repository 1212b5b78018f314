format: 3
id: container-missing-devices
title: Container has no /dev/kfd or /dev/dri
area: runtime
finding: the container has no access to the GPU's device files
signatures:
  - match: 'adding custom device \\?"?/dev/kfd|stat /dev/kfd: no such file'
  - match: 'adding custom device \\?"?/dev/dri'
    pack: rocm
  - match: '/dev/kfd[''"`]?( read-write)?: No such file or directory|kfd driver not loaded'
    needs: 'docker|podman|container|apptainer|singularity|kubernetes|\bk8s\b|\b(lx[cd]|incus)\b|@[0-9a-f]{12}:|\brocm/(pytorch|tensorflow|vllm|dev-|rocm-terminal)'
    absent: 'ROCk module is NOT|WSL environment detected'
outranks: [hsa-out-of-resources]
steps:
  - kind: permissions
    group: devices
    when: {platform: wsl}
    text: >-
      WSL has no `/dev/kfd`. Pass `--device=/dev/dxg` instead, and mount `/usr/lib/wsl/lib/libdxcore.so` with ROCm's WSL
      runtime.
    link: https://github.com/ROCm/librocdxg
    example: Docker under WSL2
  - kind: supported-system
    group: devices
    mentions: 'adding custom device|stat /dev/kfd|(docker|podman) run.*--device[= ]/dev/kfd|^\s*(--device[= ]|- "?)/dev/kfd'
    text: >-
      If `ls /dev/kfd` works on the host, the container engine is in a virtual machine, as Docker Desktop's is: use the
      native Docker Engine. If it fails, run `sudo modprobe amdgpu` there.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: error while adding custom device "/dev/kfd"
  - kind: permissions
    group: devices
    text: Start the container with `--device=/dev/kfd --device=/dev/dri --group-add video`.
    verify: '`rocminfo` in it then lists the GPU.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
labels: [runtime]
ask: [os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1798
  - https://github.com/ROCm/legacy-rocm-build/issues/4043
examples:
  match:
    - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/kfd": no such file or directory.'
    - |
      Inside the container:
      Unable to open /dev/kfd read-write: No such file or directory
    - |
      root@3f2a9c1d77be:/# rocminfo
      ROCk module is loaded
      Unable to open /dev/kfd read-write: No such file or directory
  no_match:
    - 'docker: Error response from daemon: error gathering device information while adding custom device "/dev/nvidia0": no such file or directory.'
    - docker run -it --device=/dev/kfd --device=/dev/dri rocm/pytorch
