format: 3
id: ci-api-rate-limit
title: GitHub API rate limit
area: ci
finding: the job ran into GitHub's limit on API requests
signatures:
  - match: 'API rate limit exceeded for (installation|user|site|\d)|You have exceeded a secondary rate limit'
outranks: [ci-network-failure]
steps:
  - kind: permissions
    group: quota
    mentions: 'rate limit exceeded for \d'
    text: The step calls GitHub without a token, and shares its quota with other machines. Pass it `GITHUB_TOKEN`.
    link: https://github.com/actions/setup-python/issues/1232
    example: API rate limit exceeded for 192.0.2.1
  - kind: rerun
    group: quota
    text: >-
      The quota is renewed within the hour, so run the job again then. If it recurs, poll less often or in fewer jobs.
labels: [ci]
retry: true
retry_after: 3600
sources:
  - https://github.com/github/codeql/issues/5106
  - https://github.com/fedimint/fedimint/issues/6527
  - https://github.com/modal-labs/tracing-perfetto-sdk/pull/51
examples:
  match:
    - '##[error]API rate limit exceeded for installation ID 12345.'
    - 'Error: You have exceeded a secondary rate limit. Please wait a few minutes before you try again.'
  no_match:
    - 'GitHub API rate limit remaining: 4990'
