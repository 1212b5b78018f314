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
  - kind: runtime-setting
    tried: 'MIOPEN_USER_DB_PATH='
    text: >-
      Give MIOpen a new, writable folder on a local disk, in both `MIOPEN_USER_DB_PATH` and `MIOPEN_CUSTOM_CACHE_DIR`.
      Jobs that run at once need one each.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1508
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5441
examples:
  match:
    - 'MIOpen Error: /MIOpen/src/sqlite_db.cpp:209: Internal error while accessing SQLite database: locking protocol'
    - 'filesystem error: cannot create directories: Read-only file system [/home/user/.config/miopen/]'
  no_match:
    - 'MIOpen(HIP): Warning [ParseAndLoadDb] File is unreadable: "/opt/rocm/share/miopen/db/gfx1151_16.HIP.fdb.txt"'
    - 'sqlite3.OperationalError: unable to open database file'
