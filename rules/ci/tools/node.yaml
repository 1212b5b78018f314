format: 1
shapes:
  npm-script:
    role: chatter
    match: '^> \S+@\S+ [\w:-]+'
    example: '> app@1.0.0 test'
  npm-notice:
    role: chatter
    match: '^npm (?:WARN|warn|notice)'
    example: 'npm WARN deprecated error@7.0.2'
  jest-all-passed:
    role: success
    match: '^Tests: +(?:\d+ skipped, )?\d+ passed'
    example: 'Tests:       4 passed, 4 total'
  jest-failed-file:
    role: test
    suite: below
    match: '^FAIL +(?P<target>\S+\.[cm]?[jt]sx?)(?: \([\d.]+ ?m?s\))?$'
    example: 'FAIL src/sum.test.js (5.1 s)'
  jest-suite-not-run:
    role: test
    outranks: test
    match: '^● Test suite failed to run'
    example: '● Test suite failed to run'
  karma-verdict:
    role: test
    match: '^\w+(?: \w+)? [\d.]+ \([^)]*\) (?P<target>.+) FAILED$'
    example: 'Firefox 130.0 (Linux) sum adds FAILED'
  npm-error:
    role: error
    outranks: consequence
    match: '^npm (?:ERR!|error) (?:ERESOLVE |notarget |[Mm]issing|network request|request to|enoent ENOENT|Cannot|Could not|Unexpected|Invalid|`npm ci`|\w*Error: )'
    example: 'npm ERR! Missing script: "test"'
  npm-refusal:
    role: refusal
    outranks: consequence
    match: '^npm (?:ERR!|error) 40[0134] '
    example: 'npm error 404 Not Found'
  npm-epilogue:
    role: consequence
    match: '^(?:npm (?:ERR!|error)|ELIFECYCLE |ERR_PNPM_RECURSIVE|info Visit )'
    example: 'npm ERR! Test failed.  See above for more details.'
  npm-run-all-failed:
    role: consequence
    match: '^ERROR: "[^"]+" exited with'
    example: 'ERROR: "lint" exited with 1.'
  node-throw-site:
    role: lead
    match: '^\S+\.[cm]?js:\d+$'
    example: '/app/index.js:60'
  typescript-error:
    role: cause
    match: '^\S+:\d+:\d+ - error TS\d+'
    example: 'src/a.ts:15:17 - error TS2769: No overload matches this call.'
