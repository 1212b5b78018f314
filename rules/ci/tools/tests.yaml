# What many test runners print alike, and runners with a single shape.
format: 1
shapes:
  test-passed:
    role: chatter
    match: '^(?:✓|✔|√|\[\+\]|ok|PASS(?:ED)?:?|SKIP(?:PED)?:?|XFAIL:?)\s'
    example: '✓ reports an error'
  named-test-passed:
    role: chatter
    match: '^(?:test \S+|\w+ \(\S+\)) .*\.\.\. (?:ok|ignored|skipped|expected failure)'
    example: 'test errors ... ignored'
  check-passed:
    role: chatter
    match: '(?:\.\.\. ?|: *| {3})(?:ok|OK|PASS|[Pp]assed)(?: \([\d.]+ ?m?s\))?$'
    example: 'trim trailing whitespace......Passed'
  counted-test-passed:
    role: chatter
    match: '^(?:passed +\d+/\d+ |\S+(?: \w+)? OK$)'
    example: 'passed  3/3  sum-doubles-on-error'
  test-title-about-failing:
    role: chatter
    match: '^(?i:(?:.*[\s(])?(?:should|shouldn.t|when|if|without|no) (?:not |an? )?(?:fail|error|throw)s?\b[^:]*$)'
    example: 'should fail on an empty list'
  all-tests-passed:
    role: success
    match: '^(?:100% tests passed|All tests (?:passed|successful)|test result: ok\.|All checks passed|OK(?: \(.*\))?$)'
    example: '100% tests passed, 0 tests failed out of 9'
  no-failures:
    role: success
    match: '^\d+ (?:examples|tests|specs|runs, \d+ assertions), 0 failures(?:$|, (?:0 errors|\d+ (?:pending|skipped|excluded)))'
    example: '356 specs, 0 failures'
  tap-verdict:
    role: test
    match: '^not ok(?: \d+)?(?: -)? (?P<target>.+)'
    example: 'not ok 2 - adds'
  crossed-test:
    role: test
    match: '^(?:●|✕|✗|✘) +(?P<target>[^C\s\[].*|C[^o].*)'
    example: '● sums › adds'
  busted-verdict:
    role: test
    match: '^\[ {2,}(?:ERROR|FAILED) +\] (?P<target>[^\s\d].*)'
    example: '[  ERROR   ] test/sum.lua @ 8: adds'
  dotted-verdict:
    role: test
    match: '^(?P<target>\S.*?)(?: ?\.{3,} ?| {3,})\[?(?:FAIL|FAILED|ERROR)\]?$'
    example: 'test_sum (t.Sums) ... FAIL'
  dart-verdict:
    role: test
    match: '^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?P<target>.+) \[E\]$'
    example: '00:01 +3 -1: adds [E]'
  unity-verdict:
    role: test
    match: '^\S+:\d+:(?P<target>\w+):FAIL\b'
    example: 'test/sum.c:14:test_adds:FAIL: Expected 4 Was 5'
  ert-heading:
    role: test
    match: '^Test (?P<target>\S+) condition:$'
    example: 'Test sum-adds condition:'
  leading-verdict:
    role: test
    match: '^(?:FAIL|Test Failed:|\[ ?FAIL(?:ED)? ?\]|\[Fail\]):? +(?P<target>[^\s\d].*)'
    example: 'FAIL: sum.sh'
  numbered-test:
    role: numbered
    match: '^\d{1,3}\) (?:(?:Failed|Error) : )?(?P<target>\S.*?):?$'
    example: '1) SumTest::testAdds'
  list-of-failures:
    role: section
    match: '^(?i:(?:test )?failures|errors|offenses|issues|problems|violations|(?:failed|failing) (?:examples|tests|scenarios))(?: found)?[ :!(-]*$'
    example: 'Failures:'
  counted-list-of-failures:
    role: section
    match: '^There (?:was|were) \d+ (?:failure|error)s?:'
    example: 'There was 1 failure:'
  bare-failed:
    role: consequence
    match: '^FAILED(?::?$| \(.*\)$|: Build did NOT)'
    example: 'FAILED (failures=1)'
  suite-failed:
    role: consequence
    match: '^(?:test result: FAILED|\[  FAILED  \] \d|\d+ FAILED TESTS?|TOTAL: \d+ FAILED|FAIL$|Result: FAIL|exit status [1-9]\d*$)'
    example: 'FAIL'
  count-of-failed-tests:
    role: consequence
    match: '^(?:(?:=+ )?[1-9]\d* (?:failed|failing|errors? in)\b|(?:Tests|Test Suites|Test Files):? +[1-9]\d* failed|\d+ (?:examples?|tests?|specs?|runs?)\b.*, [1-9]\d* (?:failures?|errors?)|Tests run: \d+, Failures: )'
    example: '1 failing'
  julia-tests-failed:
    role: consequence
    match: '^ERROR: LoadError: Some tests did not pass'
    example: 'ERROR: LoadError: Some tests did not pass: 1 failed'
  some-tests-failed:
    role: consequence
    match: '(?i:\b(?:one or more|some|\d+ (?:out )?of \d+) (?:\w+ )?(?:tests?|specs?|checks?|suites?) (?:have |has )?failed\.?(?: \(.*\))?$)'
    example: 'ERROR: One or more eunit tests failed.'
  tally-with-failures:
    role: consequence
    match: '(?:\b(?:[Ff]ailed|[Ff]ailures): +[1-9]\d*[,.] +[A-Z]|\b[Ff]ound [1-9]\d* (?:errors?|failures?)[.!]?$|\bpassed, [1-9]\d* (?:failed|FAILED)\b|ERROR SUMMARY: [1-9])'
    example: 'Failed: 1.  Skipped: 0.  Passed: 2.'
  assertion-error:
    role: cause
    match: '^(?:E {2,})?(?:[\w.]+\.)?Assertion(?:Failed)?Error\b'
    example: 'AssertionError: 4 != 5'
  failed-expectation:
    role: cause
    match: '^(?:expect\(\w+.*\)\.\w+|Failed asserting that |Assert\.\w+\(\) Failure|Test Failed at \S+:\d)'
    example: 'expect(received).toBe(expected)'
  expected-value:
    role: hint
    match: '^(?:--- \S+\s|[Ee]xpected\b)'
    example: 'Expected equality of these values:'
  expected-but-got:
    role: hint
    match: '(?i:\bexpected\b.*\b(?:but|got|to (?:be|equal))\b|should (?:be )?equal)'
    example: 'ASSERT:expected:<4> but was:<5>'
phrases:
  assertion:
    - 'assert|\bexpect(?:ed)?\b|ComparisonFailure'
  exception:
    - '(?-i:[a-z](?:Error|Exception)\b|[A-Z]{2}Error\b|\bexception\b)'
  timeout:
    - '\btimed? ?out\b|Timeout(?:Error|Exception|Expired)|deadline exceeded|was canceled|exit (?:code|status):? 124\b'
