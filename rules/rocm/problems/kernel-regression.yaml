format: 3
id: kernel-regression
title: ROCm stopped working with a newer Linux kernel
area: runtime
finding: ROCm stopped working when the system was updated, so its kernel is the first suspect
uncertain: true
when: {os: '!windows', platform: '!wsl'}
pack: rocm
mentions: |
  (?&title)((after|since|with|on) (version |kernel |linux )+\d\.\d|kernel (update|upgrade)|(after|since) .{0,20}\bkernel\b)
  |\b(after|since|when) (i )?(upgrad|updat)\w+ (from |to |the |my )*(kernel|linux|ubuntu|fedora|bazzite|nobara|debian)\b
posts: help
symptoms: [runtime, hang, detection, behaviour]
regression: true
outranks: [pytorch-fails-on-radeon]
steps:
  - kind: kernel
    despite: true
    text: >-
      Check with `uname -r` whether the kernel changed. If so, boot the last one that worked, since AMD's tests trail
      the newest; to undo that, choose the new one in the boot menu.
    link: https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
  - use: post-driver-log
    text: Post the output of `sudo dmesg | grep -iE 'amdgpu|kfd'` from the kernel that fails.
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4354
  - https://github.com/ROCm/legacy-rocm-build/issues/4679
  - https://github.com/ROCm/legacy-rocm-build/issues/4919
examples:
  match:
    - "PyTorch crashes since kernel 6.15\nIt worked fine on kernel 6.14. RX 6800 on Arch Linux, ROCm 6.4.1.\nSegmentation fault (core dumped)"
  no_match:
    - "PyTorch crashes since ROCm 6.4.1\nIt worked fine on ROCm 6.3.3. RX 6800 on Arch Linux.\nSegmentation fault (core dumped)"
