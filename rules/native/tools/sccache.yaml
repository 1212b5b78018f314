format: 1
shapes:
  sccache-report:
    role: chatter
    match: '^(?:sccache: (?:error: couldn''t connect to server|caused by: )|(?:Cache(?: \w+)? errors|Compilation failures|Failed distributed compilations|Errors:) +\d|.*\bsccache::\w)'
    example: 'sccache: error: couldn''t connect to server'
  compiler-cache-log:
    role: chatter
    outranks: chatter
    effect: appendix
    match: '^(?:##\[group\]|::group::|[^\w\[]*)(?i:(?:s?ccache|buildcache) (?:\w+ ){0,2}logs?\W*$|(?:cat|tail|type) .*ccache\S*log\b)'
    example: '=========== sccache compilation log ==========='
