format: 1
shapes:
  cmake-probe:
    role: chatter
    match: '^-- (?:Performing Test|Looking for|Check(?:ing)? |Detecting|Found|Could NOT find|Installing|Up-to-date)'
    example: '-- Performing Test HAVE_AVX - Failed'
  build-progress:
    role: chatter
    match: '^\[ *\d+(?:/\d+|%)\] (?:Building|Built|Linking|Generating|Compiling|Creating|Performing|Running|Configure|Stage|cd |: &&)'
    example: '[ 50%] Building CXX object src/fetch.cc.o'
  ctest-passed:
    role: chatter
    suite: elsewhere
    match: '^(?:\d+/\d+ )?Test +#(?P<entry>\d+): .* Passed'
    example: '1/2 Test #1: error_paths ....   Passed    0.01 sec'
  ctest-start:
    role: chatter
    match: '^Start +\d+: '
    example: 'Start  1: error_paths'
  cmake-configured:
    role: success
    match: '^-- Build files have been written to'
    example: '-- Build files have been written to: /build'
  ctest-verdict:
    role: test
    suite: below
    match: '^(?:\d+/\d+ )?Test +#(?P<entry>\d+): (?P<target>\S.*?) \.* *(?:\*\*\*(?:Failed|Exception|Timeout|Not Run)|\w+ (?:aborted|killed)|[A-Z][\w ]+\*\*\*Exception)'
    example: '1/1 Test #1: gemm ....***Failed    0.10 sec'
  ctest-summary:
    role: test
    suite: elsewhere
    match: '^\d+ - (?P<target>\S.*?) \((?:Failed|SEGFAULT|Timeout|ILLEGAL|NUMERICAL|Not Run|\w+ (?:aborted|killed)|Exit code 0x\w+)\)'
    example: '5 - gemm (Failed)'
  cmake-incomplete:
    role: consequence
    match: '^-- Configuring incomplete'
    example: '-- Configuring incomplete, errors occurred!'
  ctest-failed:
    role: consequence
    match: '^(?:\d+% tests passed|Errors while running CTest|The following tests FAILED)'
    example: 'Errors while running CTest'
  cmake-error:
    role: cause
    match: '^CMake Error'
    example: 'CMake Error at cmake/deps.cmake:12 (message):'
  cmake-trial-failed:
    role: cause
    outranks: cause
    effect: wrapper
    match: '^CMake Error at .*(?:CMake(?:Determine|Test)\w+\.cmake:\d|\((?:try_compile|try_run|project|enable_language)\))'
    example: 'CMake Error at /usr/share/cmake/Modules/CMakeTestCCompiler.cmake:67 (message):'
  cmake-wrong-hash:
    role: cause
    match: '^(?:-- )?(?:SHA\w+|MD5) hash of$'
    example: '-- SHA256 hash of'
  cmake-downloaded:
    role: success
    match: '^-- Downloading\.\.\. done'
    example: '-- Downloading... done'
  cmake-frame:
    role: trace
    match: '^\S+(?:\.cmake|CMakeLists\.txt):\d+ \(\w+\)$'
    example: 'cmake/deps.cmake:12 (include)'
  cmake-warning:
    role: warning
    match: '^CMake (?:Deprecation )?Warning'
    example: 'CMake Warning at CMakeLists.txt:4 (message):'
phrases:
  building:
    - '^(?:-- The \w+ compiler identification|\[ *\d+(?:%|/\d+)\] Building|running (?:build|develop|bdist)|checking for |Compiling \S+ v\d)'
  announcement:
    - ' hash of$'
  died:
    - '\*\*\*Exception|\((?:SEGFAULT|ILLEGAL|NUMERICAL)\)|(?:subprocess|child) (?:aborted|killed)'
  cut:
    - '^The rest of the test output was removed|^\[This part of the test output was removed'
  download:
    - '^CMake Error'
