format: 3
id: vulkan-sdk-missing
title: The Vulkan headers or shader compiler are missing
area: build
finding: a Vulkan build needs the headers and the `glslc` shader compiler, which the driver does not bring
signatures:
  - match: 'Could NOT find Vulkan \(missing:|Vulkan_GLSLC_EXECUTABLE-NOTFOUND: |\bglslc: (command )?not found'
    unless: '-- Could NOT'
steps:
  - kind: install-package
    text: >-
      Install `libvulkan-dev glslc` (Debian, Ubuntu 24.04), `vulkan-devel glslc` (Fedora) or LunarG's Vulkan SDK, and configure
      a new build folder.
    verify: '`glslc --version` then works.'
    link: https://github.com/abetlen/llama-cpp-python/issues/1927
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/8488
  - https://github.com/jakoch/vulkan-sdk-arm/issues/1
examples:
  match:
    - '  Could NOT find Vulkan (missing: glslc) (found version "1.3.275")'
  no_match:
    - '-- Found Vulkan: /usr/lib/libvulkan.so (found version "1.4.304") found components: glslc glslangValidator'
