format: 3
id: macos-wrong-architecture
title: Intel and Apple silicon binaries are mixed
area: install
finding: an Intel (x86_64) binary and an Apple silicon (arm64) one are mixed in one process
signatures:
  - match: 'mach-o file, but is an incompatible architecture|building for macOS-(arm64|x86_64) but attempting to link with file built for macOS-'
  # Rosetta has lacked AVX, which an Intel build may use.
  - match: '\d +illegal hardware instruction|Illegal instruction: 4'
    needs: ['x86_64-apple-darwin', '\bM[1-5]\b|Apple silicon']
    hedged: true
steps:
  - kind: reinstall
    text: >-
      Check `uname -m` and `file $(which python3 cmake)`, or the failing program. If any is x86_64 alone on Apple
      silicon, it runs under Rosetta: use an arm64 one (Homebrew's are in `/opt/homebrew`), and rebuild without caches.
    link: https://github.com/cocotb/cocotb/issues/2986
labels: [install]
sources:
  - https://github.com/databricks-solutions/ai-dev-kit/pull/141
  - https://github.com/altstoreio/AltStore/issues/1304
  - https://github.com/ggml-org/llama.cpp/issues/9676
examples:
  match:
    - "ImportError: dlopen(_rust.abi3.so, 0x0002): tried: '_rust.abi3.so' (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
  no_match:
    - 'Undefined symbols for architecture arm64:'
