format: 3
id: repo-url-not-found
title: repo.radeon.com path returns 404
area: install
finding: a package source points to a path that repo.radeon.com does not have
signatures:
  - match: 'repo\.radeon\.com.{0,200}(does not|no longer) ha(ve|s) a Release file'
  - match: 'Status code: 404 for \S*repo\.radeon\.com\S*'
  - match: 'repo\.radeon\.com/\S*.{0,60}\b(404\W{1,4}Not Found|(HTTPS? )?Error:? 404)|repo\.radeon\.com/\S* 404\b'
  # apt puts the status on the line below the address, and translates the word before the number.
  - match: '^\W{0,12}404 +Not Found'
    needs: '(Err|Fehl|Ошб|错误|エラー|오류)\S{0,6}: ?\d+ \S*repo\.radeon\.com|^Err \S*repo\.radeon\.com'
  - match: 'ERROR 404: Not Found|requested URL returned error: 404'
    needs: '(wget|curl|^--\d{4}-).{0,80}repo\.radeon\.com'
    hedged: true
  - match: 'Failed to download metadata for repo \W{1,3}(amdgpu|rocm)'
    absent: 'Curl error|Status code: (403|5\d\d)|GPG|checksum'
    hedged: true
  - match: 'repo\.radeon\.com\S* .{0,20}\b404\b'
    hedged: true
steps:
  - kind: repository
    group: cure
    mentions: 'repo\.radeon\.com/amdgpu/7\.[\d.]+/ubuntu'
    finding: the driver's repository is now numbered by driver version (such as 30.30), so this entry is stale
    text: >-
      Replace that entry in `/etc/apt/sources.list.d/` with the one in the current install guide, and keep a copy of the
      old file.
    verify: '`sudo apt update` then shows no 404.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5903
    example: repo.radeon.com/amdgpu/7.1.1/ubuntu
  - use: listed-system
    group: cure
    example: Arch Linux, ROCm 6.4.1
  - kind: repository
    group: cure
    absent: 'Status code: 404'  # dnf's, which has more often been the server's fault
    tried: 'rocm\.docs\.amd\.com/\S*/latest/'
    text: >-
      Replace your entries for `repo.radeon.com` with those of the current install guide. Older guides name paths and
      keys that no longer exist.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
labels: [install]
ask: [os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5968
  - https://github.com/ROCm/legacy-rocm-build/issues/5954
  - https://github.com/ROCm/legacy-rocm-build/issues/5476
  - https://github.com/ROCm/legacy-rocm-build/issues/5881
  - https://github.com/ROCm/legacy-rocm-build/issues/1736
  - https://github.com/ROCm/legacy-rocm-build/issues/6140
examples:
  match:
    - 'https://repo.radeon.com/rocm/rocm.key gives a 404 page'
    - "E: The repository 'https://repo.radeon.com/amdgpu/7.2/ubuntu noble Release' does not have a Release file."
    - '  - Status code: 404 for https://repo.radeon.com/amdgpu/6.4.4/el/9.7/main/x86_64/repodata/repomd.xml'
    - |
      Err:9 https://repo.radeon.com/amdgpu/7.2/ubuntu noble Release
        404  Not Found
  no_match:
    - |
      Hit:1 https://repo.radeon.com/rocm/apt/6.2 jammy InRelease
      Err:2 https://example.org/ppa jammy Release
        404  Not Found
    - 'ERROR: No matching distribution found for torch'
