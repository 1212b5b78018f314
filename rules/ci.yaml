# Jobs that only sum up others. One is folded where another job of its run failed too, and either its error
# matches `summary_errors`, or its name matches `summary_names` and its error says nothing specific.
summary_names: '\b(summary|all[ _-]?(green|checks|jobs|good|done)|ci[ _-]?(status|result|success|passed|ok)|conclusion|required[ _-]checks?|final[ _-]status)\b'
summary_errors: '\b(following|required|dependent|upstream|needed|one or more|some|previous) (required )?(jobs?|checks?|stages?)\b.*\b(fail|did not (pass|succeed))'

# An error that only says that tests failed. Beside tests that are named, it is no further failure.
test_summaries: '\btest failures? (\w+ )?(detected|found)|\b(\d+|some|one or more)( of \d+)?( \w+)? test(s|\(s\))?( \w+){0,2} failed|\bfailed tests? (were|was) found|\bthere (were|are) (failing tests|test failures)|errors while running ctest'

# A line that names a test in this way does not report it as failing.
not_failed: '\b(passed|skipped|xfail|xpass)\b|\[ +(ok|run) +\]|\.\.\. ok\b|^ *start +\d+:'

# What Azure Pipelines answers when it starts nothing: a part of the answer, in lower case.
# Any other answer is neither a refusal nor a receipt; new check runs decide.
azure_refusals:
  - does not have sufficient privileges
  - no pipelines are associated
  - triggers exclude this branch
  - several pipelines (over 10)
  - updated after the run command
  - filtered out due to trigger conditions
  - no commit pusheddate
  - is not supported by azure pipelines
