format: 3
id: amdgpu-install-unsupported-os
title: amdgpu-install refuses a derived distribution
area: install
finding: '`amdgpu-install` does not recognise this distribution'
signatures:
  - match: 'Unsupported (\w+-based )?OS: /etc/os-release ID \W\w+'
steps:
  - kind: supported-system
    text: >-
      The script accepts only the distributions that AMD tests. Use your distribution's own ROCm packages, or run ROCm
      in an Ubuntu container.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
labels: [install]
sources:
  - https://github.com/system76/docs/issues/490
  - https://github.com/pop-os/pop/issues/3065
  - https://github.com/ROCm/legacy-rocm-build/issues/5925
  - https://github.com/ROCm/legacy-rocm-build/issues/5934
examples:
  match:
    - "Unsupported OS: /etc/os-release ID 'neon'"
    - "Unsupported DEB-based OS: /etc/os-release ID 'pop'"
  no_match:
    - 'RuntimeError: Unsupported OS: FreeBSD'
