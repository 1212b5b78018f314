format: 3
id: repo-signing-key
title: repo.radeon.com signing key missing or expired
area: install
finding: the signing key of AMD's package repository is missing or out of date
signatures:
  - match: '(NO_PUBKEY|EXPKEYSIG|ERRSIG|Missing key) \w{0,24}9386B48A1A693C5C'
  - match: 'repo\.radeon\.com.{0,200}(KEYEXPIRED|EXPKEYSIG|NO_PUBKEY|is not signed|signatures were invalid)'
  - match: 'signatures were invalid: KEYEXPIRED'
    needs: 'Err:\d+ \S*repo\.radeon\.com'
steps:
  - kind: repository
    group: key
    when: {os: 'rhel|rocky|centos|fedora|sles|opensuse|alma|oracle'}
    text: Import the current key with `sudo rpm --import https://repo.radeon.com/rocm/rocm.gpg.key`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
    example: On RHEL 9.4
  - kind: repository
    group: key
    tried: 'rocm\.gpg\.key.*dearmor'
    text: >-
      Fetch the current key: `wget -qO- https://repo.radeon.com/rocm/rocm.gpg.key | gpg --dearmor | sudo tee
      /etc/apt/keyrings/rocm.gpg >/dev/null`. Each `repo.radeon.com` source must carry `signed-by=` with that path.
    verify: '`sudo apt update` then passes.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
labels: [install]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2362
  - https://github.com/ROCm/legacy-rocm-build/issues/487
  - https://github.com/ROCm/legacy-rocm-build/issues/496
  - https://github.com/ROCm/legacy-rocm-build/issues/1058
  - https://github.com/ROCm/legacy-rocm-build/issues/1762
examples:
  match:
    - "  The following signatures couldn't be verified because the public key is not available: NO_PUBKEY 9386B48A1A693C5C"
    - "E: The repository 'https://repo.radeon.com/rocm/apt/6.2 jammy InRelease' is not signed."
  no_match:
    - |
      Hit:1 https://repo.radeon.com/rocm/apt/6.2 jammy InRelease
      W: GPG error: https://example.org/apt stable InRelease: NO_PUBKEY 4EB27DB2A3B88B8B
    - "N: Updating from such a repository can't be done securely, and is therefore disabled by default."
