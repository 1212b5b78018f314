id: therock-patch-failed
title: TheRock's patches do not apply to the checked-out sources
area: build
finding: one of TheRock's patches does not fit the sources that were checked out
signatures:
  - match: 'Patch failed at \d{4} .{0,80}'
    needs: 'fetch_sources\.py|pytorch_\w+_repo\.py|patches/amd-mainline'
advice:
  - text: >-
      Each patch fits one revision. Start from a fresh `git clone` of TheRock, not a source archive, and keep its default revisions.
      If that fails too, upstream has moved and the patch needs rebasing: name it here.
labels: [build]
ask: [build_command]
sources:
  - https://github.com/ROCm/TheRock/issues/167
  - https://github.com/ROCm/TheRock/issues/1393
examples:
  match:
    - |
      $ python ./build_tools/fetch_sources.py
      error: CHANGELOG.md: patch does not apply
      Patch failed at 0001 Update CHANGELOG.md
  no_match:
    - 'Patch failed at 0001 Fix the parser'
