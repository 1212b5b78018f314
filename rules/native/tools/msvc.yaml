# MSVC, MSBuild and .NET.
format: 1
shapes:
  msbuild-no-errors:
    role: chatter
    match: '^(?:\d+ Warning\(s\)|(?:- )?0 [Ee]rror(?:s$|\(s\)))'
    example: '0 Error(s)'
  dotnet-test-verdict:
    role: test
    match: '^Failed (?P<target>\S+) \[[\d< ]+ ?m?s\]'
    example: 'Failed A.Tests.Sums [12 ms]'
  msbuild-tool-failed:
    role: consequence
    match: 'fatal error LNK1120|error MSB(?:3073|6006|8066)'
    example: 'a.exe : fatal error LNK1120: 1 unresolved externals'
  msbuild-task-error:
    role: error
    outranks: cause
    match: '\.(?:targets|\w+proj)(?:\(\d+,\d+\))? ?: error (?:NU\d+|MSB\d+)?:'
    example: '/sdk/NuGet.targets(130,5): error : Unable to load the service index'
  msvc-numbered-error:
    role: cause
    match: '^(?:\S.*: )?(?:fatal |[Cc]ommand line )?error (?:LNK|C|CS|TS|MSB|NETSDK|D|RC|CVT|A)\d{4}'
    example: 'cl : Command line error D8021 : invalid numeric argument ''/Wextra'''
  msvc-gave-up:
    role: consequence
    match: 'error (?:MSB3721|C1903|C1003):'
    example: 'a.cpp(3): fatal error C1003: error count exceeds 100; stopping compilation'
  msvc-warnings-as-errors:
    role: consequence
    effect: strict
    match: 'error (?:C2220|LNK1218) ?:'
    example: 'a.cpp(3): error C2220: the following warning is treated as an error'
  msvc-note:
    role: trace
    match: '\(\d+(?:,\d+)?\): (?:note|message) ?: '
    example: 'C:\src\a.h(4,9): note: see declaration of ''n'''
  msvc-warning:
    role: warning
    match: ': (?:[Cc]ommand line )?warning (?:[A-Z]+\d{4}|#\d+-D) ?:'
    example: 'C:\My Code\a.cpp(3,1): warning C4996: ''strcpy'': This function may be unsafe'
