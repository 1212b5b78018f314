format: 3
id: container-user-has-no-name
title: The container's user has no name
area: runtime
finding: the process runs under a user id that is not in `/etc/passwd`, and a library asks for its name
signatures:
  - match: 'getpwuid\(\): uid not found: \d+'
steps:
  - kind: runtime-setting
    text: Give the container a name and a writable home, with `-e USER=app -e HOME=/tmp`. Python then skips the look-up.
    link: https://github.com/h2oai/h2o-llmstudio/pull/974
    tried: '(-e|--env|ENV|export) USER='
labels: [runtime]
sources:
  - https://github.com/pytorch/pytorch/issues/140765
  - https://github.com/pasteurlabs/tesseract-core/issues/460
examples:
  match:
    - "KeyError: 'getpwuid(): uid not found: 1000'"
  no_match:
    - '    return pwd.getpwuid(os.getuid())[0]'
