# Model-written.
format: 1
needs: [[miopen], [database], [unwritable]]
reports: |
  MIOpen database locked on the cluster
  When several ranks start together with home on NFS, convolutions fail with an internal error.

  MIOpen can't write its cache
  The container's home is read-only and the first conv crashes on opening the SQLite file.

  Corrupt MIOpen user db
  After a power cut each run fails until I delete the folder under .config.

  SQLite disk I/O errors from MIOpen
  Multi-node jobs on Lustre die at random in the kernel cache.

  MIOpen cannot open its database
  The service user has no writable home and every model with a convolution fails.
look_alikes: |
  MLflow database is locked
  SQLite on NFS fails during ROCm training.

  Where is the MIOpen cache?
  I'd like to copy the database into my image.
