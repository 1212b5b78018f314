format: 3
id: zeta-stall
title: A lane stalls
area: runtime
signatures:
  - match: 'zeta: lane \d+ is waiting'
    needs: '(?&title)stall'
steps:
  - kind: nightly
    when: {project: '!zeta-nightly$'}
    absent: 'zeta.nightly'
    text: Try Zeta Nightly on {gpu|your card}.
    example: "It stalls\nI use the last release."
  - kind: reboot
    verbatim: true
    text: Restart the machine.
examples:
  match: ["It stalls\nzeta: lane 1 is waiting"]
  no_match: ["It is slow\nzeta: lane 1 is waiting"]
