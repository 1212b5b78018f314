format: 3
id: rocm-lld-libxml2
title: ROCm's linker needs libxml2.so.2, which new distributions have dropped
area: install
finding: ROCm's linker needs `libxml2.so.2`, and this distribution has only a newer libxml2
signatures:
  - match: 'lld: error while loading shared libraries: libxml2\.so\.2'
    pack: rocm
  - match: 'libxml2\.so\.2(: cannot open shared object| => not found)'
    needs: 'llvm/bin/(ld\.)?lld|hipcc|amdgcn-link'
    pack: rocm
outranks: [compiler-crash]
steps:
  - kind: install-package
    text: >-
      Install your distribution's compatibility package for `libxml2.so.2`, or build in a container of a listed system.
      Do not link `libxml2.so.16` under the old name.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6046
fixed_in: {rocm: '7.13'}
labels: [install]
ask: [os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6194
examples:
  match:
    - '/opt/rocm-7.2.1/lib/llvm/bin/ld.lld: error while loading shared libraries: libxml2.so.2: cannot open shared object file: No such file or directory'
  no_match:
    - 'xmllint: error while loading shared libraries: libxml2.so.2: cannot open shared object file: No such file or directory'
