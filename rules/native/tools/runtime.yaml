# The C and C++ runtimes, and signals.
format: 1
shapes:
  runtime-abort:
    role: error
    match: '^(?:terminate called |what\(\): |libc\+\+abi|double free or corruption|free\(\): invalid)'
    example: 'terminate called after throwing an instance of ''std::bad_alloc'''
  failed-assertion:
    role: error
    match: 'Assertion .* failed|[Aa]ssertion [Ff]ailed|Check failed: |: runtime error: '
    example: 'app: a.c:4: main: Assertion `n > 0'' failed.'
  crash:
    role: error
    match: '[Ss]egmentation fault|[Ii]llegal (?:hardware )?instruction|Bus error|Floating point exception|\(core dumped\)|segfault at |\*\*\* Error in |Access violation|\d Killed\b|(?:received|killed by|terminated by) signal|^(?:zsh: (?:abort|killed|bus error)|Abort trap: |Aborted$)'
    example: 'Aborted (core dumped)'
  windows-crash:
    role: error
    match: '^(?:Exception thrown|Unhandled exception) at 0x|\b(?:code|status):? 0x[cC]0000[0-9a-fA-F]{3}\b'
    example: 'Unhandled exception at 0x00007FF6 in app.exe: Stack overflow'
  assertion-macro:
    role: error
    match: '\b[A-Z_]*(?:ASSERT|CHECK)(?:: \S+:\d+: |\(.*\) failed)'
    example: 'a.c:41: APP_ASSERT(n > 0) failed'
  debugger-attaching:
    role: chatter
    match: '^(?:ptrace: |Could not attach to process|\d+\s+\S+: No such file or directory\.?$)'
    example: 'ptrace: Operation not permitted.'
phrases:
  root:
    - '^terminate called'
  crash:
    - 'segmentation fault|(?:illegal|IOT) (?:hardware )?instruction|bus error|core dumped|^(?:\S+ +){0,2}(?:abort(?:ed)?|killed)\b|(?:received|by) signal'
  died:
    - '\bSIG(?:SEGV|ABRT|BUS|ILL|FPE|KILL)\b|\b0xc0000\w{3}|(?:code|status):? .?(?:13[2-69]|-10737\d{5}|32212\d{5})\b'
    - 'access violation|Sanitizer: |^terminate called|^Fatal Python error|^panic: runtime|\bcrashed\b'
  announcement:
    - '^terminate called'
