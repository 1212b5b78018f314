format: 3
id: hipcc-perl-missing
title: The Windows HIP SDK's hipcc needs Perl
area: install
finding: this HIP SDK's `hipcc` and `hipconfig` are Perl scripts, and Perl is not installed
signatures:
  - match: 'perl\W{1,3} is not recognized as (an internal|the name of)'
    needs: '\bhip(cc|config)\b'
steps:
  - kind: install-package
    text: >-
      Put a Perl such as Strawberry Perl on `PATH`, or call `hipcc.bin.exe` directly. Later SDK releases need no Perl.
    link: https://github.com/ROCm/legacy-rocm-build/issues/2713
labels: [install]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3817
  - https://github.com/ROCm/rocm-examples/issues/218
examples:
  match:
    - |
      C:\>hipcc --version
      'perl' is not recognized as an internal or external command,
  no_match:
    - |
      C:\openssl>perl Configure VC-WIN64A
      'perl' is not recognized as an internal or external command,
