format: 3
id: ci-docker-daemon-down
title: Docker daemon not running on the runner
area: ci
finding: Docker was not running on the machine that took the job
signatures:
  # On a person's own machine the line means only that they have not started Docker. So it counts beside signs of CI,
  # or in bare output, where nobody speaks of themselves.
  - match: &down 'Cannot connect to the Docker daemon|error during connect: .*docker daemon is not running|failed to connect to the docker API at'
    needs: '##\[|/actions/runs/|Process completed with exit code|Initialize containers|\b(CI|runners?|workflow|pipeline)\b'
  - match: *down
    absent: '(^|\s)(I|I.m|my)\s|Docker Desktop|\.docker/(run|desktop)|\$ (sudo )?docker |Operating System'
steps:
  - kind: rerun
    text: Run the job again. If every job on that runner fails so, its image or its Docker service needs repair.
    link: https://github.com/actions/actions-runner-controller/issues/3794
labels: [ci]
retry: true
sources:
  - https://github.com/ROCm/TheRock/issues/757
examples:
  match:
    - 'Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?'
  no_match:
    - 'Error response from daemon: No such container: build'
    - |
      I get this on my laptop:
      Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?
