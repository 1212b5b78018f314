format: 1
title: Python packages with native extensions
inventories: ['used to build pytorch ?:']  # collect_env
auto_reply:
  - build-isolation-hides-torch
  - container-user-has-no-name
  - gated-model
  - python-headers-missing
  - torchvision-mismatch
