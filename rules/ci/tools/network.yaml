# Transfers, and the phrases that decide whether a broken one ended a step.
format: 1
shapes:
  http-refusal:
    role: refusal
    match: '(?i:\b40[0134]\b[ :(-]+(?:bad request|unauthorized|forbidden|not found|client error)|(?:error|status(?: code)?|http|response):? 40[0134]\b|\bE40[0134]\b)'
    example: 'curl: (56) The requested URL returned error: 404'
  server-refusal:
    role: refusal
    match: '(?i:manifest unknown|pull access denied|authentication failed for|could not read username|hash sum mismatch|couldn.t find remote ref)'
    example: 'fatal: Authentication failed for ''https://example.org/a.git/'''
  wrong-checksum:
    role: error
    outranks: warning
    match: '(?i:\b(?:hash|checksum|sha\d+) (?:mismatch[,.:]|mismatch$|mismatch (?:for|in) |did not match)|does not (?:have|match) (?:the )?expected (?:hash|checksum|value$)|computed checksums? did not match)'
    example: 'File does not have the expected hash:'
  aws-error:
    role: error
    match: 'An error occurred \('
    example: 'An error occurred (AccessDenied) when calling the PutObject operation'
  curl-error:
    role: error
    match: '^curl: \(\d+\)'
    example: 'curl: (6) Could not resolve host: example.org'
  access-log:
    role: chatter
    match: '^INFO: +\S+ - "[A-Z]+ \S+ HTTP/[\d.]+" [23]'
    example: 'INFO:     127.0.0.1:5000 - "GET /error HTTP/1.1" 200 OK'
phrases:
  fallout:
    - '\b(?:download|fetch|clon(?:e|ing)|pull(?:ing)?\b|upload|retriev|transfer|mirror|registry|network|proxy|sideband|retr(?:y|ies|ying)\b|attempts?\b)'
    - 'https?://|\bsocket\b|\bssl\b|\btls\b|urllib|httpx|WinHttp|operation (?:has )?timed out|connection|ECONN|ETIMEDOUT|ENETUNREACH|EAI_AGAIN|EBUSY|gaierror|TimeoutError|IncompleteRead'
    - 'early EOF|index-pack|unpack-objects|remote end hung up|protocol error|bytes of body|expected (?:flush|.packfile)|remote repository|submodule|GitException'
    - 'No matching distribution found|\(from versions: none\)|Unable to (?:lock|acquire)|index files|npm (?:ERR!|error) (?:code|syscall|errno)'
    - 'unexpected end of file|^tar: (?:Child returned|Error is not recoverable)|docker (?:run --help|version)|Unable to find image|(?:Create|Finalize)Artifact'
    - 'CMake Error at .*(?:gitclone|FetchContent)|^FAILED: \S*(?:populate|\.stamp)|Value cannot be null|Could not resolve (?:all|dependencies)|errors? (?:returned|occurred)|^Caused by:$'
    - '\b(?:request|remote|transport)\b|server (?:error|returned|respon)|(?:from|to|with|the|remote) server(?: failed|[.:,]|$)|Command failed|Sub-process \S+ returned|See (?:the .* )?above|Unexpected EOF|^> Could not resolve '
    - 'failed with: BUILD_FAILED|CMake Error at .*download|Bundler cannot continue|error occurred while installing|\block\b|^Giving up|Failed to restore|try(?:ing)? again'
    - '\bexit(?:ed with)?(?: status| code)?:? \d|did not execute succ|unsuccessfully|Execution failed$|step had errors|pretty printing|as a dependency|Retry limit|failed to remove|^\S+\.py:\d+: \w+$| Interrupted$'
  own_fault:
    - '(?:Attribute|Type|Name|Key|Value|Index|Import|ModuleNotFound|Syntax|Reference)Error|assert|mismatch|checksum|\bexpected (?:equality|to)\b|tolerance'
    - 'certificate.verify.failed|self.signed certificate|unknown authority|certificate (?:problem|has expired)|permission denied|already exists|\bundefined\b|not defined'
    - '\btests? (?:have |has )?failed|\bfailed tests?\b|(?:^|[,=:✖] +)[1-9]\d* (?:failed|failing|failures?|problems?|offenses?)\b|errors? generated|\*\*\* FAILED|\bexpected (?:an? |no )?exception'
    - 'not found in|repository.* not found|could not find (?:artifact|remote)|does not match|cannot find|command not found|is required|[^:] missing |not installed|found errors|\b40[0134] https?:'
  recovery:
    - '^(?:\$ |Receiving objects: 100|Resolving deltas|Collecting |Compiling |Unpacking |Setting up |\[ RUN|=+ test session|\S+: Pull complete|-- The \w+ compiler|\[ *\d+%\] Building)'
