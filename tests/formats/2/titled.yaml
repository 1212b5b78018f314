format: 2
id: zeta-stall
title: A lane stalls
area: runtime
signatures:
  - match: 'zeta: lane \d+ is waiting'
    needs: '\A.*stall'
steps:
  - kind: nightly
    absent: 'zeta.nightly'
    text: Try Zeta Nightly.
  - kind: reboot
    text: Restart the machine.
examples:
  match: ["It stalls\nzeta: lane 1 is waiting"]
  no_match: ["It is slow\nzeta: lane 1 is waiting"]
