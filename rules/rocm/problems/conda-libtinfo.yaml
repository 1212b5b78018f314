format: 3
id: conda-libtinfo
title: The linker pairs ROCm's comgr with conda's libtinfo
area: build
finding: the linker found a `libtinfo` without the symbol versions that ROCm needs, usually conda's
signatures:
  - match: 'libamd_comgr\.so\S* undefined reference to \W?\w+@NCURSES6?_TINFO'
steps:
  - kind: paths
    text: >-
      Run `conda deactivate`, and configure a clean build folder. If the build needs conda, link the system's
      `/usr/lib/x86_64-linux-gnu/libtinfo.so.6` by its path.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3574
sources:
  - https://github.com/ROCm/pytorch/pull/1051
examples:
  match:
    - "/usr/bin/ld: /opt/rocm/lib/libamd_comgr.so.2: undefined reference to `setupterm@NCURSES6_TINFO_5.0.19991023'"
  no_match:
    - "/usr/bin/ld: /usr/lib/libreadline.so: undefined reference to `tputs@NCURSES6_TINFO_5.0.19991023'"
