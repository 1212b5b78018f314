format: 1
title: Compilers, linkers and build systems
auto_reply:
  - assembler-too-old
  - cmake-too-old
  - cmake4-policy-minimum
  - compiler-rt-termio
  - glibc-too-old
  - link-relocation-overflow
  - object-too-many-sections
  - vulkan-sdk-missing
auto_reply_guessed: [link-relocation-overflow]
