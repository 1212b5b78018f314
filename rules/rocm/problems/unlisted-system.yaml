format: 3
id: unlisted-system
title: ROCm is to be installed on a system that AMD does not list
area: install
finding: AMD publishes no ROCm packages for this system
uncertain: true
when: {project: '!therock', os_support: '!listed', platform: '!wsl'}
in_title: '(how|can\W{0,2}(no)?t|unable|fail\w*) .{0,12}install|install\w* .{0,30}fail|repositor|packages? for|support'
mentions: 'amdgpu-install|repo\.radeon\.com|install(ing)? rocm|(?&title)rocm'
absent: '(?&uses-therock)|Collecting environment information|^Setting up rocm'
posts: [help, question]
steps:
  - kind: install-package
    group: way
    when: {os: fedora, os_support: unlisted}
    tried: 'dnf install.{0,40}roc'
    text: >-
      Fedora packages ROCm itself: run `sudo dnf install rocminfo rocm-hip rocm-opencl`, and use none of AMD's
      repositories.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3446
    example: Fedora 41, ROCm 6.4.1
  - use: interim-ubuntu
    group: way
  - use: listed-system
    group: way
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2990
  - https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
examples:
  match:
    - "How do I install ROCm on Fedora 40?\nI cannot find a repository for it. I want ROCm 6.2.0 for my RX 7900 XTX on Fedora 40."
  no_match:
    - "How do I install ROCm on Ubuntu 24.04?\nI want ROCm 6.2.0 for my RX 7900 XTX on Ubuntu 24.04."
