format: 3
id: glibcxx-not-found
title: An older libstdc++ is loaded than a library needs
area: install
finding: the libstdc++ in use is older than the one this library was built with
signatures:
  - match: '(GLIBCXX_3\.4|CXXABI_1\.3)\.\d+\W{0,4} ?not found'
  - match: 'undefined reference( to|:) .{0,300}@GLIBCXX_3\.4\.[23]\d'
steps:
  - kind: install-package
    group: copy
    mentions: '(conda|mamba|miniforge)\S*/libstdc\+\+\.so'
    tried: 'install .*libstdcxx-ng'
    finding: conda's libstdc++ is older than this library needs
    text: Update it in that environment with `conda install -c conda-forge libstdcxx-ng`, or use a plain `venv`.
    verify: '`strings $CONDA_PREFIX/lib/libstdc++.so.6 | grep GLIBCXX` then lists the missing version.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/3914
    example: /opt/conda/lib/libstdc++.so.6
  - kind: supported-system
    group: copy
    mentions: '[ :](/usr)?/lib(64|/x86_64-linux-gnu)/libstdc\+\+\.so\.6: version'
    finding: the system's libstdc++ is older than this library needs
    text: >-
      The binary was built for a newer distribution. Use packages made for your OS release, or put a newer GCC's
      libstdc++ first on `LD_LIBRARY_PATH` for this program.
    link: https://github.com/ROCm/TheRock/issues/6245
    example: 'Error: /lib64/libstdc++.so.6: version'
  - kind: paths
    group: copy
    tried: 'LD_PRELOAD=\S*libstdc'
    text: >-
      The path in the error shows which `libstdc++.so.6` was loaded. If it came with an application or environment, put
      the system's first with `LD_PRELOAD=$(gcc -print-file-name=libstdc++.so.6)`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3914
labels: [install]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2030
examples:
  match:
    - "ImportError: /opt/conda/lib/libstdc++.so.6: version `GLIBCXX_3.4.30' not found (required by /opt/rocm/lib/libamdhip64.so.6)"
    - "/opt/rocm/lib/libamdhip64.so: undefined reference to `std::condition_variable::wait(std::unique_lock<std::mutex>&)@GLIBCXX_3.4.30'"
  no_match:
    - "/lib64/libc.so.6: version `GLIBC_2.34' not found (required by /opt/rocm/bin/rocminfo)"
    - 'c++ -D_GLIBCXX_USE_CXX11_ABI=1 -c main.cpp'
