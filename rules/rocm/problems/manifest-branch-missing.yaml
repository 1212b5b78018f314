format: 3
id: manifest-branch-missing
title: repo init names a ROCm branch that does not exist
area: build
finding: ROCm's manifest repository has no branch of that name
signatures:
  - match: 'couldn.t find remote ref refs/heads/roc-\d[\w.]*'
    absent: 'Cannot fetch \S+|Fetching project'  # a component lacks the branch, not the manifest
steps:
  - kind: repository
    text: >-
      A `roc-X.Y.x` branch appears only once that release is out; `git ls-remote` shows what exists. For a patch release,
      pass its tag: `-b refs/tags/rocm-X.Y.Z`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5233
labels: [build]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1579
  - https://github.com/ROCm/legacy-rocm-build/issues/824
examples:
  match:
    - |
      fatal: couldn't find remote ref refs/heads/roc-7.0.x
  no_match:
    - |
      fatal: couldn't find remote ref refs/heads/master
    - |
      Fetching project clang
      fatal: Couldn't find remote ref refs/heads/roc-1.4.0
      error: Cannot fetch hcc
