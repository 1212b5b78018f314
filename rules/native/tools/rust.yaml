format: 1
shapes:
  cargo-finished:
    role: success
    match: '^Finished .* target\(s\) in'
    example: 'Finished release [optimized] target(s) in 0.02 secs'
  cargo-test-verdict:
    role: test
    match: '^test (?P<target>\S+) .*\.\.\. FAILED'
    example: 'test sums ... FAILED'
  cargo-test-heading:
    role: test
    match: '^---- (?P<target>\S+) .*stdout ----'
    example: '---- sums stdout ----'
  nextest-verdict:
    role: test
    match: '^FAIL \[ *[\d.]+s\] (?:\S+ +)*(?P<target>\S+)$'
    example: 'FAIL [   1.640s] lib sums'
  cargo-stopped:
    role: consequence
    match: '^error: (?:aborting due to|[Cc]ould not compile|build failed|test (?:run )?failed|failed to run custom build command|process didn.t exit succ)'
    example: 'error: could not compile `app`'
  rustc-error:
    role: cause
    match: '^error\[E\d+\]'
    example: 'error[E0463]: can''t find crate for `fontconfig`'
  rust-panic:
    role: error
    match: '^thread ''.*'' (?:\(\d+\) )?panicked at'
    example: 'thread ''main'' panicked at src/main.rs:4:9:'
