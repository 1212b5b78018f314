# GoogleTest, Catch2 and doctest.
format: 1
shapes:
  googletest-progress:
    role: chatter
    match: '^(?:\[ +(?:OK|SKIPPED|PASSED) +\]|\[[-=]{10}\])\s'
    example: '[       OK ] Gemm.RejectsBadSize (0 ms)'
  googletest-start:
    role: chatter
    match: '^\[ RUN +\] (?P<running>\S+)'
    example: '[ RUN      ] Gemm.RejectsBadSize'
  googletest-verdict:
    role: test
    match: '^\[  FAILED  \] (?P<target>[A-Za-z_][^\s,]*)'
    example: '[  FAILED  ] Gemm.Large (3 ms)'
  failed-check:
    role: cause
    match: '^\S+:\d+: (?:Failure|FAILED:|FATAL ERROR:|ERROR:)'
    example: '/src/t.cpp:9: Failure'
  googletest-exception:
    role: cause
    match: '^unknown file: (?:Failure|error)'
    example: 'unknown file: Failure'
phrases:
  announcement:
    - '(?-i): Failure$'
