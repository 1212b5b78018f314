format: 3
id: ci-workspace-file-locked
title: File locked by another process on Windows
area: ci
finding: another process had a file of the workspace open
signatures:
  - match: 'EBUSY: resource busy or locked|resource busy or locked \(EBUSY\)|cannot access the file.*because it is being used by another process'
    # A test that removes a temporary file which it still has open fails every time.
    unless: '\bwarn(ing)?\b|AppData.{1,2}Local.{1,2}Temp|pytest|Beginning retry'
steps:
  - kind: rerun
    text: >-
      Try again, on another runner if there is one. The holder is usually a process left over from an earlier job, or
      a virus scanner: end stray processes when a job finishes, and exclude the workspace from scanning.
    link: https://github.com/actions/runner/issues/2687
labels: [ci]
retry: true
sources:
  - https://github.com/ROCm/TheRock/issues/2806
  - https://github.com/actions/checkout/issues/1772
examples:
  match:
    - "Error: File was unable to be removed Error: EBUSY: resource busy or locked, rmdir 'C:\\work\\build\\bin'"
    - "The process cannot access the file 'C:\\work\\a.dll' because it is being used by another process."
  no_match:
    - "warning MSB3026: Could not copy a.dll. Beginning retry 1 in 1000ms. The process cannot access the file 'a.dll' because it is being used by another process."
    - "PermissionError: [WinError 32] The process cannot access the file because it is being used by another process: 'C:\\Users\\a\\AppData\\Local\\Temp\\tmp1\\db'"
