# GCC, Clang, and the compilers that word their errors alike.
format: 1
shapes:
  compiler-driver-stopped:
    role: consequence
    match: 'collect2: ld returned|error: (?:ld returned \d+ exit status|[\w-]+ command failed with exit code)|fatal error: too many errors emitted'
    example: 'collect2: error: ld returned 1 exit status'
  compiler-error-count:
    role: consequence
    match: '^(?:\d+ (?:warnings? and \d+ )?errors?(?: generated| found|$)|\w+ errors? found|compilation terminated|cc1\w*: (?:all|some) warnings being|\d+ Error\(s\)|failed to execute:)'
    example: 'compilation terminated.'
  warnings-as-errors:
    role: consequence
    effect: strict
    match: '^(?:(?:error|e): warnings found and -Werror|\S+: (?:error: )?(?:fatal warning\(s\) induced error|treating warnings as errors)|error: \d+ warnings? treated as errors?)'
    example: 'error: warnings found and -Werror specified'
  compiler-context:
    role: lead
    match: '^(?:In file included from |from \S+:\d+[:,]$|\S+: (?:In (?:\w+ )*(?:function|instantiation|constructor|destructor)|At (?:global|top) ))'
    example: 'In file included from /src/a.cpp:1:'
  quoted-source:
    role: trace
    match: '^(?:\d* *\| |\d* *\|$|--> \S|[~^-]*\^[~^ -]*$|= (?:note|help): [^/]|>>> (?:referenced|defined)|(?:note|help|hint): |Call Stack \(most recent)'
    example: '4 |   size_type n;'
  compiler-note:
    role: trace
    match: '^\S+:\d+(?::\d+)?: +(?:note: |required from)'
    example: 'a.c:5:16: note: called from here'
  compiler-error:
    role: cause
    match: '^(?:[A-Z]:[^:]*|[^\s:]+)(?::\d+(?:[:.-]\d+)*|:\(\d+,\d+\)\S*| ?\(\d+(?:,\d+)*\) ?): ?(?i:(?:fatal |catastrophic |internal compiler |syntax )?error)\b'
    example: 'a.c:1:1: error: unknown type name ''u8'''
  toolchain-error:
    role: cause
    match: '^(?:\S*[/\\])?(?:ld(?:\.\w+)?|lld(?:-link)?|mold|wasm-ld|\w*clang[\w+-]*|[\w-]*g(?:cc|\+\+)[\d-]*|c\+\+|cc|cc1\w*|nvcc|ptxas|ninja|xcodebuild)(?:\.exe)? ?: (?:fatal error|error|internal compiler error)'
    example: 'ld.lld: error: undefined symbol: deflate'
  llvm-error:
    role: cause
    match: '^LLVM ERROR:'
    example: 'LLVM ERROR: out of memory'
  compiler-warning-count:
    role: warning
    match: '^\d+ warnings? generated'
    example: '2 warnings generated.'
  assembler-error:
    role: cause
    match: '^\{standard input\}:\d+: Error: '
    example: '{standard input}:412: Error: no such instruction: `vpdpbusd'''
