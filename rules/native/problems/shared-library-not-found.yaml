format: 3
id: shared-library-not-found
title: The loader cannot find a shared library
area: install
finding: the loader cannot find a library that this program needs
signatures:
  - match: '\blib(llama|ggml[\w-]*|whisper|mtmd|onnxruntime)\.so[.\d]*: cannot open shared object'
  - match: '\blib(gomp|GL|gthread-2\.0|glib-2\.0)\.so[.\d]*: cannot open shared object'
    unless: 'warn'
    absent: '(?&published-image)'
steps:
  - kind: paths
    mentions: 'lib(llama|ggml[\w-]*|whisper|mtmd|onnxruntime)\.so[.\d]*: cannot open'
    tried: 'LD_LIBRARY_PATH='
    text: >-
      Keep the project's `.so` files with the program and add their folder to `LD_LIBRARY_PATH`; after an install, run
      `sudo ldconfig`.
    verify: '`ldd` on the program then shows no "not found".'
    link: https://github.com/ggml-org/llama.cpp/issues/11267
    example: 'libllama.so: cannot open'
  - kind: build-flags
    mentions: 'lib(llama|ggml[\w-]*|whisper|mtmd)\.so[.\d]*: cannot open'
    tried: 'BUILD_SHARED_LIBS=OFF'
    text: For a program that you can move on its own, build with `-DBUILD_SHARED_LIBS=OFF`.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cpu-build
    example: 'libllama.so: cannot open'
  - kind: install-package
    mentions: 'libgomp\.so[.\d]*: cannot open'
    text: Install `libgomp1` (Debian, Ubuntu) or `libgomp` (Fedora, RHEL) where the program runs.
    link: https://github.com/ggml-org/llama.cpp/issues/7774
    example: 'libgomp.so.1: cannot open'
  - kind: install-package
    mentions: 'lib(GL|gthread-2\.0|glib-2\.0)\.so[.\d]*: cannot open'
    text: >-
      Install `libgl1` and `libglib2.0-0`. If it is OpenCV that wants them on a server, use `opencv-python-headless`
      instead.
    link: https://github.com/pytorch/ignite/issues/1615
    example: 'libGL.so.1: cannot open'
labels: [install]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/8161
examples:
  match:
    - './llama-server: error while loading shared libraries: libllama.so: cannot open shared object file: No such file or directory'
    - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
  no_match:
    - 'NCCL INFO libnccl-net.so: cannot open shared object file: No such file or directory'
