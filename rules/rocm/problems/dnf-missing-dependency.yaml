format: 3
id: dnf-missing-dependency
title: dnf or zypper finds no provider for a ROCm package's dependency
area: install
finding: no enabled repository provides something that ROCm's packages need
signatures:
  - match: |
      nothing provides .{1,120} needed by (the to be installed )?(rocm|roc(blas|decode|jpeg|fft|prof|solver)
      |hip|amdgpu|amdrocm|amd-smi|miopen|migraphx|mivisionx|rccl|hsa|openmp-extras)\S*
steps:
  - kind: repository
    group: cure
    mentions: 'nothing provides \W?\S*amdgpu'
    text: >-
      Enable AMD's driver or graphics repository for the same release, or leave out the packages that need it (often
      `rocdecode` and `mivisionx`).
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
    example: nothing provides libdrm-amdgpu
  - kind: repository
    group: cure
    absent: 'needed by amdrocm'
    text: >-
      Enable the repositories that ROCm needs. On RHEL and its rebuilds, install `epel-release` and run `sudo crb
      enable`; on SLES, add the Perl repository from AMD's prerequisites.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
labels: [install]
ask: [os, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2381
  - https://github.com/ROCm/legacy-rocm-build/issues/5963
  - https://github.com/ROCm/legacy-rocm-build/issues/1999
  - https://github.com/ROCm/legacy-rocm-build/issues/1448
  - https://github.com/ROCm/legacy-rocm-build/pull/2229
examples:
  match:
    - '  - nothing provides perl-File-BaseDir needed by hipcc-1.0.0.50600-67.el9.x86_64'
    - "Problem: nothing provides 'gcc' needed by the to be installed amdgpu-dkms-1:5.18.13.50400-1510348.noarch"
  no_match:
    - '  - nothing provides libSDL2-2.0.so.0()(64bit) needed by ffmpeg-4.4-1.el9.x86_64'
