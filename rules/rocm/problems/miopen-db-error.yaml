format: 3
id: miopen-db-error
title: MIOpen cannot use its database or cache
area: runtime
finding: MIOpen cannot use its kernel database or cache
signatures:
  - match: 'Internal error while accessing SQLite database|open memvfs: unable to open database file|Db lock has failed to lock'
  - match: |
      (miopen|sqlite_db\.cpp).*(database disk image is malformed|database is locked
      |unable to open database file|Cannot open database file|Timeout while waiting for Database
      |attempt to write a readonly database)
  - match: |
      (filesystem(::\w+| error)|Permission denied|Read-only file system
      |Disk quota exceeded).*(\.(config|cache)/miopen|miopen-lockfiles)
      |\.(config|cache)/miopen.*(Permission denied|Read-only file system)
steps:
  - kind: framework-build
    when: {os: windows}
    mentions: 'no such column'
    text: >-
      Install a newer PyTorch for Windows, from AMD or TheRock. The first preview failed in this way in batch
      normalisation.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5441
  - kind: paths
    group: cure
    mentions: 'no such column|disk image is malformed'
    tried: '(delet|remov|clear|wip)\w+ (\S+ ){0,3}cache'
    text: >-
      Move `~/.cache/miopen` and `~/.config/miopen` aside (`.miopen` in your user folder on Windows). MIOpen rebuilds
      them.
    link: https://rocm.docs.amd.com/projects/MIOpen/en/latest/cache.html
  - kind: runtime-setting
    group: cure
    tried: 'MIOPEN_USER_DB_PATH='
    text: >-
      Give each job a writable folder on a local disk: `export MIOPEN_USER_DB_PATH=$(mktemp -d); export
      MIOPEN_CUSTOM_CACHE_DIR=$MIOPEN_USER_DB_PATH`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1508
  - kind: diagnose
    mentions: 'MIOPEN_USER_DB_PATH='
    absent: 'MIOPEN_LOG_LEVEL'
    text: >-
      Check that this folder exists on every node and is not shared. A run with `MIOPEN_LOG_LEVEL=7` shows which file
      fails.
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5441
  - https://github.com/ROCm/legacy-rocm-build/issues/1508
examples:
  match:
    - 'MIOpen Error: /MIOpen/src/sqlite_db.cpp:209: Internal error while accessing SQLite database: locking protocol'
    - 'filesystem error: cannot create directories: Read-only file system [/home/user/.config/miopen/]'
  no_match:
    - 'MIOpen(HIP): Warning [ParseAndLoadDb] File is unreadable: "/opt/rocm/share/miopen/db/gfx1151_16.HIP.fdb.txt"'
    - 'sqlite3.OperationalError: unable to open database file'
