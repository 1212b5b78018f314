format: 1
id: kernel-cache-read-only
title: The kernel cache cannot be written
area: runtime
finding: the kernel cache is in a folder that cannot be written
signatures:
  - match: 'cannot create kernel cache .*read-only file system'
    unless: 'falling back'
advice:
  - when: {platform: container}
    text: Mount a writable volume at `/cache`, and set `KERNEL_CACHE=/cache`.
  - text: Set `KERNEL_CACHE` to a folder that you can write.
fixed_in: {rocm: 6.4}
labels: [runtime]
examples:
  match:
    - "error: cannot create kernel cache /opt/kc: Read-only file system"
  no_match:
    - "cannot create kernel cache /opt/kc: Read-only file system, falling back to memory"
