# Model-written.
format: 1
needs: [[dependencies], [install]]
reports: |
  apt refuses to install ROCm
  It reports unmet dependencies, as Ubuntu's own rocminfo and rocm-cmake have other versions than AMD's.

  Broken packages when installing rocm-hip-sdk
  apt says I have held broken packages on a clean 24.04.

  amdgpu-install can't resolve dependencies
  Several hip packages depend on versions that are not going to be installed.

  rocm-gdb is not installable on Debian
  It depends on a libpython that my release doesn't have, so apt aborts the whole ROCm install.

  Dependency conflict upgrading ROCm
  The old packages block the new ones and apt gives up.

  Version conflict between distro hipcc and AMD's
  apt install rocm stops with unsatisfied dependencies.

  ROCm on Mint: dependency hell
  Whatever meta package I install with apt, something it depends on can't be satisfied.
look_alikes: |
  pip can't resolve torch and torchvision for ROCm
  The install ends in a dependency conflict between two wheels.

  ROCm depends on too many packages
  apt installs 30 GB. Could you split it?

  CUDA packages have unmet dependencies
  apt won't install the NVIDIA toolkit.
