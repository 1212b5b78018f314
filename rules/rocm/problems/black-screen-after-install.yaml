format: 3
id: black-screen-after-install
title: The display is lost after installing AMD's driver
area: install
finding: the display no longer works after installing, so the new amdgpu module is probably not loading
uncertain: true
when: {os: '!windows', platform: '!wsl|container'}
pack: rocm
in_title: ['(black|blank) screen|(fails? to|not|n.t|unable to) boot|no (display|signal|gui|graphics|video)|resolution|login loop|(desktop|display|gui|gnome|monitor) (\w+ )?(not|\w+n.t|fails|broken)', '\b(after|since|restart|reboot)', 'install|rocm|amdgpu']
posts: help
steps:
  - kind: boot-setting
    tried: 'secure.?boot (is |was )?(off|disabled)|(disabled|turned off) secure.?boot'
    text: >-
      From a text console, check `mokutil --sb-state`. With Secure Boot on, the module loads only once its key is
      enrolled at the blue MOK screen; `mokutil --delete` undoes that. Turning Secure Boot off can lock a BitLocker
      disk.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html
  - kind: no-dkms
    text: >-
      If `dkms status` lists amdgpu, `sudo apt purge amdgpu-dkms` and a reboot bring back the kernel's own driver, on
      which ROCm also runs. Installing the package again undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5908
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2948
  - https://github.com/ROCm/legacy-rocm-build/issues/3052
examples:
  match:
    - "Black screen after installing ROCm\nUbuntu 22.04, RX 7900 XT, ROCm 6.0.2. I followed the quick start, rebooted, and the monitor stays dark."
  no_match:
    - "Black screen in one game\nUbuntu 22.04, RX 7900 XT, ROCm 6.0.2. The monitor stays dark when I start it."
