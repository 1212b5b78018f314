format: 3
id: dependency-hash-mismatch
title: Downloaded dependency fails its hash check
area: build
finding: a dependency that CMake downloaded does not have the pinned hash
signatures:
  - match: 'Hash mismatch, removing'
  - match: 'does not match expected value'
    needs: '(SHA\d+|MD5) hash of|expected: \W[0-9a-f]{32}'
  - match: 'file DOWNLOAD HASH mismatch'
    absent: 'status: \[[1-9]'  # the download itself failed
  - match: 'Build step for eigen3? failed'
    absent: 'status_code: [1-9]|Could not resolve|timed out'
    hedged: true
steps:
  - kind: framework-build
    group: cause
    mentions: 'eigen'
    despite: true
    finding: GitLab's Eigen archive no longer has the hash that the build pins
    text: >-
      Retrying will not help. Move to a release that fetches Eigen from the `eigen-mirror` repository on GitHub; for
      ONNX Runtime you can also copy the `eigen` line of `cmake/deps.txt` from its fix.
    link: https://github.com/microsoft/onnxruntime/pull/24884
    example: Build step for eigen failed
  - kind: diagnose
    group: cause
    text: >-
      Download the file by hand and look at it. An error page or a short file points to a proxy or the network. If the
      archive really changed, the project must update its pin; do not accept a new hash without checking the contents.
    link: https://github.com/microsoft/onnxruntime/issues/24861
labels: [build]
sources:
  - https://github.com/microsoft/onnxruntime/issues/26656
  - https://github.com/microsoft/onnxruntime/issues/25098
  - https://github.com/microsoft/onnxruntime/issues/26707
examples:
  match:
    - |
      -- SHA1 hash of
          _deps/eigen-subbuild/eigen-populate-prefix/src/eigen-3.4.zip
        does not match expected value
      -- Hash mismatch, removing...
  no_match:
    - 'E: Failed to fetch https://example.org/dists/jammy/main/binary-amd64/Packages.gz  Hash Sum mismatch'
    - 'ERROR: THESE PACKAGES DO NOT MATCH THE HASHES FROM THE REQUIREMENTS FILE.'
    - 'AssertionError: output does not match expected value'
