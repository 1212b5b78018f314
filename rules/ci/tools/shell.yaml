format: 1
shapes:
  shell-prompt:
    role: chatter
    match: '^(?:\$ |PS [A-Z]:[^>]*>)'
    example: '$ make check'
  shell-trace:
    role: chatter
    match: '^\+{1,4} (?:[a-z./\[''(:]|[A-Z_]+=)'
    example: '+ curl --fail http://localhost:8000/health'
  shell-error:
    role: error
    match: '(?:: (?:command )?not found$|: command not found|: No such file or directory|: Permission denied|is not recognized as (?:an internal|the name)|: syntax error|: unbound variable)'
    example: '/bin/sh: 1: cargo: not found'
  nothing-to-clean:
    role: hint
    outranks: consequence
    match: '^(?:(?:rm|rmdir|umount|kill|pkill|killall): .*(?:No such|not mounted|no process)|Remove-Item ?: Cannot find|Error(?: response from daemon)?: No such (?:container|image|volume|network)|\S*make\S*: \*\*\* (?:No rule to make target .\w*clean.\.|\[(?:\S+ )?\w*clean\])|ninja: error: unknown target .clean)'
    example: 'rm: cannot remove ''build'': No such file or directory'
phrases:
  command:
    - '^\$ '
  stopped:
    - '(?:exited with|exit code:?|code) ''?(?:124|137|143)\b'
