format: 3
id: cmake-too-old
title: CMake is too old for this project
area: build
finding: the CMake on your `PATH` is older than this project requires
signatures:
  - match: 'CMake [\d.]+ or higher is required\. +You are running version'
steps:
  - kind: install-package
    text: >-
      Distributions lag behind. Get a current one with `pip install -U cmake` (`'cmake<4'` for older source trees), and run
      `hash -r` or open a new terminal.
    verify: '`cmake --version` then shows it.'
    link: https://github.com/microsoft/onnxruntime/issues/5629
    tried: 'pip3? install (-U |--upgrade )?cmake'
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/15337
  - https://github.com/microsoft/onnxruntime/issues/2764
examples:
  match:
    - '  CMake 3.26 or higher is required.  You are running version 3.22.1'
  no_match:
    - '  Compatibility with CMake < 3.10 will be removed from a future version of CMake.'
