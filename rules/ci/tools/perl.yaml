format: 1
shapes:
  perl-failed-test:
    role: test
    match: '^#\s+Failed test(?: ''(?P<target>.*)'')?'
    example: '#   Failed test ''adds'''
  prove-verdict:
    role: test
    suite: above
    match: '^(?P<target>\S+)? ?\.* ?Dubious, test returned'
    example: 't/sum.t .... Dubious, test returned 1'
  prove-failed:
    role: consequence
    match: '^Failed \d+/\d+ (?:subtests|test programs)'
    example: 'Failed 1/9 subtests'
  perl-missing-module:
    role: error
    match: '^Can.t locate \S+ in @INC'
    example: 'Can''t locate File/Which.pm in @INC'
  perl-died:
    role: complaint
    match: ' at (?:\S+ )?line \d+(?:\.$|, )'
    example: 'Global symbol "$n" requires explicit package name at a.pl line 3.'
