format: 3
id: package-file-conflict
title: Two ROCm or amdgpu packages own the same file
area: install
finding: two ROCm or amdgpu packages try to install the same file
signatures:
  - match: 'trying to overwrite \W{1,3}(/opt/(rocm|amdgpu)|/usr/share/doc/(amdgpu|rock|rocm))\S*'
  - match: 'trying to overwrite .{1,200}which is also in package (rocm|rock-|amdgpu|amdrocm|hip-|hsa)\S*'
  - match: 'file /opt/(rocm|amdgpu)\S* (from install of \S+ conflicts with file|conflicts between attempted installs)'
steps:
  - use: clean-install
    link: https://github.com/ROCm/legacy-rocm-build/issues/3032
labels: [install]
sources:
  - https://github.com/ROCm/TheRock/issues/3544
  - https://github.com/ROCm/legacy-rocm-build/issues/3415
  - https://github.com/ROCm/legacy-rocm-build/issues/1502
  - https://github.com/ROCm/legacy-rocm-build/issues/1543
  - https://github.com/ROCm/legacy-rocm-build/issues/1237
examples:
  match:
    - " trying to overwrite '/opt/rocm-6.0.2/.info/version', which is also in package rocm-core6.0.2 6.0.2.60002-115~22.04"
  no_match:
    - " trying to overwrite '/usr/include/node/common.gypi', which is also in package libnode-dev 12.22.9"
