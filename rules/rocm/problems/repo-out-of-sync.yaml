format: 3
id: repo-out-of-sync
title: The index of repo.radeon.com does not match its files
area: install
finding: the package index that apt fetched from repo.radeon.com does not match the repository's signed list
# No signature: in CI this line is a passing network failure, and the job is run again.
mentions: ['File has unexpected size \(\d+ != \d+\)|Hash Sum mismatch', '(Failed to fetch|Err:\d+) \S*repo\.radeon\.com']
steps:
  - kind: repository
    tried: 'apt(-get)? clean|rm .{0,10}/var/lib/apt/lists'
    text: >-
      The fault is usually on AMD's server or a proxy, and not on your machine. Run `sudo apt clean && sudo apt update`
      again later; if it lasts, AMD has to repair the repository.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3980
  - kind: repository
    mentions: 'rocm/apt/(latest|debian)\b'
    text: >-
      Put a release's number in place of `latest` or `debian` in the repository's address. Those aliases have been out
      of step before.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6070
    example: Failed to fetch rocm/apt/latest
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6317
examples:
  match:
    - "apt update fails\nE: Failed to fetch https://repo.radeon.com/rocm/apt/latest/dists/noble/main/binary-amd64/Packages.gz  File has unexpected size (61315 != 61300). Mirror sync in progress?"
  no_match:
    - "apt update fails\nE: Failed to fetch https://example.org/ubuntu/dists/noble/main/binary-amd64/Packages.gz  File has unexpected size (61315 != 61300). Mirror sync in progress?"
