format: 3
id: ci-registry-rate-limit
title: Container registry rate limit
area: ci
finding: the container registry refused the pull, because this address has used up its quota
signatures:
  - match: 'toomanyrequests: |You have reached your (unauthenticated )?pull rate limit'
  - match: '(/v2/\S+/(manifests|blobs)/|resolve source metadata|pulling image|pull(ing)? from host).*429 Too Many Requests'
outranks: [ci-network-failure]
steps:
  - kind: rerun
    text: >-
      Wait before you try again: Docker Hub counts pulls over hours. To be rid of it, log in to the registry before
      pulling, or pull from a mirror.
labels: [ci]
retry: true
retry_after: 3600
sources:
  - https://github.com/ScribeMD/docker-cache/issues/829
  - https://github.com/mitogen-hq/mitogen/pull/790
examples:
  match:
    - 'Error response from daemon: toomanyrequests: Rate exceeded'
    - 'ERROR: failed to copy: unexpected status code https://example.org/v2/library/gcc/manifests/14: 429 Too Many Requests'
  no_match:
    - 'Error response from daemon: manifest unknown'
    - 'Warning: Docker pull failed with exit code 1, back off 4.2 seconds before retry.'
