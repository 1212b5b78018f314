format: 3
id: kfd-permission
title: No permission on /dev/kfd (render or video group)
area: runtime
finding: your account may not open the GPU's device files
signatures:
  - match: '/dev/kfd[''"`]?( read-write| failed)?:? ?\(?(Permission denied|Operation not permitted)|Permission denied:? [''"]?/dev/kfd'
    absent: '/dev/kfd read-write: Invalid argument'
  - match: 'is not (a )?member of "?(video|render)"? group|permissions not set up properly.*(render group|/dev/kfd)|User is missing the following required groups'
    absent: '/dev/kfd read-write: (No such file|Cannot allocate|Invalid argument|Bad address)'
  - match: '/dev/dri/renderD\d+.{0,12}Permission denied'
    needs: 'rocm|\bhip\b|/dev/kfd'
  - match: 'Could not initialize Tensile host: No devices found'
    when: {os: '!windows', platform: container}
    hedged: true
outranks: [hsa-out-of-resources, opencl-no-platform]
steps:
  - kind: permissions
    group: access
    mentions: 'podman|rootless'
    tried: 'keep-groups'
    text: >-
      A rootless container does not inherit your groups. With Podman, use the `crun` runtime and add `--group-add
      keep-groups`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: With podman
  - kind: permissions
    group: access
    when: {platform: container}
    text: 'Group numbers differ between host and image, so pass the host''s: `--group-add $(stat -c %g /dev/kfd)`.'
    verify: '`rocminfo` in the container then lists the GPU.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: Inside a Docker container
  - kind: permissions
    group: access
    when: {program: ollama}
    text: >-
      A service runs under an account of its own. Run `sudo usermod -aG render,video <account>` for that one, and
      restart the service.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
    example: With Ollama
  - use: join-groups
    group: access
    tried: 'usermod.*(render|video)|(already in|am in|part of|added .{1,20} to) .{0,15}(render|video)|\w is member of render'
  - kind: reboot
    mentions: 'usermod.*(render|video)|(already in|am in|part of|added .{1,20} to) .{0,15}(render|video)|\w is member of render'
    text: >-
      Reboot: new groups reach only a new login. If it lasts, post the output of `id` and `ls -l /dev/kfd /dev/dri`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6142
    example: I ran usermod -aG render me
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3071
  - https://github.com/ROCm/legacy-rocm-build/issues/1411
  - https://github.com/ROCm/legacy-rocm-build/issues/1303
examples:
  match:
    - 'Unable to open /dev/kfd read-write: Permission denied'
    - 'user is not member of "render" group, the default DRM access group.'
  no_match:
    - 'user is member of render group'
    - 'Unable to open /dev/kfd read-write: Invalid argument'
    - 'No GPU with or without sudo'
