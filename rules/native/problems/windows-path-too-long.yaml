format: 3
id: windows-path-too-long
title: A path passes Windows' limit of 260 characters
area: build
finding: a path is longer than Windows' default limit of 260 characters
signatures:
  - match: '(unable to create file|cannot create directory at|unable to stat) .{1,400}: Filename too long|does not have Windows Long Path support enabled'
  - match: 'Filename longer than 260 characters|exceeds the OS max path limit'
steps:
  - kind: runtime-setting
    mentions: ': Filename too long'
    text: Run `git config --global core.longpaths true`, and clone again.
    link: &thread https://github.com/facebookresearch/xformers/issues/1048
    tried: 'core\.longpaths'
  - kind: boot-setting
    text: As administrator, run `reg add HKLM\SYSTEM\CurrentControlSet\Control\FileSystem /v LongPathsEnabled /t REG_DWORD /d 1 /f`.
    link: *thread
    tried: 'LongPathsEnabled'
  - kind: paths
    text: Some build tools keep the limit regardless, so work in a short folder such as `C:\src`.
    link: *thread
labels: [build]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1631
  - https://github.com/Dao-AILab/flash-attention/issues/1726
  - https://github.com/facebookresearch/xformers/issues/1048
examples:
  match:
    - 'error: unable to create file library/src/gpu/device_gemm_default_instance.cpp: Filename too long'
  no_match:
    - "OSError: [Errno 36] File name too long: '/tmp/cache/aaaa'"
