format: 3
id: container-loses-nvidia-gpu
title: A running container loses its NVIDIA GPU
area: runtime
finding: the container has lost its access to the GPU, which `systemctl daemon-reload` on the host can cause
signatures:
  - match: 'Failed to initialize NVML: Unknown Error'
    needs: '\b(docker|podman|container\w*|kubernetes|k8s|pod)\b'
steps:
  - kind: runtime-setting
    text: >-
      Recreating the container brings it back. To keep it with Docker, add `"exec-opts": ["native.cgroupdriver=cgroupfs"]` to
      `/etc/docker/daemon.json` and restart Docker; the link has the ways for Kubernetes.
    link: https://github.com/NVIDIA/nvidia-docker/issues/1730
    tried: 'cgroupdriver=cgroupfs'
labels: [runtime]
sources:
  - https://github.com/NVIDIA/nvidia-container-toolkit/issues/1227
  - https://github.com/dstackai/dstack/issues/2601
examples:
  match:
    - |
      $ docker exec server nvidia-smi
      Failed to initialize NVML: Unknown Error
  no_match:
    - 'Failed to initialize NVML: Unknown Error'
