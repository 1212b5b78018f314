format: 3
id: ci-package-lock
title: Package manager locked by another process
area: ci
finding: another process held apt's lock
signatures:
  - match: 'Could not get lock /var/(lib|cache)/(dpkg|apt)|Unable to (acquire the dpkg frontend lock|lock the administration directory)'
    unless: 'are you root|Permission denied|Waiting for cache lock'
  - match: 'dpkg (frontend|status database|database) (is|lock (is|was)) locked by another process'
steps:
  - kind: rerun
    text: >-
      That is usually `unattended-upgrades`, and it passes: try again. To make apt wait for its turn, give it
      `-o DPkg::Lock::Timeout=300`; on a CI image, switch unattended upgrades off. Do not delete the lock file.
    link: https://github.com/servo/ci-runners/issues/57
labels: [ci]
retry: true
sources:
  - https://github.com/cilium/packer-ci-build/pull/221
  - https://github.com/awslabs/palace/issues/791
examples:
  match:
    - 'E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 812 (unattended-upgr)'
    - 'dpkg: error: dpkg frontend is locked by another process'
  no_match:
    - 'E: Unable to acquire the dpkg frontend lock (/var/lib/dpkg/lock-frontend), are you root?'
    - 'dpkg: error processing package example-dkms (--configure):'
