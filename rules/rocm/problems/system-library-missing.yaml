format: 3
id: system-library-missing
title: ROCm needs a system library that is not installed
area: install
finding: ROCm needs a system library that a minimal installation lacks
signatures:
  - match: '\blib(atomic|gfortran|quadmath|numa|elf|tinfo|openblas)\.so[.\d]*: cannot open shared object'
    unless: 'warning|\bW tensorflow'
    pack: rocm
steps:
  - kind: install-package
    group: cure
    mentions: 'libatomic\.so[.\d]*: cannot open'
    text: >-
      Install `libatomic1` (Debian, Ubuntu, SUSE) or `libatomic` (RHEL, Fedora). Tarballs and wheels cannot pull it in.
    link: https://github.com/ROCm/TheRock/issues/2518
    example: 'libatomic.so.1: cannot open'
  - kind: install-package
    group: cure
    text: >-
      It comes from your distribution. Find its package with `apt-file search <library>` or `dnf provides
      '*/<library>'`, and install that.
labels: [install]
ask: [os]
sources:
  - https://github.com/ROCm/TheRock/issues/5819
  - https://github.com/ROCm/TheRock/issues/3115
  - https://github.com/ROCm/TheRock/issues/3290
  - https://github.com/ROCm/legacy-rocm-build/issues/5639
  - https://github.com/ROCm/legacy-rocm-build/issues/1324
examples:
  match:
    - 'rocminfo: error while loading shared libraries: libatomic.so.1: cannot open shared object file: No such file or directory'
  no_match:
    - 'node: error while loading shared libraries: libatomic.so.1: cannot open shared object file: No such file or directory'
    - 'ImportError: libamdhip64.so.6: cannot open shared object file: No such file or directory'
    - |
      rocm-smi: Fail to open libdrm_amdgpu.so: libdrm_amdgpu.so: cannot open shared object file: No such file or directory
    - |
      ROCm 6.4 UserWarning: optional backend off: libnuma.so.1: cannot open shared object file
