# What the bot may ask a reporter for.
#
# needs: for a failure that no problem explains, the topics that matter for its kind, most useful first.
# A topic counts as given if its `fact` is known, its `field` of the form is filled in, or `given` matches anywhere.
# `amd` topics are asked only where the report is about AMD's stack, `linux` ones never on Windows or WSL.
needs:
  build: [log, build_command, rocm, os]
  install: [log, os, rocm]
  hang: [dmesg, gpu, rocm]
  runtime: [log, gpu, rocm]

# A screenshot, a file or a link to a log may hold anything, so with one the bot asks for no output.
elsewhere: &elsewhere '!\[|<img |user-attachments|githubusercontent\.com|/files/\d+/|/assets/\d|gist\.github|pastebin|paste\.|/actions/runs/|\.(log|txt|zip)\)'

topics:
  log:
    what: The full error output, as text
    command: YOUR_COMMAND 2>&1 | tee error.log
    given: [*elsewhere, '(error|exception|fault|failed|fatal)\w*\s?[:!(]|\b(segmentation fault|segfault|core dumped|traceback|sig(segv|abrt|ill|bus))\b|["“`][^"”`]*\b(error|failed|not found|invalid|unable|cannot|no)\b[^"”`]*["”`]']
  dmesg:
    what: The kernel's messages from the time of the failure (after a restart, add `-b -1`)
    command: sudo journalctl -k | grep -iE 'amdgpu|kfd|drm'
    linux: true
    given: [*elsewhere, '\bdmesg\b|journalctl|amdgpu[ :]+[0-9a-f]{4}:|\bamdgpu: |\[drm|\bkernel: |^\[ *\d+\.\d{6}\]']
  rocm:
    what: Your ROCm version
    command: cat /opt/rocm/.info/version || pip list | grep -iE 'rocm|torch'
    windows: hipconfig --version
    amd: true
    fact: rocm
    field: 'rocm version|library version'
    given: ['\b(rocm|hip)\W{0,3}(version|sdk|v)?\W{0,3}\d|\b(latest|nightly|main|develop|master)\b.{0,20}\b(rocm|branch|build|wheel)|\brocm\b.{0,12}\b(latest|nightly)|therock|\bcommit\b']
  gpu:
    what: Your GPU
    command: lspci -nn | grep -iE 'vga|display|accel'
    windows: Get-CimInstance Win32_VideoController | Select-Object Name
    amd: true
    fact: gpu
    field: '^gpu'
    given: ['\bgfx ?\d|\b(radeon|instinct|vega|navi|polaris|rdna|cdna|strix|firepro)|\b(rx|mi|r9|wx)[ -]?\d{2,4}|\b\d{4} ?(xtx?|gre)\b|\b[6-8]\d0m\b|\bryzen (ai|\d)']
  os:
    what: Your operating system and its version
    command: grep PRETTY_NAME /etc/os-release
    fact: os
    field: 'operating system|platform|^os\b'
    given: ['\b(ubuntu|debian|fedora|rhel|centos|suse|sles|arch ?linux|manjaro|gentoo|nixos|mint|windows|wsl2?|macos|manylinux|jammy|noble|focal)\b|\b[a-z]:\\']
  compiler:
    what: Your compiler and its version
    command: c++ --version; hipcc --version
    fact: compiler
    field: 'compiler'
    given: ['\b(gcc|g\+\+|clang|msvc|llvm|visual studio)\W{0,3}(version )?\d']
  build_command:
    what: The commands that you built with
    command: history | grep -E 'cmake|make|ninja|pip|build'
    windows: Get-History
    fact: build_command
    field: 'build script|steps to reproduce|to reproduce'
    given: ['\b(cmake|ninja|make|bazel|hipcc|spack|emerge|makepkg|cargo|meson)\s+(-|\.|build|install|\S+\.(cpp|hip))|setup\.py|pip3? install|\w\.sh\b|\s-D\w+=|`(c?make|ninja)`']
  kernel:
    what: Your kernel version
    command: uname -r
    linux: true
    fact: kernel
    given: ['\b(kernel|linux)\W{0,3}(version )?v?\d\.\d|\b\d\.\d+\.\d+-\d+']
  framework:
    what: Your framework and its version
    command: pip list | grep -iE 'torch|tensorflow|jax|onnx|cupy|vllm'
    windows: pip list
    fact: framework
  reproducer:
    what: The smallest program or list of steps that shows the problem
    field: 'reproduce'
    given: [*elsewhere, 'reproduc|^\s*(import |#include|from \w+ import|\$ |python3? |docker run)']

groups:
  versions: [rocm, gpu, os]
