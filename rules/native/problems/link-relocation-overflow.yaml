format: 3
id: link-relocation-overflow
title: Binary too large to link (relocation overflow)
area: build
finding: the binary has grown past the linker's 2 GB limit
signatures:
  - match: 'relocation R_(X86_64|AARCH64)_\w+ out of range(: -?\d+ is not in \[-?\d+, \d+\])?'
    unless: 'out of range: 18446744\d{12}'  # a kernel-space address: the wrong code model, whatever the size
  - match: 'relocation truncated to fit: R_(X86_64|AARCH64)_\w+'
  - match: 'additional relocation overflows omitted|failed to convert GOTPCREL relocation'
  - match: 'PC-relative offset overflow in (PLT|GOT)|relocation overflow: reference to'
  # What is left of lld's line when a terminal wraps it inside the relocation's name.
  - match: '\b\d{10,11} is not in \[(-2147483648, ?2147483647|0, ?4294967295)\]'
    needs: 'relocation'
steps:
  - kind: build-flags
    group: size
    mentions: ['R_X86_64_32 out of range', '\.debug_(info|str|line|loc|ranges|rnglists|names)']
    finding: the debug information has grown past the 4 GB that 32-bit DWARF can address
    text: Compile with `-gdwarf64 -Og`, or build only the target you need to debug.
    link: https://github.com/ROCm/composable_kernel/pull/2609
    example: R_X86_64_32 out of range in .debug_info
  - kind: build-flags
    group: size
    when: {build_type: Debug}
    mentions: 'composable.?kernel|ckProfiler|tensor_operation_instance'
    finding: a full Debug build of Composable Kernel passes the linker's 2 GB limit
    text: 'Keep Debug, but build only the example or instance you need: `make <target>` instead of `make -j`.'
    link: https://github.com/ROCm/composable_kernel/issues/1402
    example: "composable_kernel\n```\ncmake -DCMAKE_BUILD_TYPE=Debug ..\n```"
  - kind: build-flags
    group: size
    mentions: 'composable.?kernel|ckProfiler|tensor_operation_instance'
    finding: Composable Kernel's device code passes the linker's 2 GB limit
    text: >-
      Every GPU target adds a copy of each kernel. Use a Release build with only your own card in `GPU_TARGETS`, and
      `make <target>` if you do not need the whole library.
    link: https://github.com/ROCm/composable_kernel/issues/789
    example: Building composable_kernel
  - kind: build-flags
    group: size
    when: {backend: '!nvidia'}
    mentions: 'rocm|hipcc|hip_?fatbin|libtorch_hip|offload-arch|gfx[0-9]{2}'
    text: >-
      Every GPU target embeds its own copy of the device code. Build for fewer targets, prefer Release to Debug, and try
      `--offload-compress` in the HIP flags. `-mcmodel=large` has not helped those who tried it.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1765
    example: With hipcc
  - use: own-architecture
    group: size
    mentions: '\bnvcc\b|nv_fatbin|\.cu\.o\b|\bcuda\b'
    example: With nvcc
  - kind: build-flags
    group: size
    text: >-
      Make the binary smaller: prefer Release to Debug, or split it into shared libraries (`-DBUILD_SHARED_LIBS=ON`).
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/composable_kernel/issues/1709
  - https://github.com/ROCm/composable_kernel/issues/1422
examples:
  match:
    - 'ld.lld: error: gemm.cpp.o:(.rodata+0x0): relocation R_X86_64_PC32 out of range: 2147663974 is not in [-2147483648, 2147483647]'
    - "crtstuff.c:(.text+0x3): relocation truncated to fit: R_X86_64_PC32 against `.tm_clone_table'"
    - '/usr/bin/ld: failed to convert GOTPCREL relocation; relink with --no-relax'
    - |
      All targets, Debug, rocm 6.2. after 5 hours:
      ld.lld: error: lib/libdevice_conv_operations.a(xdl_f16.cpp.o):(.debug_info+0x3a1f): relocation R_X86_6
      4_32 out of ra
      nge: 4296211003 is not in [0, 4294967295]; consider recompiling with -fdebug-types-section
  no_match:
    - 'ld.lld: error: relocation R_X86_64_32 cannot be used against local symbol; recompile with -fPIC'
    - 'ld.lld: error: boot.o:(.text+0xf4f): relocation R_X86_64_32 out of range: 18446744071562692895 is not in [0, 4294967295]'
    - '/bin/sh: /opt/rocm/bin/hipcc: Argument list too long'
