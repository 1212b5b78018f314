format: 3
id: amdgpu-not-loaded
title: The amdgpu kernel driver is not loaded
area: runtime
finding: the amdgpu kernel driver is not loaded
signatures:
  - match: 'ROCk module is NOT (loaded|live)|Driver not initialized \(amdgpu not found in modules\)|/sys/module/amdgpu/initstate: No such file'
    absent:
      - '\bwsl|microsoft-standard'
      - 'CONFIG_DRM_AMDGPU=y|amdgpu (is )?(built|compiled) in(to)?\b'
      - '(machine|runner|node|host|server) (without|with no) (an? |any )?gpu|gpu-?less'
  - match: 'modprobe: (ERROR: could not insert .amdgpu.|FATAL: Module amdgpu not found)'
    absent: '\bwsl|microsoft-standard'
outranks: [container-missing-devices, hsa-out-of-resources, opencl-no-platform]
steps:
  - use: shared-cloud-gpu
  - kind: boot-setting
    group: load
    mentions: 'Key was rejected by service|Required key not available'
    finding: Secure Boot refuses the amdgpu kernel module
    text: >-
      If `mokutil --sb-state` says that Secure Boot is on, enrol the key that DKMS signs with (`sudo mokutil --import
      /var/lib/shim-signed/mok/MOK.der` on Ubuntu) and reboot. `mokutil --delete` undoes that.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
    example: 'modprobe: Key was rejected by service'
  - kind: reboot
    group: load
    when: {platform: container}
    text: >-
      A container uses its host's driver. Run `sudo modprobe amdgpu` on the host, and start the container with
      `--device=/dev/kfd --device=/dev/dri`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/how-to/docker.html
    example: Inside a Docker container
  - kind: reboot
    group: load
    absent: 'modprobe amdgpu|modprobe: (ERROR|FATAL)'
    text: Run `sudo modprobe amdgpu`.
    verify: '`rocminfo` then lists the GPU; if not, post what `modprobe` and `dkms status` print.'
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
  - kind: boot-setting
    absent: 'blacklist'
    text: >-
      If `grep -r amdgpu /etc/modprobe.d` finds a `blacklist` line, which a failed install leaves behind, put `#` before
      it, rebuild the initramfs and reboot. Taking the `#` out undoes that.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
  - use: post-driver-log
labels: [runtime]
ask: [dmesg, kernel, os, gpu]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/3400
  - https://github.com/ROCm/legacy-rocm-build/issues/4471
  - https://github.com/ROCm/legacy-rocm-build/issues/3712
examples:
  match:
    - ROCk module is NOT loaded, possibly no GPU devices
    - 'ERROR:root:Driver not initialized (amdgpu not found in modules)'
    - "modprobe: ERROR: could not insert 'amdgpu': Key was rejected by service"
  no_match:
    - My kernel has CONFIG_DRM_AMDGPU=y and works, yet rocminfo says ROCk module is NOT loaded.
    - ROCk module version 6.8.5 is loaded
    - |
      In WSL2, rocm-smi prints:
      ERROR:root:Driver not initialized (amdgpu not found in modules)
