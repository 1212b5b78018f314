format: 3
id: compiler-not-found
title: No C or C++ compiler is installed
area: build
finding: the build cannot find a C or C++ compiler
signatures:
  - match: 'No CMAKE_(C|CXX)_COMPILER could be found|CMAKE_(C|CXX)_COMPILER not set, after EnableLanguage'
    # CMake also says so after any earlier error in a toolchain file, or without its build tool.
    absent: 'Could not find (toolchain|compiler set in)|vcpkg install failed|CMAKE_MAKE_PROGRAM is not set|(gcc|g\+\+)(-\d+)? \(|hipcc|amdclang'
  - match: '(^|[\s:])(cc|gcc|g\+\+|c\+\+): (command not found|not found|No such file or directory)|\W(cc|gcc|g\+\+|cl|nmake)(\.exe)?\W is not recognized as'
  - match: 'command \W(\S*-)?(gcc|g\+\+|cc|cl\.exe)\W failed: (No such file|None)|Error: Failed to find C compiler|Cannot find compiler \Wcl\.exe\W in PATH'
  - match: 'Microsoft Visual C\+\+ 14\.\d (or greater )?is required|xcrun: error: invalid active developer path'
steps:
  - kind: install-package
    group: compiler
    mentions: '(?&on-windows)|nmake|is not recognized as|Visual C\+\+'
    absent: '/mnt/c/|Failed to find C compiler'
    text: >-
      Install Visual Studio's Build Tools with "Desktop development with C++", and build from its "x64 Native Tools"
      prompt (with CMake, where the project has it).
    verify: '`cl` then prints its version there.'
    link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#cpu-build
    example: The build runs in C:\src
  - kind: install-package
    group: compiler
    mentions: 'xcrun: error'
    tried: 'xcode-select --install'
    text: Run `xcode-select --install`; a macOS upgrade can remove those tools.
    verify: '`cc --version` then works.'
    link: https://github.com/DudeNr33/screen-on-time/issues/4
    example: 'xcrun: error: invalid active developer path'
  - kind: install-package
    group: compiler
    tried: 'install .*build-essential'
    text: >-
      Install one where the program is built or, for Triton, where it runs: `sudo apt install build-essential` (Debian,
      Ubuntu) or `sudo dnf install gcc-c++ make` (Fedora, RHEL).
    verify: '`c++ --version` then works.'
    link: https://github.com/zjunlp/EasyInstruct/issues/6
labels: [build]
sources:
  - https://github.com/abetlen/llama-cpp-python/issues/789
  - https://github.com/abetlen/llama-cpp-python/issues/54
  - https://github.com/lharri73/PySimlink/issues/19
  - https://github.com/vllm-project/vllm/issues/2997
  - https://github.com/ggml-org/llama.cpp/issues/751
examples:
  match:
    - '  No CMAKE_CXX_COMPILER could be found.'
    - '/bin/sh: g++: command not found'
    - 'error: Microsoft Visual C++ 14.0 or greater is required. Get it with "Microsoft C++ Build Tools"'
  no_match:
    - '/bin/sh: 1: hipcc: not found'
    - '-- Warning: ccache not found - consider installing it for faster compilation'
