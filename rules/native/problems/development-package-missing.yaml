format: 3
id: development-package-missing
title: A common library's development package is missing
area: build
finding: the build needs a library's headers, which come in a package of their own
signatures:
  - match: 'Could NOT find (CURL|OpenSSL|ZLIB)\b'
    unless: '-- Could NOT'  # an optional package
    needs: 'CMake Error at .*\(message\)'
  - match: 'fatal error: \W?(curl/curl|openssl/\w+|zlib|numa)\.h\W?(: No such file| file not found)'
steps:
  - kind: install-package
    mentions: 'NOT find CURL|error: \W?curl/curl\.h'
    absent: '(?&on-windows)'
    text: Install `libcurl4-openssl-dev` (Debian, Ubuntu) or `libcurl-devel` (Fedora, RHEL), and configure again.
    link: https://github.com/ggml-org/llama.cpp/pull/14801
    tried: 'libcurl(4-\w+-dev|-devel)'
  - kind: build-flags
    mentions: ['NOT find CURL', '(?&uses-ggml)']
    text: If you need no downloads from within llama.cpp, configure with `-DLLAMA_CURL=OFF`.
    link: https://github.com/ggml-org/llama.cpp/issues/12933
    tried: 'cmake .*LLAMA_CURL=OFF|add -DLLAMA_CURL'
  - kind: install-package
    mentions: 'NOT find OpenSSL|error: \W?openssl/'
    absent: ['(?&on-windows)', '(?&on-macos)']
    text: Install `libssl-dev` (Debian, Ubuntu) or `openssl-devel` (Fedora, RHEL), and configure again.
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cpu-build
    tried: 'libssl-dev|openssl-devel'
  - kind: install-package
    mentions: 'NOT find ZLIB|error: \W?(zlib|numa)\.h'
    absent: '(?&on-windows)'
    text: For zlib install `zlib1g-dev` or `zlib-devel`, for NUMA `libnuma-dev` or `numactl-devel` (Debian's name first, then Fedora's).
    tried: 'zlib1g-dev|zlib-devel|libnuma-dev|numactl-devel'
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12933
  - https://github.com/ggml-org/llama.cpp/pull/14801
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
examples:
  match:
    - |
      CMake Error at common/CMakeLists.txt:90 (message):
        Could NOT find CURL.  Hint: to disable this feature, set -DLLAMA_CURL=OFF
    - 'common.cpp:58:10: fatal error: curl/curl.h: No such file or directory'
  no_match:
    - '-- Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)'
