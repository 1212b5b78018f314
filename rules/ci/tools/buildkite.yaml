format: 1
shapes:
  buildkite-section:
    role: chatter
    match: '^(?:\^\^\^ \+\+\+$|~~~ \S)'
    example: '^^^ +++'
  buildkite-command-failed:
    role: consequence
    match: '^(?:🚨 Error: The (?:\S+ ){1,4}exited with status|user command error: )'
    example: '🚨 Error: The command exited with status 1'
marks:
  start: '~~~ Running (?:commands?|script|batch script)'
  step_failed: 'Error: The command exited with status -?[1-9]'
