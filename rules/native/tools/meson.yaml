format: 1
shapes:
  meson-verdict:
    role: test
    suite: below
    match: '^\d+/\d+ (?P<target>\S.*?) +(?:FAIL|TIMEOUT) +[\d.]+s'
    example: '3/9 lib:sum FAIL 0.02s exit status 1'
