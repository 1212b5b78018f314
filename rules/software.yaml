# Operating systems and frameworks. The key is the fact's value; names are matched in lower case.
version: 1

#   shown      the name for people
#   names      how people and tools write it (default: the key)
#   release    a pattern for its release numbers; without one the system is rolling
#   codenames  a codename's release
#   in_form    names too ambiguous for anywhere but an answer about the operating system
#   machines   computers that come with it; they count where no system is named
systems:
  ubuntu:
    shown: Ubuntu
    names: [ubuntu, kubuntu, xubuntu, lubuntu]
    release: '[123]\d(?:[._:]?(?:04|10))?'
    codenames: {xenial: "16.04", bionic: "18.04", focal: "20.04", jammy: "22.04", lunar: "23.04", mantic: "23.10",
                noble: "24.04", oracular: "24.10", plucky: "25.04", questing: "25.10", resolute: "26.04"}
  windows: {shown: Windows, names: [windows, win], in_form: [nt], release: '1[012]|7|server 20\d\d'}
  debian:
    shown: Debian
    release: '1\d|9|sid'
    codenames: {buster: "10", bullseye: "11", bookworm: "12", trixie: "13", forky: "14"}
  fedora: {shown: Fedora, release: '[2-6]\d'}
  arch: {shown: Arch Linux, names: [arch linux, archlinux, arch-linux], in_form: [arch]}
  rhel:
    shown: RHEL
    names: [rhel, red hat enterprise linux, redhat enterprise linux]
    in_form: [red hat, redhat]
    release: &enterprise '(?:[6-9]|1\d)(?:\.\d\d?)?'
  centos: {shown: CentOS, release: *enterprise}
  centos stream: {shown: CentOS Stream, release: *enterprise}
  rocky: {shown: Rocky Linux, names: [rocky, rockylinux], release: *enterprise}
  almalinux: {shown: AlmaLinux, names: [almalinux, alma linux], in_form: [alma], release: *enterprise}
  oracle linux: {shown: Oracle Linux, release: *enterprise}
  azure linux: {shown: Azure Linux, release: '\d\.\d'}
  amazon linux: {shown: Amazon Linux, release: '2(?:0\d\d)?'}
  sles: {shown: SLES, names: [sles, suse linux enterprise], release: '1\d(?:(?:\.|[ -]?sp)\d)?'}
  opensuse: {shown: openSUSE}
  opensuse leap: {shown: openSUSE Leap, release: '1\d\.\d'}
  opensuse tumbleweed: {shown: openSUSE Tumbleweed, names: [opensuse tumbleweed, opensuse-tumbleweed, tumbleweed]}
  linux mint: {shown: Linux Mint, names: [linux mint, linuxmint], in_form: [mint], release: '[12]\d(?:\.\d)?'}
  pop!_os: {shown: Pop!_OS, names: [pop!_os, pop os, popos, pop_os, pop! os, pop!os, pop-os], release: '[23]\d\.\d\d'}
  nixos: {shown: NixOS, release: '[23]\d\.\d\d'}
  manjaro: {shown: Manjaro}
  endeavouros: {shown: EndeavourOS, names: [endeavouros, endeavour os]}
  cachyos: {shown: CachyOS, names: [cachyos, cachy os]}
  garuda: {shown: Garuda Linux, names: [garuda linux], in_form: [garuda]}
  artix: {shown: Artix Linux}
  gentoo: {shown: Gentoo}
  nobara: {shown: Nobara, release: '[34]\d'}
  bazzite: {shown: Bazzite, release: '[45]\d'}
  slackware: {shown: Slackware, release: '1\d\.\d'}
  solus: {shown: Solus}
  devuan: {shown: Devuan}
  deepin: {shown: deepin, release: '2\d'}
  elementary: {shown: elementary OS, names: [elementary os], release: '\d(?:\.\d)?'}
  openmandriva: {shown: OpenMandriva}
  mageia: {shown: Mageia, release: '\d\d?'}
  guix: {shown: Guix}
  unraid: {shown: Unraid}
  truenas: {shown: TrueNAS}
  steamos: {shown: SteamOS}
  alpine: {shown: Alpine Linux, names: [alpine linux], in_form: [alpine], release: '3\.\d\d?'}
  void: {shown: Void Linux, names: [void linux]}
  zorin: {shown: Zorin OS, names: [zorin os, zorin], release: '1\d(?:\.\d)?'}
  kde neon: {shown: KDE neon}
  kali: {shown: Kali Linux, names: [kali linux], in_form: [kali]}
  proxmox: {shown: Proxmox, release: '\d\d?(?:\.\d)?'}
  qubesos: {shown: Qubes OS, names: [qubesos, qubes os]}
  openeuler: {shown: openEuler, release: '2\d\.\d\d'}
  freebsd: {shown: FreeBSD, release: '1\d(?:\.\d)?'}
  macos:
    shown: macOS
    names: [macos, mac os]
    in_form: [mac, darwin]
    machines: [macbook, imac, mac mini, mac studio, apple silicon, apple m1, apple m2, apple m3, apple m4, apple m5]
    release: '[12]\d(?:\.\d\d?)?'

frameworks:
  pytorch: {shown: PyTorch, names: [pytorch, torch, libtorch]}
  tensorflow: {shown: TensorFlow}
  jax: {shown: JAX, names: [jax, jaxlib]}
  cupy: {shown: CuPy}
  onnxruntime: {shown: ONNX Runtime, names: [onnxruntime, onnx runtime]}
  triton: {shown: Triton, names: [triton, pytorch-triton, pytorch_triton]}
  vllm: {shown: vLLM}
  sglang: {shown: SGLang}
  llama.cpp: {shown: llama.cpp, names: [llama.cpp, llama-cpp, llamacpp, llama-server]}
  ollama: {shown: Ollama}
  comfyui: {shown: ComfyUI}
  blender: {shown: Blender}
  numpy: {shown: NumPy, supporting: true}  # counts only with a version, and after the others
