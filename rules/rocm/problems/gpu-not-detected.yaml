format: 3
id: gpu-not-detected
title: A program finds no AMD GPU under Linux
area: runtime
finding: the program finds no GPU
uncertain: true
when: {gpu: gfx, os: '!windows', platform: '!wsl', gpu_support: '!unlisted'}
mentions: 'rocm|\bhip'
absent: '(?&other-gpu-api)'
evidence: '(?&gpu)|device|agent|platform|\bhsa|kfd|driver|ROCk'
posts: help
symptoms: detection
steps:
  - use: shared-cloud-gpu
  - use: gpu-before-vega
  - use: only-gpu-hidden
  - kind: permissions
    group: access
    when: {platform: container}
    absent: '/dev/kfd'
    text: Start the container with `--device=/dev/kfd --device=/dev/dri --group-add video`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: Inside a Docker container
  - use: join-groups
    group: access
    when: {platform: '!container', gpu: '!gfx80'}
    regression: false
    absent: 'Name: +gfx\d|\b(render|video)\b|rocminfo\W? (\w+ly )?(shows|lists|sees|detects|finds) (the|my|it)\b'
    text: >-
      If `sudo rocminfo` lists the GPU and `rocminfo` does not, run `sudo usermod -aG render,video $USER` and log in
      again.
  - kind: framework-build
    when: {program: 'pytorch|comfyui', gpu: '!gfx80'}
    absent: '\+rocm|rocm/pytorch|(^|\s)(-i|--index-url)\W\S*whl/(nightly/)?rocm'
    text: >-
      If `python -c "import torch; print(torch.version.hip)"` prints `None`, your PyTorch is not a ROCm build. Install
      one that is.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md#installing-multi-arch-pytorch-python-packages
    example: With PyTorch
ask: [devices, rocm, os]
sources:
  - https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
examples:
  match:
    - "PyTorch does not detect my GPU\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1. torch.cuda.is_available() returns False."
  no_match:
    - "PyTorch is slow on my GPU\nRX 7900 XTX, Ubuntu 24.04, ROCm 6.4.1. One epoch takes twice as long as I expect."
