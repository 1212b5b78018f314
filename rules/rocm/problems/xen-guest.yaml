format: 3
id: xen-guest
title: ROCm fails in a Xen virtual machine
area: runtime
finding: ROCm is running under Xen, which AMD does not support
pack: rocm
mentions: '\b(xen|xcp-ng|xenserver|qubes ?(os)?)\b[^_:=/-]'
absent: '^\W*Flags:.*\bxen'
posts: [help, question]
symptoms: [runtime, hang, detection, behaviour]
outranks: [pytorch-fails-on-radeon]
steps:
  - kind: supported-system
    text: Run it on the host, or under a hypervisor that AMD lists for your card, such as KVM.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4253
  - https://github.com/ROCm/legacy-rocm-build/issues/4259
  - https://github.com/ROCm/legacy-rocm-build/issues/4412
examples:
  match:
    - "clinfo hangs\nI run ROCm 6.3.3 in an Ubuntu 24.04 guest on XCP-ng 8.2, with a W7900 passed through. Any ideas?"
  no_match:
    - "clinfo hangs\nI run ROCm 6.3.3 on Ubuntu 24.04, with a W7900. Any ideas?"
