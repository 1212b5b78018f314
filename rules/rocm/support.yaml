# What AMD lists as supported. bot/analysis/support/tables.py explains the keys.
# A row is `full` only where AMD's whole list for those releases was read.
format: 1
product: rocm
checked: 2026-12-25

# From ROCm's list of releases and its tags. The days of 6.1.3, 6.2.3 and 6.3.4, made for Radeon alone, are approximate.
releases:
  6.0.0: 2023-12-15
  6.0.2: 2024-01-31
  6.1.0: 2024-04-16
  6.1.1: 2024-05-08
  6.1.2: 2024-06-04
  6.1.3: 2024-06-19
  6.1.5: 2025-03-13
  6.2.0: 2024-08-02
  6.2.1: 2024-09-20
  6.2.2: 2024-09-27
  6.2.3: 2024-10-10
  6.2.4: 2024-11-06
  6.3.0: 2024-12-03
  6.3.1: 2024-12-20
  6.3.2: 2025-01-28
  6.3.3: 2025-02-19
  6.3.4: 2025-03-01
  6.4.0: 2025-04-11
  6.4.1: 2025-05-21
  6.4.2: 2025-07-21
  6.4.3: 2025-08-07
  6.4.4: 2025-09-24
  7.0.0: 2025-09-16
  7.0.1: 2025-09-17
  7.0.2: 2025-10-10
  7.1.0: 2025-10-30
  7.1.1: 2025-11-26
  7.2.0: 2026-01-21
  7.2.1: 2026-03-24
  7.2.2: 2026-04-14
  7.2.3: 2026-05-04
  7.2.4: 2026-05-29
  7.14.0: 2026-07-16
  10.0.0: 2026-08-26
  10.1.0: 2026-10-05
previews:  # of 7.12 and 7.13 only the month is known
  7.9.0: 2025-10-20
  7.10.0: 2025-12-11
  7.11.0: 2026-02-11
  7.12.0: 2026-03-31
  7.13.0: 2026-05-31

tables:
  wsl-gpus:
    of: gpu
    when: {platform: wsl}
    name: AMD's WSL table for ROCm {release}
    link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
    rows:
      - {releases: [6.1.3, 6.2.3, 6.3.4], listed: gfx1100, link: &wsl-guide 'https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html',
         source: maintainers in ROCm issues 3371 and 4198}
      - {releases: 6.4.1, adds: gfx1101, link: *wsl-guide, source: maintainers in ROCm issue 3863}
      - {releases: 6.4.2, called: 6.4.2.1, link: *wsl-guide}
      - {releases: [7.1.0 to 7.2.4], adds: [gfx1200, gfx1201, gfx1150, gfx1151], full: true, source: librocdxg's README}
      - {releases: 7.13.0, adds: gfx1152, full: true, source: librocdxg's README}
      - {releases: 7.14.0, adds: gfx1153, full: true, source: librocdxg's README}

  # PyTorch for Windows has lists of its own, which were not read.
  hip-sdk-gpus:
    of: gpu
    when: {os: windows, framework: '!pytorch|comfyui'}
    name: AMD's table for HIP SDK {release}
    link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-{release}/reference/system-requirements.html
    rows:
      - {releases: [6.1.2, 6.2.4], listed: [gfx1030, gfx1031, gfx1032, gfx1100, gfx1101, gfx1102], full: true}
      - {releases: 6.4.2, adds: [gfx1200, gfx1201, gfx1151], full: true}
      - releases: 7.2.0
        listed: [gfx1100, gfx1101, gfx1102, gfx1200, gfx1201, gfx1150, gfx1151, gfx1152, gfx1153]
        full: true
        link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html

  linux-apus:
    of: gpu
    when: &linux {os: '!windows', platform: '!wsl'}
    only: [gfx902, gfx90c, gfx1033, gfx1035, gfx1036, gfx1103, gfx1150, gfx1151, gfx1152, gfx1153]
    name: AMD's Linux tables for ROCm {release}
    link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/index.html
    rows:
      - {releases: 6.0.0 to 6.4.3, listed: [], full: true, source: 'the Radeon and Ryzen guide, where Ryzen first appears in 6.4.4'}
      - {releases: [6.4.4, 7.0.2 to 7.2.4], adds: [gfx1150, gfx1151], source: 'that guide, and users who cite its Ryzen matrix'}
      - {releases: 7.10.0, full: true, link: &preview 'https://rocm.docs.amd.com/en/{release}-preview/about/release-notes.html'}
      - {releases: 7.12.0 to 7.13.0, adds: gfx1103, link: *preview}
      - {releases: 7.14.0, adds: [gfx1152, gfx1153], full: true, link: &matrix 'https://rocm.docs.amd.com/en/docs-{release}/compatibility/compatibility-matrix.html'}
      - {releases: 10.0.0, full: true, link: &notes 'https://rocm.docs.amd.com/en/docs-{release}/about/release-notes.html'}

  # By LLVM target. A card that shares its target with a listed one runs the same code.
  linux-gpus:
    of: gpu
    when: *linux
    name: AMD's Linux GPU table for ROCm {release}
    link: &requirements https://rocm.docs.amd.com/projects/install-on-linux/en/docs-{release}/reference/system-requirements.html
    rows:
      # gfx906 is in the lists of cards, as deprecated.
      - {releases: [6.0.0 to 6.1.2, 6.1.5 to 6.2.2], listed: [gfx906, gfx908, gfx90a, gfx942, gfx1030, gfx1100], full: true}
      - {releases: [6.2.4 to 6.3.3, 6.4.0], listed: [gfx908, gfx90a, gfx942, gfx1030, gfx1100], full: true, link: *matrix}
      - {releases: 6.4.1, adds: [gfx1101, gfx1200, gfx1201], full: true}
      - {releases: 6.4.2 to 6.4.3}
      - {releases: [7.0.0, 7.0.2, 7.1.0, 7.2.1 to 7.2.4], adds: gfx950, full: true}
      - {releases: [7.0.1, 7.1.1, 7.2.0]}
      - {releases: 7.14.0, adds: gfx1102, full: true, link: *matrix}
      - {releases: 10.0.0, link: *notes}
      - {releases: 7.10.0, listed: [gfx90a, gfx942, gfx950, gfx1100, gfx1101], full: true, link: *preview}
      - {releases: 7.12.0, adds: [gfx908, gfx1102], link: *preview}

  linux-cards:
    of: card
    when: {os: '!windows', platform: '!wsl', gpu_kind: '!integrated'}
    name: AMD's list of cards for ROCm {release} on Linux
    link: *requirements
    rows:
      - releases: 6.0.0
        listed: [MI300X, MI300A, MI250X, MI250, MI210, MI100, MI50, W7900, W6800, V620, Radeon VII, Radeon Pro VII,
                 RX 7900 XTX, RX 7900 XT]
        full: true
      - {releases: [6.0.2 to 6.1.2, 6.2.0 to 6.2.2], adds: [W7800, RX 7900 GRE], full: true}
      - releases: 6.2.4 to 6.3.0
        listed: [MI300X, MI300A, MI250X, MI250, MI210, MI100, W7900, W7800, W6800, V710, V620, RX 7900 XTX, RX 7900 XT,
                 RX 7900 GRE]
      - {releases: 6.3.1 to 6.3.3, adds: MI325X}
      - {releases: 6.4.1, adds: [R9700, W7700, RX 9070, RX 9070 XT, RX 9070 GRE, RX 9060 XT, RX 7800 XT], full: true}
      - {releases: 6.4.2 to 6.4.3, adds: RX 7700 XT}
      - {releases: 7.0.0, adds: [MI350X, MI355X], full: true}
      - {releases: 7.0.1 to 7.1.1, adds: RX 9060}
      - {releases: 7.2.0 to 7.2.3, adds: [R9600D, RX 7700]}
      - {releases: 7.2.4, full: true}
      - {releases: 7.14.0, adds: [MI350P, R9700S, RX 7600], full: true, link: *matrix}
      - {releases: 10.0.0, adds: RX 9050, link: *notes}

  # Debian, Oracle Linux, Rocky Linux and Azure Linux are listed for some Instinct cards only.
  linux-systems:
    of: os
    when: *linux
    name: AMD's list of systems for ROCm {release}
    link: *matrix
    rows:
      - releases: 6.0.0 to 6.0.2
        listed: [ubuntu 20.04, ubuntu 22.04, rhel 8.8, rhel 8.9, rhel 9.2, rhel 9.3, sles 15.4, sles 15.5, centos 7.9]
        full: true
        link: *requirements
      - {releases: [6.1.0 to 6.1.2, 6.1.5], adds: [rhel 9.4, oracle linux 8.9], full: true, link: *requirements}
      - releases: [6.2.0 to 6.2.2, 6.2.4]
        listed: [ubuntu 22.04, ubuntu 24.04, rhel 8.9, rhel 8.10, rhel 9.3, rhel 9.4, sles 15.5, sles 15.6, oracle linux 8.9]
        full: true
      - releases: 6.3.0
        listed: [ubuntu 22.04, ubuntu 24.04, rhel 8.10, rhel 9.4, rhel 9.5, sles 15.5, sles 15.6, oracle linux 8.10]
        full: true
      - {releases: 6.3.1, adds: debian 12, full: true}
      - {releases: 6.3.2 to 6.3.3, adds: azure linux 3.0, full: true}
      - releases: 6.4.0
        listed: [ubuntu 22.04, ubuntu 24.04, rhel 8.10, rhel 9.4, rhel 9.5, sles 15.6, oracle linux 8, oracle linux 9,
                 debian 12, azure linux 3.0]
        full: true
      - {releases: 6.4.1, adds: rhel 9.6, full: true}
      - releases: [7.0.2, 7.1.0]
        listed: [ubuntu 22.04, ubuntu 24.04, rhel 8.10, rhel 9.4, rhel 9.6, rhel 10.0, sles 15.7, oracle linux 8,
                 oracle linux 9, oracle linux 10, debian 12, debian 13, rocky 9, azure linux 3.0]
        full: true
      - releases: 7.2.1 to 7.2.4
        listed: [ubuntu 22.04, ubuntu 24.04, rhel 8.10, rhel 9.4, rhel 9.6, rhel 9.7, rhel 10.0, rhel 10.1, sles 15.7,
                 oracle linux 8, oracle linux 9, oracle linux 10, debian 12, debian 13, rocky 9]
        full: true
      - {releases: [7.14.0, 10.0.0], listed: [ubuntu 22.04, ubuntu 24.04, ubuntu 26.04]}

  # An APU is never judged by these: its kernels are in the Ryzen guide.
  ubuntu-24-kernels:
    of: kernel
    when: {os: 'ubuntu 24\.04', platform: '!wsl|container', gpu: '!gfx1103|gfx115'}
    name: AMD's kernel table for ROCm {release} on Ubuntu 24.04
    link: *matrix
    rows:
      - {releases: [6.2.0 to 6.2.2, 6.2.4], listed: ['6.8'], full: true}
      - {releases: [6.3.0 to 6.3.3, 6.4.0 to 6.4.3], listed: ['6.8', '6.11'], full: true}
      - {releases: 7.0.0 to 7.1.0, listed: ['6.8', '6.14'], full: true}
      - {releases: 7.2.0}
      - {releases: 7.2.1 to 7.2.4, listed: ['6.8', '6.17'], full: true}
      - {releases: 10.0.0, link: *notes}

  ubuntu-22-kernels:
    of: kernel
    when: {os: 'ubuntu 22\.04', platform: '!wsl|container', gpu: '!gfx1103|gfx115'}
    name: AMD's kernel table for ROCm {release} on Ubuntu 22.04
    link: *matrix
    rows:
      - {releases: 6.0.0 to 6.0.2, listed: ['5.15', '5.19', '6.2', '6.5'], full: true, link: *requirements}
      - {releases: [6.1.0 to 6.1.2, 6.1.5], listed: ['5.15', '6.2', '6.5', '6.8'], full: true, link: *requirements}
      - {releases: [6.2.0 to 6.2.2, 6.2.4], listed: ['5.15', '6.5', '6.8'], full: true}
      - {releases: [6.3.0 to 6.3.3, 6.4.0 to 6.4.3, 7.0.0 to 7.1.0, 7.2.1 to 7.2.4], listed: ['5.15', '6.8'], full: true}
      - {releases: 10.0.0, link: *notes}

  # Up to 7.2.0 each release for WSL was tied to one Windows driver. librocdxg has no such tie.
  wsl-drivers:
    of: driver
    when: {platform: wsl}
    name: AMD's WSL guide for ROCm {release}
    link: *wsl-guide
    rows:
      - {releases: 6.1.3, listed: 24.6.1, source: ROCm issue 3371}
      - {releases: 6.2.3, listed: 24.12.1, source: ROCm issue 4198}
      - {releases: 6.3.4, listed: 25.3.1, source: ROCm issue 5461}
      - {releases: 6.4.2, called: 6.4.2.1, listed: 25.8.1, source: ROCm issue 5461}
      - {releases: 7.2.0, listed: 26.1.1, source: ROCm issue 5888}
