format: 3
id: development-package-missing
title: A common library's development package is missing
area: build
finding: the build needs a library's headers, which come in a package of their own
signatures:
  - match: 'Could NOT find (CURL|OpenSSL|ZLIB)\b'
    unless: '-- Could NOT'  # an optional package
    needs: 'CMake Error at .*\(message\)'
  - match: '(?&no-header)(curl/curl|openssl/\w+|zlib|numa)\.h\W?(: No such file| file not found)'
steps:
  - kind: install-package
    tried: 'libcurl(4-\w+-dev|-devel)|libssl-dev|openssl-devel|zlib1g-dev|zlib-devel|libnuma-dev|numactl-devel'
    text: >-
      Install its development package: `libcurl4-openssl-dev`, `libssl-dev`, `zlib1g-dev` or `libnuma-dev` with `apt`,
      or the `-devel` one with `dnf`. Then configure again.
    link: https://github.com/ggml-org/llama.cpp/pull/14801
labels: [build]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/12933
  - https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md
examples:
  match:
    - |
      CMake Error at common/CMakeLists.txt:90 (message):
        Could NOT find CURL.  Hint: to disable this feature, set -DLLAMA_CURL=OFF
    - 'common.cpp:58:10: fatal error: curl/curl.h: No such file or directory'
  no_match:
    - '-- Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)'
