format: 3
id: apt-unmet-dependencies
title: apt cannot resolve ROCm package dependencies
area: install
finding: apt cannot resolve the dependencies of ROCm's packages
signatures:
  - match: |
      \b(rocm|hip|roc[a-z]|amdgpu|amdrocm|amd-smi|miopen|migraphx|mivisionx|rccl|hsa|comgr
      |openmp-extras)[\w.+:-]* ?: (Pre-?)?Depends: .{0,200}\bbut\b.{0,80}(install(ed|able)|virtual package)
    unless: '\b(rocksdb|rocket|hipchat)'
  - match: 'Depends: (rocm|hipcc|hip-|hsa-|comgr)\S* .{0,80}\bbut\b.{0,60}install(ed|able)'
  - match: '\b(rocm|hip|amdgpu|amdrocm)[\w.+:-]* ?: (Pre-?)?Depends: '
    needs: 'unmet dependencies|Unsatisfied dependencies|held broken packages'
  - match: 'The following packages have unmet dependencies'
    needs: 'amdgpu-install|\binstall(ing)? (the )?\W?(rocm|hip)'
    hedged: true
steps:
  - kind: repository
    group: cure
    mentions: '\b(lib|zlib|python)\S*-dev : Depends: \S+ \(= \S+ but \S+ is to be installed'
    finding: Ubuntu's `-dev` packages are older than your libraries, so its updates suite is probably off
    text: >-
      Add `<codename>-updates` (such as `noble-updates`) to your Ubuntu sources in `/etc/apt/`, and run `sudo apt
      update`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4565
    example: 'zlib1g-dev : Depends: zlib1g (= 1.3) but 1.3.1 is to be installed'
  - kind: repository
    group: cure
    mentions: 'but it is not installable'
    text: >-
      These packages were probably built for another release of your distribution. Check that `grep -r radeon
      /etc/apt/sources.list.d` shows your own codename, and one ROCm version.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
    example: 'Depends: libpython3.8 but it is not installable'
  - use: pin-repository
    group: cure
labels: [install]
ask: [os, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6367
  - https://github.com/ROCm/legacy-rocm-build/issues/5831
  - https://github.com/ROCm/legacy-rocm-build/issues/5797
  - https://github.com/ROCm/legacy-rocm-build/issues/3656
  - https://github.com/ROCm/legacy-rocm-build/issues/3946
  - https://github.com/ROCm/legacy-rocm-build/issues/2524
examples:
  match:
    - "$ sudo apt install rocm\nThe following packages have unmet dependencies:\n libzstd-dev : Depends: libzstd1 (= 1.5.5) but 1.5.6 is to be installed"
    - |
      The following packages have unmet dependencies:
       rocm-dev : Depends: rocm-cmake (= 0.14.0.60401-83~22.04) but 5.0.0-1 is to be installed
    - ' rocm-gdb : Depends: libpython3.8 but it is not installable'
  no_match:
    - |
      The following packages have unmet dependencies:
       libgl1-mesa-dev : Depends: libglvnd-dev but it is not going to be installed
    - 'Depends: hipblas (= 1.1.0.50700-63~22.04), rocblas (= 3.1.0.50700-63~22.04)'
