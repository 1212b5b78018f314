format: 1
shapes:
  pytest-passed:
    role: chatter
    match: '\S (?:PASSED|SKIPPED|XFAIL)(?: +\[ *\d+%\])?$'
    example: 'tests/test_a.py::test_error PASSED [ 50%]'
  tox-summary:
    role: chatter
    match: '^_{3,} (?:summary|coverage).* _{3,}$'
    example: '____ summary ____'
  pytest-all-passed:
    role: success
    match: '^(?:=+ )?\d+ passed(?:, \d+ (?:skipped|deselected|xfailed|xpassed|warnings?))* in [\d.]+'
    example: '=== 9 passed, 1 skipped in 2.14s ==='
  pytest-heading:
    role: test
    match: '^_{3,} (?:ERROR (?:collecting|at \w+ of) )?(?P<target>\S*[Tt]est.*?|\[doctest\] \S+|\S+\.py) _{3,}$'
    example: '____ test_sum ____'
  pytest-summary:
    role: test
    match: '^(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?P<target>\S+\.py(?:::[^\s\[]+(?:\[.*?\])?)?)(?: |:|$)'
    example: 'FAILED tests/test_docker_utils.py::test_tag - KeyError: ''tag'''
  pytest-verdict:
    role: test
    match: '^(?P<target>\S+\.py::[^\s\[]+(?:\[.*\])?) (?:FAILED|ERROR)'
    example: 'tests/test_a.py::test_sum FAILED [100%]'
  pytest-crashed:
    role: error
    match: '^(?P<running>\S+\.py::\S.*?) Fatal Python error: '
    example: 'tests/test_a.py::test_sum Fatal Python error: Aborted'
  pytest-crashed-in:
    role: trace
    outranks: lead
    match: '^File ".*", line \d+ in (?P<running>test\w+)$'
    example: 'File "/src/tests/test_a.py", line 4 in test_sum'
  pytest-banner:
    role: consequence
    match: '^=+ (?:FAILURES|ERRORS|short test summary info) =+'
    example: '==== FAILURES ===='
  tox-failed:
    role: consequence
    match: '^ERROR: +\S+: commands failed'
    example: 'ERROR:   py311: commands failed'
  pytest-assert:
    role: cause
    match: '^E {2,}assert '
    example: 'E   assert 4 == 5'
  pytest-error:
    role: error
    match: '^E {2,}\S'
    example: 'E   TypeError: no such type'
