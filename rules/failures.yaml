# The shapes of lines that tools print when they fail, whatever the project. docs/logs.md explains each role.
#
# Patterns are RE2 and case-sensitive. They see a line without colours, prefixes and indentation, and `^` may stand
# only at a pattern's start. The first pattern that matches gives the line its role, so the order matters.
# A group named `target` captures the failed target or test.
format: 1

shapes:
  - role: trace  # source code and details that a report quotes
    patterns:
      - '^(?:echo|printf|raise|throw|except|catch) '
      - '^\+ (?:expected|Expected|Received|actual|CategoryInfo|FullyQualifiedErrorId|[A-Z][a-z]+-[A-Z]| |~|\.\.\.)'

  - role: chatter  # sounds like a failure, and is none
    patterns:
      - '^(?:\$ |PS [A-Z]:[^>]*>|\[command\]|##\[(?:command|group|endgroup|section|debug)\]|::(?:end)?group::)'
      - '^\+{1,4} (?:[a-z./\[''(:]|[A-Z_]+=)'
      - '^(?:BEGIN|EXEC)\t'
      - '^END\t[\d.]+\t[\d.]+(?:\t0)?$'
      - '^> \S+@\S+ [\w:-]+'
      - '^-- (?:Performing Test|Looking for|Check(?:ing)? |Detecting|Found|Could NOT find|Installing|Up-to-date)'
      - '^checking .*\.\.\. '
      - '^\[ *\d+(?:/\d+|%)\] (?:Building|Built|Linking|Generating|Compiling|Creating|Performing|Running|Configure|Stage|cd |: &&)'
      - '^\[ *\d+ of \d+\] Compiling'
      - '^(?:Compiling|Downloading|Downloaded|Collecting|Installing|Unpacking|Setting up|Requirement already|Cloning into|Fetching|Linting|copying|creating) '
      - '^(?:Get|Hit|Ign):\d+ '
      - '^(?:Receiving objects|Resolving deltas|Updating files|remote: (?:Counting|Compressing|Enumerating))'
      - '^g?make(?:\[\d+\])?: (?:Entering|Leaving|Nothing|.*\(ignored\))'
      - '^(?:✓|✔|√|\[\+\]|ok|PASS(?:ED)?:?|SKIP(?:PED)?:?|XFAIL:?|--- (?:PASS|SKIP):|=== (?:RUN|PAUSE|CONT|NAME)|\[ +(?:OK|SKIPPED|PASSED) +\]|\[ RUN +\]|\[[-=]{10}\])\s'
      - '^not ok .*# (?:TODO|SKIP)'
      - '^(?:test \S+|\w+ \(\S+\)) .*\.\.\. (?:ok|ignored|skipped|expected failure)'
      - '\S (?:PASSED|SKIPPED|XFAIL)(?: +\[ *\d+%\])?$'
      - '(?:\.\.\. ?|: {0,40}| {3})(?:ok|OK|PASS|[Pp]assed)(?: \([\d.]+ ?m?s\))?$'
      - '^(?:passed +\d+/\d+ |\S+(?: \w+)? OK$)'
      - '^(?:\d+/\d+ )?Test +#\d+: .* Passed'
      - '^Start +\d+: '
      - "^Test (?:Case|Suite) '.*' (?:started|passed)"
      - '^Tests run: \d+, Failures: 0, Errors: 0'
      - '^(?:Exception ignored|npm (?:WARN|warn|notice)|debconf:|update-alternatives:|dpkg-preconfigure:)'
      - "^ERROR: (?:pip's dependency resolver does not|ld\\.so: object )"
      - '^\S+ (?:ERROR )?(?:DEBUG|TRACE)\b'
      - '^(?i:(?:.*[\s(])?(?:should|shouldn.t|when|if|without|no) (?:not |an? )?(?:fail|error|throw)s?\b[^:]*$)'
      - '^(?:(?:Done|Finished|Completed|Checked [\w ]+) in [\d.]|(?:Time|Duration|Runtime|Elapsed(?: time)?):? +\d|Ran (?:all test suites|\d+ tests?(?: in|\.$))|(?:real|user|sys)\s+\d+m)'
      - '^_{3,} (?:summary|coverage).* _{3,}$'
      - '^(?:Error [Cc]orrection|Interrupt: |ERROR: GPU\[\d+\]|● \S+\.(?:service|socket|mount))'  # clinfo, lspci, rocm-smi, systemctl
      - '^(?:\d+ Warning\(s\)|(?:- )?0 [Ee]rror(?:s$|\(s\)))'

  - role: success
    patterns:
      - '^(?:BUILD SUCCESS(?:FUL)?|Build succeeded|\*\* \w+ SUCCEEDED \*\*|INFO: Build completed successfully)'
      - '^(?:Successfully (?:installed|built|tagged)|Bundle complete!|Status: Downloaded newer image|Status: Image is up to date|HEAD is now at|Fetched [\d.,]+ .?B in|added \d+ packages)'
      - '^(?:100% tests passed|All tests (?:passed|successful)|test result: ok\.|All checks passed|OK(?: \(.*\))?$)'
      - '^(?:=+ )?\d+ passed(?:, \d+ (?:skipped|deselected|xfailed|xpassed|warnings?))* in [\d.]+'
      - '^\d+ (?:examples|tests|specs|runs, \d+ assertions), 0 failures(?:$|, (?:0 errors|\d+ (?:pending|skipped|excluded)))'
      - '^Tests: +(?:\d+ skipped, )?\d+ passed'
      - '^(?:-- Build files have been written to|Finished .* target\(s\) in)'
      - '^Step \d+/\d+ : '
      - '^\[.+ SUCCEEDED in \d+ seconds\]'
      - '^The command ".*" exited with 0\.'

  - role: target  # a build tool announces a failed target, and the cause follows
    patterns:
      - '^FAILED: (?:\[code=-?\d+\] )?(?P<target>[^\s(]*[/\\._-]\S*|[a-z]\w*)(?: \S*[/\\.]\S*)*$'
      - '^ERROR: \S+BUILD(?:\.bazel)?:\d+:\d+: (?:Compiling|Linking|Executing genrule) (?P<target>\S+).* failed'

  - role: test  # names a failed test; its details may follow
    patterns:
      - '^_{3,} (?:ERROR (?:collecting|at \w+ of) )?(?P<target>\S*[Tt]est.*?|\[doctest\] \S+|\S+\.py) _{3,}$'  # pytest
      - '^(?:FAILED|ERROR) (?:\[[\d.]+s\] )?(?P<target>\S+\.py(?:::\S+)?)'
      - '^(?P<target>\S+\.py::\S+) (?:FAILED|ERROR)'
      - '^(?:FAIL|ERROR): (?P<target>\w+ \([\w.]+\))'  # unittest
      - '^\[  FAILED  \] (?P<target>[A-Za-z_][^\s,]*)'  # GoogleTest
      - '^(?:\d+/\d+ )?Test +#\d+: (?P<target>\S+) \.* *(?:\*\*\*(?:Failed|Exception|Timeout|Not Run)|\w+ aborted)'  # CTest
      - '^\d+ - (?P<target>\S+) \((?:Failed|SEGFAULT|Timeout|ILLEGAL|Not Run|\w+ aborted)\)'
      - '^\d+/\d+ (?P<target>\S.*?) +(?:FAIL|TIMEOUT) +[\d.]+s'  # Meson
      - '^(?P<target>//\S+) +(?:FAILED|TIMEOUT) in '  # Bazel
      - '^--- FAIL: (?P<target>\S+)'  # Go
      - '^test (?P<target>\S+) .*\.\.\. FAILED'  # Rust
      - '^---- (?P<target>\S+) .*stdout ----'
      - '^FAIL \[ *[\d.]+s\] (?P<target>.+)'
      - '^not ok(?: \d+)?(?: -)? (?P<target>.+)'  # TAP
      - "^#\\s+Failed test(?: '(?P<target>.*)')?"
      - '^(?:●|✕|✗|✘) +(?P<target>[^C\s\[].*|C[^o].*)'  # Jest, Vitest, xcpretty
      - '^(?P<target>\S+ > .+) FAILED$'  # Gradle
      - '^(?P<target>\S+).* <<< (?:FAILURE|ERROR)!$'  # Surefire
      - '^(?:- )?(?P<target>.+) \*\*\* FAILED \*\*\*'  # ScalaTest
      - '^Test (?P<target>\S+) failed: '
      - '^Failed (?P<target>\S+) \[[\d< ]+ ?m?s\]'  # dotnet test
      - '^(?P<target>\S+) \[FAIL\]$'
      - '^\[-\] (?P<target>.+)'  # Pester
      - "^Test Case '(?P<target>.+)' failed"  # XCTest
      - '^(?:FAIL|ERROR) in \((?P<target>[^)]*)\)'  # clojure.test
      - '^(?P<target>\w+:\w+) failed(?: on line \d+)?$'  # Common Test
      - '^(?:──|--) (?:\d+\. )?(?:Failure|Error)\b:? (?P<target>.*?)[ ─-]*$'  # testthat
      - '^(?P<target>\S+)? ?\.* ?Dubious, test returned'  # prove
      - '^\[ {2,}(?:ERROR|FAILED) +\] (?P<target>[^\s\d].*)'  # busted
      - '^\w+(?: \w+)? [\d.]+ \([^)]*\) (?P<target>.+) FAILED$'  # Karma
      - '^(?P<target>\S.*?)(?: ?\.{3,} ?| {3,})\[?(?:FAIL|FAILED|ERROR)\]?$'
      - '^(?P<target>\S.*?)\.\.\. ?\*(?:failed|timed out)\*$'  # EUnit
      - '^\d\d:\d\d \+\d+(?: ~\d+)? -\d+: (?P<target>.+) \[E\]$'  # Dart
      - '^\S+:\d+:(?P<target>\w+):FAIL\b'  # Unity
      - '^Test (?P<target>\S+) condition:$'  # ERT
      - '^rspec (?P<target>\S+) # '
      - '^(?:\d+\) )?(?:Failure|Error):$'  # Minitest
      - '^(?:FAIL|Test Failed:|\[ ?FAIL(?:ED)? ?\]|\[Fail\]):? +(?P<target>[^\s\d].*)'  # Automake, lit, Jest, Ginkgo and others

  - role: numbered  # a failed test, but only where details follow: instructions are numbered too
    patterns:
      - '^\d{1,3}\) (?:(?:Failed|Error) : )?(?P<target>\S.*?):?$'  # RSpec, Mocha, ExUnit, PHPUnit, JUnit, Playwright

  - role: section  # heads a list of failures
    patterns:
      - '^(?i:(?:test )?failures|errors|offenses|issues|problems|violations|(?:failed|failing) (?:examples|tests|scenarios))(?: found)?[ :!(-]*$'
      - '^There (?:was|were) \d+ (?:failure|error)s?:'
      - '^(?:Error Message:|Problem 1|rake aborted!|\* What went wrong:)$'

  - role: error  # the telling lines among npm's many
    patterns:
      - '^npm (?:ERR!|error) (?:ERESOLVE |notarget |[Mm]issing|network request|request to|enoent ENOENT|Cannot|Could not|Unexpected|Invalid|`npm ci`|\w*Error: )'

  - role: refusal
    patterns:
      - '^npm (?:ERR!|error) 40[0134] '

  - role: consequence  # says that something failed, and not why
    patterns:
      - '(?i:process completed with exit code|operation was canceled)'
      - '^(?:\S*[/\\])?(?:g|n|mingw32-)?make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[(?:\S+:\d+: )?(?P<target>[^\]]+)\] (?:Error|Fehler|Erreur)'
      - '^g?make(?:\[\d+\])?: (?:\*\*\* (?:Waiting|Deleting)|Target .* not remade)'
      - '^\S+:\d+: recipe for target '
      - '^(?:ninja: build stopped|NMAKE : fatal error U1077|scons: (?:\*\*\* \[|building terminated))'
      - '^\[.+ FAILED WITH CODE -?\d+'
      - '^END\t'
      - '(?:collect2: ld returned|error: (?:ld returned \d+ exit status|[\w-]+ command failed with exit code)|fatal error: too many errors emitted|fatal error LNK1120|error MSB(?:3073|6006|8066))'
      - '^(?:\d+ (?:warnings? and \d+ )?errors?(?: generated| found|$)|\w+ errors? found|compilation terminated|cc1\w*: (?:all|some) warnings being|\d+ Error\(s\)|failed to execute:)'
      - '^-- Configuring incomplete'
      - '^error: (?:aborting due to|[Cc]ould not compile|build failed|test (?:run )?failed|Recipe .* failed|subprocess-exited-with-error|metadata-generation-failed|legacy-install-failure|failed to run custom build command|script ".*" exited|command .* failed with exit|process didn.t exit succ)'
      - '^(?:ERROR: )?(?:Failed (?:building|to build)|Could not build wheels|Command errored out|InvocationError|Build did NOT complete|Job failed|Service .* failed to build)'
      - '^× .*(?:did not run successfully|Encountered error while)'
      - '^(?:subprocess\.)?CalledProcessError: '
      - '^(?:RuntimeError: Error (?:compiling objects|building extension)|FAILED(?:\:| \(.*\))?$|FAILED: Build did NOT)'
      - '^(?:npm (?:ERR!|error)|ELIFECYCLE |ERR_PNPM_RECURSIVE|info Visit )'
      - '^(?:(?:FAILURE: )?(?:BUILD|Build|TEST|Tests?|Compilation|COMPILATION) (?:FAIL(?:URE|ED)S?|[Ff]ail(?:ed|ure)|ERROR)\b[ .:!]*(?:$|in |with |\()|\*\* \w+ FAILED \*\*|> Task \S+ FAILED|Execution failed for task|\(See full trace)'
      - '^(?:-> \[Help \d|\[Help \d|To see the full stack trace|Re-run Maven|For more information about|After correcting the problems|mvn <|Total time: |Please refer to .* test results|\(.*\) (?:Compilation failed|sbt\.TestsFailedException))'
      - '^Failed to execute goal .*(?:Compilation failure|There are test failures)'
      - '^(?:\d+% tests passed|Errors while running CTest|The following tests FAILED|test result: FAILED|\[  FAILED  \] \d|\d+ FAILED TESTS?|TOTAL: \d+ FAILED|FAIL$|Result: FAIL|exit status [1-9]\d*$)'
      - '^(?:(?:=+ )?[1-9]\d* (?:failed|failing|errors? in)\b|(?:Tests|Test Suites|Test Files):? +[1-9]\d* failed|\d+ (?:examples?|tests?|specs?|runs?)\b.*, [1-9]\d* (?:failures?|errors?)|Tests run: \d+, Failures: )'
      - '^(?:=+ (?:FAILURES|ERRORS|short test summary info) =+|✖ \d+ problems?|Found \d+ errors?)'
      - '^(?:The command ["''].*|.*" )(?:exited with|failed and exited|returned a non-zero|failed\. Retrying|failed \d+ times)'
      - '^(?:Done\. Your build exited|Your build has been stopped|Finished: FAILURE|Build step .* marked build as failure)'
      - '^(?:buildx failed with: )?(?:ERROR: )?(?:failed to (?:build: failed to )?solve: )?(?:process ".*" did not complete successfully|executor failed running)'
      - '^(?i:(?:error:? )?(?:(?:the )?(?:process|command|script|bash|powershell|cmd\.exe|git \w+|docker \w+|task|job|step|running|execution of)\b.*)?(?:failed|exited|returned|finished|ended)(?: with)?(?: non-zero)?(?: exit| error| return)? (?:code|status):? ''?-?[1-9]\d*''?(?:\.?$|, back off))'
      - '^(?i:(?:found|total|done|finished|summary|executed|ran|tests|specs|failed!|\d+ (?:files?|checks?|scenarios?|steps?))\b[^/]*(?:\b[1-9]\d* (?:errors?|failures?|failed|problems?|issues?|violations?|offenses?|warnings?)\b|(?:failures|errors|failed): +[1-9]))'
      - '^(?:[1-9]\d* (?:errors?|problems?|issues?|warnings?)(?: found\.?|$|, \d)|FAILURES!|ERRORS!|ERROR: +\S+: commands failed|Execution (?:halted|of \S+ aborted)|ERROR: LoadError: Some tests did not pass|Failed \d+/\d+ (?:subtests|test programs))'
      - '^(?:buildx failed with: -|ERROR: Exception:$|ERROR: "[^"]+" exited with|# (?:FAIL|ERROR): +\d|\S*TaskExecutionException: )'
      # In any tool's words: "some tests failed", or a count of failures.
      - '(?i:\b(?:one or more|some|\d+ (?:out )?of \d+) (?:\w+ )?(?:tests?|specs?|checks?|suites?) (?:have |has )?failed\.?(?: \(.*\))?$)'
      - '(?:\b(?:[Ff]ailed|[Ff]ailures): +[1-9]\d*[,.] +[A-Z]|\b[Ff]ound [1-9]\d* (?:errors?|failures?)[.!]?$|\bpassed, [1-9]\d* (?:failed|FAILED)\b|ERROR SUMMARY: [1-9])'
      - '^(?:(?:⚠ )?[1-9]\d* (?:hints?|suggestions?|warnings?)$|Compilation failed due to warnings|Aborted due to warnings|Total errors found: )'
      - '^(?:\*\* [A-Z ]+ FAILED \*\*|Overall result: Failed|Found warnings, treating as errors|Your code has been rated|The build failed\b)'
      - '^(?:Failed: Total \d|Command failed with status)'
      - '^(?:Exit code \d+ returned from process|Bash wrote one or more lines|Waiting \d+ seconds before trying again)'

  - role: cause  # PHP_CodeSniffer, whose lines look like quoted source
    patterns:
      - '^\d+ \| ERROR +\| '

  - role: usage  # a program explains its options, after saying what was wrong with them
    patterns:
      - '^[Uu]sage(?: of \S+)?:'

  - role: lead  # comes before an error, and belongs to it
    patterns:
      - '^Traceback \(most recent call last\)'
      - '^(?:In file included from |from \S+:\d+[:,]$|\S+: (?:In (?:\w+ )*(?:function|instantiation|constructor|destructor)|At (?:global|top) ))'
      - '^\S+\.[cm]?js:\d+$'
      - '^(?:During handling of the above exception|The above exception was the direct cause)'

  - role: trace  # comes after an error, and belongs to it
    patterns:
      - '^(?:[Aa]t \S|File ".*", line \d+|#\d+ +0x|from \S+:\d+:in |\S+:\d+:in [`'']|\S+:(?:\d+:)? in (?:function|main chunk|\?)|# \S+:\d+|# +at \S+ line|\.\.\. \d+ more|goroutine \d+ \[|(?i:stack ?(?:back|trace)?(?:trace|back):))'
      - '^(?:To (?:list|see|learn) |Try [''`"r]|See [''`"h]|For (?:more|further) (?:info|details|help)|Learn more)'  # advice after the error
      - '^(?:\d* *\| |\d* *\|$|--> \S|[~^-]*\^[~^ -]*$|= (?:note|help): [^/]|>>> (?:referenced|defined)|(?:note|help|hint): |Call Stack \(most recent)'
      - '(?:#\d+ 0x[0-9a-f]+ +(?:in|\() ?\S|==\d+==(?:The signal|Hint|ABORTING))'
      - '^\S+:\d+(?::\d+)?: +(?:note: |required from)'
      - '^\S+\.exs?:\d+$'

  - role: error  # MSBuild words a task's errors like a compiler's
    patterns:
      - '\.(?:targets|\w+proj)(?:\(\d+,\d+\))? ?: error (?:NU\d+|MSB\d+)?:'

  - role: cause  # rarely printed unless it fails the job
    patterns:
      - '^(?:[A-Z]:[^:]*|[^\s:]+)(?::\d+(?:[:.-]\d+)*|:\(\d+,\d+\)\S*| ?\(\d+(?:,\d+)*\) ?): ?(?i:(?:fatal |catastrophic |internal compiler |syntax )?error)\b'  # compilers
      - '^\S+:\d+:\d+ - error TS\d+'
      - '^(?:\S+ ?: )?(?:fatal )?error (?:LNK|C|CS|TS|MSB|NETSDK)\d{4}'
      - '^\S+\.(?:java|kt|scala):\[\d+,\d+\] '
      - '^e: \S+\.kts?:'
      - '^-- (?:\[E\d+\] )?[\w ]*Error: \S+\.scala'
      - '^error\[E\d+\]'
      - '^\S+\.go:\d+:\d+: '
      - '^(?:\S*[/\\])?(?:ld(?:\.\w+)?|lld(?:-link)?|mold|wasm-ld|clang[\w+-]*|amdclang[+]*|[\w-]*g(?:cc|\+\+)[\d-]*|c\+\+|cc|cc1\w*|nvcc|ptxas|ninja|xcodebuild)(?:\.exe)? ?: (?:fatal error|error|internal compiler error)'
      - '(?:undefined reference to [`''‘]|multiple definition of [`''‘]|relocation truncated to fit|relocation R_\w+ .*(?:can ?not be used|out of range))'
      - '^Undefined symbols for architecture'
      - '^\S*\bld(?:\.\w+)?: (?:cannot (?:find|open)|library .*not found|final link failed|framework not found)'
      - '^(?:nvcc|ptxas) (?:fatal|error) +:'
      - '^(?:CMake Error|configure: error:|\S*meson\.build:\d+:\d+: ERROR:|LLVM ERROR:)'
      - '^(?:\S+:\d+|g?make(?:\[\d+\])?): \*\*\* .*(?:Stop\.|No rule to make target)'
      - '^\S+:\d+: (?:Failure|FAILED:|FATAL ERROR:|ERROR:)'  # GoogleTest, Catch2, doctest
      - '^(?:unknown file: (?:Failure|error)|Failure/Error: |E {2,}assert )'
      - '^(?:E {2,})?(?:[\w.]+\.)?Assertion(?:Failed)?Error\b'
      - '(?:ERROR|WARNING): \w+Sanitizer: '
      - '^(?:panic: |WARNING: DATA RACE)'
      - '^\d+:\d+ +(?:error|✖) '  # ESLint, Stylelint
      - '^\S+\.pyi?:\d+:\d+: [A-Z]{1,4}\d{3,4}\b'  # flake8, Ruff, Pylint
      - '^[A-Z]{1,4}\d{3,4} \[\*\] '
      - '^(?:expect\(\w+.*\)\.\w+|Failed asserting that |Assert\.\w+\(\) Failure|Test Failed at \S+:\d)'
      - '^\S+:\d+:\d+: [CEFW]: '  # RuboCop
      - '^(?:would reformat|Would reformat:|Diff in|Code style issues found) \S'
      - '^[CRWEF]: *\d+, *\d+: '  # Pylint 1
      - '^==\d+== (?:Invalid (?:read|write|free)|Conditional jump|[\d,]+ .*bytes in .* definitely lost)'  # Valgrind
      - '^(?:❌|⌦) +\S+:\d+'
      - '^! (?:LaTeX Error|Package \w+ Error|Undefined control sequence|Missing )'
      - '^(?:PHP )?(?:Parse|Fatal) error: .* on line \d+'
      - '^\*\* \((?:Compile|Syntax|TokenMissing)Error\)'

  - role: refusal  # an error of a transfer that would come again
    patterns:
      - '(?i:\b40[0134]\b[ :(-]+(?:bad request|unauthorized|forbidden|not found|client error)|(?:error|status(?: code)?|http|response):? 40[0134]\b|\bE40[0134]\b)'
      - '(?i:manifest unknown|pull access denied|authentication failed for|could not read username|hash sum mismatch|couldn.t find remote ref)'

  - role: warning
    patterns:
      - '^(?:\S+ ?: |\S+ )?(?:\w*Warning|warning|WARNING|WARN|W)(?:\[\S+\]| [A-Z]+\d+)?[:!] '
      - '^(?:CMake (?:Deprecation )?Warning|\d+:\d+(?:-\d+:\d+)? +warning |\d+ warnings? generated)'

  - role: error
    patterns:
      - '^E {2,}\S'
      - '^(?:Uncaught |Caused by: |Unhandled [Ee]xception[.:] |Exception in thread ".*" |> )?(?:[\w$]+(?:\.|::))*(?:[A-Z]\w*)?(?:Error|Exception|Failure|Interrupt|Fault)(?: \[\w+\])?(?::|$)'
      - '^(?:[a-z_]\w*\.){2,}[A-Z]\w+: '
      - '^(?:(?:[\w./\\+-]+|\S+ \(\w+\)) ?: ){0,2}(?i:(?:fatal |internal |syntax |runtime )?error|fatal|critical)(?: ?\[[\w/-]+\]| [A-Z]+\d+)? ?[:!](?: |$)'
      - '^(?:ERROR|FATAL|error|Error|ERR!|E:|ERR_PNPM_\w+|- ERROR \||Error!|Fatal|fail:|gyp ERR! stack) +\S'
      - '^\*\* \((?:[\w.]+)\) '  # Elixir
      - '^\S+:\d+:in .* \([\w:]+\)$'  # Ruby
      - '\S \((?:[A-Z]\w*::)*[A-Z]\w*Error\)$'
      - '^(?:lua[\w.]*: \S+:\d+: |\* checking .* \.\.\. WARNING$|┃ \[[A-Z]\] )'  # Lua, R CMD check, Credo
      - "^thread '.*' (?:\\(\\d+\\) )?panicked at"
      - '^(?:terminate called |what\(\): |Fatal Python error|Debugger entered--Lisp error|Can.t locate \S+ in @INC|libc\+\+abi|double free or corruption|free\(\): invalid|Caused by:$|> Could not )'
      - '(?:Assertion .* failed|[Aa]ssertion [Ff]ailed|Check failed: |: runtime error: |error while loading shared libraries|symbol lookup error|version .\w+_[\d.]+. not found)'
      - '(?:Segmentation fault|Illegal instruction|Bus error|Floating point exception|\(core dumped\)|segfault at |\*\*\* Error in |An error occurred \(|hsa api call failure|Access violation|Memory access fault|\d Killed\b|(?:received|killed by|terminated by) signal)'
      - '(?:: (?:command )?not found$|: command not found|: No such file or directory|: Permission denied|is not recognized as (?:an internal|the name)|: syntax error|: unbound variable)'
      - '^(?:curl: \(\d+\)|CONFLICT \(|! \[(?:remote )?rejected\]|dpkg: (?:error|dependency problems)|The following packages have unmet|docker: |Failed to execute goal|Could not (?:find|transfer) artifact)'
      - '\b(?:HIP|CUDA|ROCm|HSA|NCCL|RCCL|MIOpen|rocBLAS|OpenCL)(?:\(\w+\))?:? (?i:error|failure)(?: \d+)?:'
      - '(?:\bHSA_STATUS_ERROR\w*|\bhipError[A-Z]\w+|\*ERROR\* |\bBUG: |Kernel panic|HW Exception by )'
      - '^\S+:\d+(?::\d+)?:? (?:MD\d{3}|\S+ ==> )'
      - '^\S+\.(?:erl|hrl):\d+(?::\d+)?: [^W]'
      - '(?:\^-+\^? SC\d{4}|\.{5,}Failed$)'
      - '^(?:❌ |✖ |✘ |× |Killed$)'

  - role: complaint  # counts only where nothing clearer was printed
    patterns:
      - '^(?:\S+: )?(?:Failed|Could ?n.t|Could not|Cannot|Can.t|Unable to|No such|Invalid|Illegal|Missing|Unknown|Unexpected|Unrecognized)\b'
      - '(?:\bFAIL(?:ED|URE)?\b|\bERROR\b|\b(?:[Ee]rror|[Ff]ailed|[Ff]ailure): \S|\[[\w ]*failed\])'
      - '^\S+\.\w+(?::\d+[: ]|: line \d+|\(\d+,\d+\))'
      - ' at (?:\S+ )?line \d+(?:\.$|, )'
      - '^diff (?:--git|-u) '

  - role: hint  # counts for less still
    patterns:
      - '^(?i:(?:.*[\s\[(:])?(?:errors?|fail(?:ed|ure|s|ing)?|fatal|exception|cannot|can.t|could ?n.t|could not|unable to|not found|no such|denied|refused|invalid|missing|unexpected|undefined|unknown|unsupported|timed out|exceed(?:s|ed)|not defined|not met|incorrect|wrong|broken|outdated|out of date|conflicts?|aborted|mismatch|not installed|differs?|is (?:below|less than)|incompatible|not (?:allowed|permitted|supported|available|formatted|satisfied|equal)|vulnerabilit(?:y|ies)|uncommitted|does not (?:exist|match))(?:$|[\s\]):.,!]))'
      - '^(?:--- \S+\s|[Ee]xpected\b)'
      - '(?i:\bexpected\b.*\b(?:but|got|to (?:be|equal))\b|should (?:be )?equal)'

# Far from the end of a long step, a chunk is tried against the shapes only if it holds one of these. Case is ignored.
alarms:
  - 'error[:\[]|: error| error |\[error|fail|fatal|exception|panic|assert(?:ion)?[ e]|not ok|\*\*\* |\*\* \(|✗|✕|✘|●|❌|\[-\] '
  - 'undefined (?:ref|sym)|multiple definition|relocation|sanitizer|core dumped|segmentation|traceback|dubious|\.go:|\.kt:'

# Errors that a broken connection, a held lock or a lost runner brings about in turn. Beside such a fault they are no
# second failure. Case is ignored.
fallout:
  - '\b(?:download|fetch|clon(?:e|ing)|pull(?:ing)?\b|upload|retriev|transfer|mirror|registry|network|proxy|sideband|retr(?:y|ies|ying)\b|attempts?\b)'
  - 'https?://|\bsocket\b|\bssl\b|\btls\b|urllib|httpx|connection|ECONN|ETIMEDOUT|ENETUNREACH|EAI_AGAIN|EBUSY|gaierror|TimeoutError|IncompleteRead'
  - 'early EOF|index-pack|unpack-objects|remote end hung up|protocol error|bytes of body|expected (?:flush|.packfile)|remote repository|submodule|GitException'
  - 'No matching distribution found|\(from versions: none\)|Unable to (?:lock|acquire)|index files|npm (?:ERR!|error) (?:code|syscall|errno)'
  - 'unexpected end of file|^tar: (?:Child returned|Error is not recoverable)|docker (?:run --help|version)|Unable to find image|(?:Create|Finalize)Artifact'
  - 'CMake Error at .*(?:gitclone|FetchContent)|^FAILED: \S*(?:populate|\.stamp)|Value cannot be null|Could not resolve (?:all|dependencies)|errors? (?:returned|occurred)|^Caused by:$'
  - '\b(?:request|remote|transport)\b|server (?:error|returned|respon)|(?:from|to|with|the|remote) server(?: failed|[.:,]|$)|Command failed|Sub-process \S+ returned|See (?:the .* )?above|Unexpected EOF|^> Could not resolve '
  - 'failed with: BUILD_FAILED|CMake Error at .*download|Bundler cannot continue|error occurred while installing|\block\b|^Giving up|Failed to restore|try(?:ing)? again'
  - '\bexit(?:ed with)?(?: status| code)?:? \d|did not execute succ|unsuccessfully|Execution failed$|step had errors|pretty printing|as a dependency|Retry limit|failed to remove|^\S+\.py:\d+: \w+$| Interrupted$'

# What tools and runners print after any failure, so that it tells nothing of which one it was.
closing:
  - '^(?:and the repository exists|Please make sure you have|(?:Time )?Elapsed|\d+ Warning\(s\)|\[Pipeline\]|std(?:out|err):$|Finishing: |Cleaning up|Post job|Pool: |Agent: |Started: |Duration: |##\[|\* (?:Try|Get more help)|> Run with|Run with --|[-=_*]{4,}|Dockerfile:\d|Finished at|Final Memory|\d+ actionable task)'
  - '^(?:\W*|of the remote server\.|[)}\]];?|Node\.js v[\d.]+)$|A complete log of this run|log(?:s| file)? (?:can be found|for more)'

# Words that take a line out of the fallout: they speak of the code, or of what was fetched.
own_faults:
  - '(?:Attribute|Type|Name|Key|Value|Index|Import|ModuleNotFound|Syntax|Reference)Error|assert|mismatch|checksum|\bexpected (?:equality|to)\b|tolerance'
  - 'certificate.verify.failed|self.signed certificate|unknown authority|certificate (?:problem|has expired)|permission denied|already exists|\bundefined\b|not defined'
  - '\btests? (?:have |has )?failed|\bfailed tests?\b|(?:^|[,=:✖] +)[1-9]\d* (?:failed|failing|failures?|problems?|offenses?)\b|errors? generated|\*\*\* FAILED|\bexpected (?:an? |no )?exception'
  - 'not found in|repository.* not found|could not find (?:artifact|remote)|does not match|cannot find|command not found|is required| missing |not installed|found errors|\b40[0134] https?:'

# Work that shows a step going on after a fault.
recovery:
  - '^(?:\$ |Receiving objects: 100|Resolving deltas|Collecting |Compiling |Unpacking |Setting up |\[ RUN|=+ test session|\S+: Pull complete|-- The \w+ compiler|\[ *\d+%\] Building)'

# A message made of these words alone proves no kinship between two failures.
generic_words: >-
  a abort aborted above after an and are assert assertion assertionerror at be build bus by call called check cmake code
  command compilation compile core details did died dumped during e equal err error errors exception exit exited
  expected fail failed failure failures false fatal fault file for found from has have illegal in instruction internal
  is its it job keyboardinterrupt killed last line log make message more most no non none not npm occurred of on one or out
  output panic process recent received returned run running runtimeerror script see segmentation signal something status
  step stop subprocess task terminate terminated test tests the there this timed timeout to traceback true unexpected
  unknown was went were while with wrong zero program python sigabrt sigsegv thread encountered please multiple some
