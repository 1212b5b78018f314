format: 3
id: ci-job-timeout
title: Job or step hit its time limit
area: ci
finding: the job was stopped at its time limit
signatures:
  - match: 'ran longer than the maximum time of \d+|has exceeded the maximum execution time|The job exceeded the maximum (allowed time|time limit)'
  - match: 'The (action|task) (''.*'' )?has timed out'
  - match: 'No output has been received in the last \d+m|Job failed: execution took longer than|Build timed out \(after \d+ minutes\)'
outranks: [ci-agent-lost]
steps:
  - kind: diagnose
    text: >-
      Look at what ran last. If it was still making progress, raise the limit or split the job. If it had been silent
      for long, it is stuck, and more time will not help.
labels: [ci]
sources:
  - https://github.com/Azure/mlops-v2/issues/78
  - https://github.com/mandiant/VM-Packages/issues/1448
examples:
  match:
    - "##[error]The action 'Run tests' has timed out after 45 minutes."
    - 'The job running on agent pool-2 ran longer than the maximum time of 60 minutes.'
    - 'The job has exceeded the maximum execution time of 6h0m0s'
  no_match:
    - '3/9 Test #3: gemm .......***Timeout 1500.02 sec'
    - 'RuntimeError: Process 0 terminated or timed out after 300 seconds'
    - ' > git fetch --tags # timeout=10'
