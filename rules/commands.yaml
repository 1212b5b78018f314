# Which systems the commands in a step are for. In each list, a step is left out if its code spans have `commands` of
# other entries and none of the reporter's. Theirs are those whose `when` holds or, failing that, whose `shown` is found.
kernels:
  - &linux
    when: {platform: 'wsl|container'}
    commands: |
      \b(sudo|apt|dnf|dpkg|ldd|ldconfig|lscpu|dmesg|dkms|mokutil|systemctl|patchelf|rocminfo|amdgpu-install)\b
      |(^|[\s=:])/(opt|etc|dev|proc|usr|var)\b|LD_(LIBRARY_PATH|PRELOAD|DEBUG)|\.so\b|^lib\S+-dev$
  - &windows
    when: {os: windows}
    shown: '\b[A-Z]:\\'
    commands: '\b(winget|reg add|hipInfo|dumpbin)\b|\.(exe|dll|bat)\b|%\w+%|^[A-Z]:\\'
  - when: {os: macos}
    shown: '(^|[\s"''(])/Users/|\.dylib\b|Apple clang'
    commands: '^(brew|xcode-select) |/opt/homebrew'
  - {<<: *linux, when: {os: '[^wm]|ma[^c]'}}  # any system but those two

shells:
  - *windows
  - &posix {when: {os: '[^w]'}, commands: '^(export|unset|df|find|env|hash) '}
  - {<<: *posix, when: {platform: 'wsl|container'}}

package managers:
  - when: {os: 'ubuntu|debian|linux mint|pop!_os|elementary|zorin|kde neon|kali|proxmox|devuan|deepin'}
    commands: '^(sudo )?(apt|apt-get|dpkg|update-initramfs)\b'
  - when: {os: 'fedora|rhel|centos|rocky|almalinux|oracle linux|amazon linux|nobara|bazzite'}
    commands: '^(sudo )?(dnf|yum|dracut)\b'
  - when: {os: 'sles|opensuse'}
    commands: '^(sudo )?(zypper|dracut)\b'
  - when: {os: 'arch|manjaro|endeavouros|cachyos|garuda|artix|steamos'}
    commands: '^(sudo )?(pacman|mkinitcpio)\b'

container engines:
  - shown: 'docker|podman'
    commands: '^(docker|podman) |--device=/dev|--(group-add|gpus|ipc|shm-size)\b'
  - shown: '\b(lx[cd]|incus|proxmox|apptainer|singularity)\b'
    commands: '^(lxc|incus|pct|apptainer) '
