format: 1
shapes:
  bazel-failed-target:
    role: target
    match: '^ERROR: \S+BUILD(?:\.bazel)?:\d+:\d+: (?:Compiling|Linking|Executing genrule) (?P<target>\S+).* failed'
    example: 'ERROR: /src/BUILD:3:11: Compiling src/a.cc failed: (Exit 1)'
  bazel-verdict:
    role: test
    suite: elsewhere
    match: '^(?P<target>//\S+) +(?:FAILED|TIMEOUT) in '
    example: '//lib:sum_test FAILED in 1.6s'
  bazel-test-log:
    role: test
    suite: below
    match: '^(?:FAIL|TIMEOUT): (?P<target>//\S+) \('
    example: 'FAIL: //lib:sum_test (see /out/testlogs/lib/sum_test/test.log)'
