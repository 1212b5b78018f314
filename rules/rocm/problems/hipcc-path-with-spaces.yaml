format: 3
id: hipcc-path-with-spaces
title: hipcc on Windows trips over a space in a path
area: build
finding: a path under `Program Files` reached the shell without quotes
signatures:
  - match: '[A-Z]:\\Program\W{1,3} is not recognized as an internal'
    needs: '\bhip(cc|config)\b'
steps:
  - kind: paths
    group: cure
    mentions: 'therock|rocm.sdk'
    text: >-
      The HIP SDK's installer sets `HIP_PATH` to a folder under `Program Files`, and TheRock's `hipcc` follows it. Run
      `set HIP_PATH=` in this shell.
    link: https://github.com/ROCm/TheRock/issues/1200
    example: With TheRock
  - kind: paths
    group: cure
    text: >-
      Call the SDK's `bin\hipcc.pl` or `clang++.exe` directly, with the path in quotes. HIP SDK 6.2.4 fixed the wrapper.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3680
labels: [build]
ask: [rocm]
sources:
  - https://github.com/ROCm/hip/pull/3148
examples:
  match:
    - |
      > hipcc vectoradd.cpp -o vectoradd.exe
      'C:\Program' is not recognized as an internal or external command,
  no_match:
    - |
      > npm run build
      'C:\Program' is not recognized as an internal or external command,
