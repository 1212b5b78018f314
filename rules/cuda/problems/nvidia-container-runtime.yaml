format: 3
id: nvidia-container-runtime
title: Docker has no NVIDIA runtime
area: install
finding: Docker cannot hand over a GPU without the NVIDIA Container Toolkit
signatures:
  - match: 'could not select device driver "(nvidia)?" with capabilities|unknown or invalid runtime name: nvidia|Unknown runtime specified nvidia'
    when: {backend: '!amd|apple|intel|cpu'}
steps:
  - kind: install-package
    text: >-
      Install `nvidia-container-toolkit` on the host, then run
      `sudo nvidia-ctk runtime configure --runtime=docker && sudo systemctl restart docker`.
    verify: '`docker run --rm --gpus all ubuntu nvidia-smi` then lists the GPU.'
    link: https://github.com/NVlabs/nvdiffrast/issues/26
    tried: 'nvidia-ctk runtime configure'
labels: [install]
sources:
  - https://github.com/NVIDIA/nvidia-docker/issues/1034
  - https://github.com/jianchang512/ChatTTS-ui/issues/68
examples:
  match:
    - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
  no_match:
    - 'docker: Error response from daemon: could not select device driver "amd" with capabilities: [[gpu]].'
