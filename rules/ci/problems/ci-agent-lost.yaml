format: 3
id: ci-agent-lost
title: CI agent or runner lost during the job
area: ci
finding: the machine that ran the job stopped answering
signatures:
  - match: 'We stopped hearing from agent'
  - match: '(runner|agent)\b.*lost communication with the server'
  - match: 'The (runner|agent) has received a shutdown signal'
    absent: 'exceeded the maximum (allowed|execution) time|ran longer than the maximum time'
  - match: 'The hosted runner encountered an error while running your job|The job was not acquired by Runner'
  - match: 'The agent did not connect within the allot?ted time|We received a request to deprovision'
steps:
  - kind: rerun
    text: >-
      Run the job again. If it loses its machine a second time, it is probably starving the agent of memory, disk or
      CPU: lower its parallelism, and look at the provider's status page.
    link: https://github.com/actions/runner/issues/2624
labels: [ci]
retry: true
sources:
  - https://github.com/fedimint/fedimint/issues/6021
  - https://github.com/microsoft/azure-pipelines-agent/issues/2261
examples:
  match:
    - '##[error]We stopped hearing from agent pool-7. Verify the agent machine is running and has a healthy network connection.'
    - 'The self-hosted runner: gpu-3 lost communication with the server.'
    - '##[error]The runner has received a shutdown signal. This can happen when the runner service is stopped.'
  no_match:
    - '##[error]The operation was canceled.'
    - |
      The agent has received a shutdown signal.
      The job exceeded the maximum allowed time of 02:00:00 and was stopped.
