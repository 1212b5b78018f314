format: 1
shapes:
  go-test-progress:
    role: chatter
    match: '^(?:--- (?:PASS|SKIP):|=== (?:PAUSE|CONT|NAME))\s'
    example: '--- PASS: TestError (0.00s)'
  go-test-start:
    role: chatter
    match: '^=== RUN +(?P<running>\S+)'
    example: '=== RUN   TestError'
  go-test-verdict:
    role: test
    match: '^--- FAIL: (?P<target>\S+)'
    example: '--- FAIL: TestSum (0.00s)'
  go-error:
    role: cause
    match: '^\S+\.go:\d+:\d+: '
    example: './a.go:5:2: undefined: total'
  go-panic:
    role: cause
    match: '^(?:panic: |WARNING: DATA RACE)'
    example: 'panic: runtime error: invalid memory address or nil pointer dereference'
  ginkgo-heading:
    role: test
    match: '^• (?:\[(?:FAILED|PANICKED|TIMEDOUT)\]|Failure|Panic) '
    example: '• [FAILED] [1.014 seconds]'
phrases:
  download:
    - '^\S+\.go:[\d:]+ .*"https://'
