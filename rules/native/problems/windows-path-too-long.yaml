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
    tried: 'core\.longpaths'
    text: Run `git config --global core.longpaths true`, and clone again.
    link: https://github.com/facebookresearch/xformers/issues/1048
    example: 'unable to create file a: Filename too long'
  - kind: paths
    text: >-
      Work in a short folder such as `C:\src`. Some build tools keep the limit even where Windows' long paths are
      switched on.
    link: https://github.com/facebookresearch/xformers/issues/1048
labels: [build]
sources:
  - https://github.com/Dao-AILab/flash-attention/issues/1631
  - https://github.com/Dao-AILab/flash-attention/issues/1726
examples:
  match:
    - 'error: unable to create file library/src/gpu/device_gemm_default_instance.cpp: Filename too long'
  no_match:
    - "OSError: [Errno 36] File name too long: '/tmp/cache/aaaa'"
