id: repo-out-of-sync
title: repo.radeon.com serves an index that does not match its checksums
area: install
finding: the package index on repo.radeon.com does not match its own checksums
signatures:
  - match: 'repo\.radeon\.com\S* +(File has unexpected size|Hash Sum mismatch)'
  - match: '^\W{0,12}(File has unexpected size|Hash Sum mismatch)'
    needs: 'Err:\d+ \S*repo\.radeon\.com'
    absent: 'Err:\d+ \S*(ubuntu\.com|debian\.org)'
advice:
  - text: >-
      Clear apt's lists with `sudo rm -rf /var/lib/apt/lists/*` and run `sudo apt update`. If it persists, the fault is on the
      server and AMD has to republish the index, as it has before. Meanwhile another numbered release's repository may work.
labels: [install]
sources:
  - https://github.com/ROCm/ROCm/issues/3980
  - https://github.com/ROCm/ROCm/issues/4022
  - https://github.com/ROCm/ROCm/issues/6070
  - https://github.com/ROCm/ROCm/issues/6317
examples:
  match:
    - 'E: Failed to fetch https://repo.radeon.com/rocm/apt/latest/dists/noble/main/binary-amd64/Packages.gz  File has unexpected size (61330 != 60911). Mirror sync in progress?'
    - |
      Err:7 https://repo.radeon.com/amdgpu/6.2.3/ubuntu jammy/main amd64 Packages
        File has unexpected size (14796 != 14502). Mirror sync in progress?
  no_match:
    - 'E: Failed to fetch https://example.org/dists/jammy/main/binary-amd64/Packages.gz  Hash Sum mismatch'
