format: 3
id: name-not-resolved
title: A host's name cannot be looked up
area: install
finding: this machine cannot look up the address of a host
signatures:
  - match: 'dial \w+: lookup [\w-]+\.[\w.-]+( on \S+)?: (no such host|server misbehaving|read udp|i/o timeout|temporary failure)'
steps:
  - kind: diagnose
    text: >-
      Run `nslookup` with that name where the program runs. If it fails, check the name's spelling, then your DNS server,
      VPN and any filter; behind a proxy, the program needs `HTTPS_PROXY`.
    link: https://github.com/ollama/ollama/issues/9320
sources:
  - https://github.com/ollama/ollama/issues/10766
examples:
  match:
    - 'Error: Get "https://files.example.org/a": dial tcp: lookup files.example.org on 10.0.0.1:53: no such host'
  no_match:
    - 'dial tcp: lookup postgres: no such host'
