# Steps that problems share, with `use`. Repositories' own problems use these names too, so none is ever removed.

hide-integrated-gpu:
  kind: select-gpu
  when: {gpu_kind: integrated, gpu: 'gfx(90[068a]|101|103[0124]|110[012]|120)'}
  also: [{gpu_kind: 'discrete|datacenter'}]
  absent: '(HIP|ROCR)_VISIBLE_DEVICES'
  text: 'Hide the processor''s integrated GPU: set `HIP_VISIBLE_DEVICES` to the card''s number (GPUs count from 0).'
  verify: The program then lists only {gpu}.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3923
  example: An RX 7900 XTX beside a Radeon 780M

unnamed-integrated-gpu:
  kind: select-gpu
  when: {gpu_kind: discrete}
  absent: '(HIP|ROCR)_VISIBLE_DEVICES'
  text: If your processor has graphics of its own, ROCm may pick them. Name the card in `HIP_VISIBLE_DEVICES`.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3040
  example: RX 7900 XTX

only-gpu-hidden:
  kind: select-gpu
  mentions: '(HIP|ROCR)_VISIBLE_DEVICES\W{1,3}[1-9]\b[^,]'
  absent: '(HIP|ROCR)_VISIBLE_DEVICES\W{1,3}0'
  despite: true
  text: GPUs count from 0, so your `HIP_VISIBLE_DEVICES` hides the card if ROCm sees only one. Unset it.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2941
  example: I run it with HIP_VISIBLE_DEVICES=1 set

forgotten-override:
  kind: unset-override
  when: {poses_as: 'gfx(90[06]|1)', hsa_override: '!.'}
  finding: a GPU presents itself as {poses_as}, which is not its own chip, so an override is probably still set
  text: >-
    Run `unset HSA_OVERRIDE_GFX_VERSION`, and see whether your shell's profile, a container or a service sets it again.
  verify: '`rocminfo` then prints each card''s own gfx name.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824
  example: "Agents\n```\n  Name:  gfx1030\n  Marketing Name:  AMD Instinct MI210\n```"

needless-override:
  kind: unset-override
  when: {hsa_override: '10\.|11\.0', gpu: 'gfx(908|90a|9[45]|115|12)'}
  despite: true
  tried: '(without|unset\w*|remov\w+) .{0,30}(override|HSA_)'
  text: >-
    Run without `HSA_OVERRIDE_GFX_VERSION={hsa_override}`, on a build made for {gpu}. Code for another chip can fault or
    hang.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824
  example: RX 9070 XT with HSA_OVERRIDE_GFX_VERSION=11.0.0

override-rdna2:
  kind: set-override
  when: {gpu: 'gfx103[1245]', gpu_support: '!listed', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, so that your GPU uses the gfx1030 code. This is widely used, though AMD
    does not support it.
  verify: '`rocminfo` then prints gfx1030.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/3923
  example: RX 6700 XT

override-rdna3:
  kind: set-override
  when: {gpu: 'gfx110[12]', gpu_support: unlisted, hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, so that your card uses the gfx1100 code. AMD does not support this, and
    FP16 may still crash.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2945
  example: RX 7600, ROCm 6.2.0

override-780m:
  kind: set-override
  when: {project: '!therock', gpu: gfx1103, gpu_kind: '!discrete', gpu_support: '!listed', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  absent: '(?&uses-therock)'
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=11.0.2` to borrow the gfx1102 code. AMD does not support this, and `11.0.0` can
    hang this APU.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5452
  example: Radeon 780M, ROCm 6.2.0

override-vega-apu:
  kind: set-override
  when: {gpu: gfx90c, gpu_kind: '!discrete|datacenter', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=9.0.0` to borrow the gfx900 code, if your build has it. AMD does not support
    this.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2216
  example: My GPU is a gfx90c

gpu-listed-later:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted, gpu_first_listed: '.'}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}. It is listed for ROCm {gpu_first_listed}, so move to that release or a later one.'
  link: '{gpu_table_link}'
  example: RX 9070 XT, ROCm 6.3.3

gpu-no-longer-listed:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted, gpu_last_listed: '.'}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}. The last release known to list it is {gpu_last_listed}.'
  link: '{gpu_table_link}'
  example: Radeon VII, ROCm 6.4.1

gpu-not-listed:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}, so AMD does not test that release on it.'
  link: '{gpu_table_link}'
  example: RX 5700 XT, ROCm 6.4.1

gpu-outside-tables:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx(90[06]|101|103[124]|1102)', gpu_support: '!.', rocm: '>=6.4.2, <7.2.4', os: '!windows', platform: '!wsl'}
  also: [{project: '!therock', gpu: '!gfx(908|90a|9[45]|1030|110[01]|115|12)'}]
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is missing from AMD''s Linux GPU tables on both sides of your release, those for ROCm 6.4.1 and 7.2.4.'
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
  example: RX 5700 XT, ROCm 6.4.3

gpu-before-vega:
  kind: unsupported-gpu
  group: support
  when: {gpu: gfx80, gpu_support: '!listed', rocm: '!<5'}
  absent: '(?&knows-unlisted)'
  text: >-
    ROCm's support for {gpu} ended with the 4.x releases, and current builds have no code for it. No override helps; use
    an application's Vulkan back end.
  link: https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html
  example: RX 580, ROCm 6.2.0

older-apu:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx(90[2c]|103[356]|1103)', gpu_kind: '!discrete|datacenter', gpu_support: '!listed', rocm: '<7.12'}
  also: [{project: '!therock', gpu: '!gfx115'}]
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: >-
    AMD's support for Ryzen graphics in this release begins with Ryzen AI 300, so {gpu} is untested and can be unstable.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5669
  example: Radeon 680M, ROCm 7.1.1

windows-older-gpu:
  kind: unsupported-gpu
  group: support
  when: {os: windows, platform: '!wsl', gpu: 'gfx(80|90[06]|101)'}
  also: [{project: '!therock', gpu: '!gfx1[12]'}]
  absent: '(?&uses-therock)'
  text: AMD's tables for Windows mark Vega and RDNA1 cards as unsupported. Linux may still work.
  link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html
  example: RX 5700 XT on Windows 11

wsl-older-gpu:
  kind: unsupported-gpu
  group: support
  when: {platform: wsl, gpu: '(?&gfx-not-in-wsl)', gpu_support: '!listed'}
  finding: ROCm under WSL does not support this GPU
  text: >-
    WSL has a much shorter list of GPUs than Linux, and AMD's maintainers have answered that {gpu} cards are not on it.
    Use native Linux, or a native Windows build.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
  example: RX 6800 XT under WSL2

wsl-newer-gpu:
  kind: unsupported-gpu
  group: support
  when: {platform: wsl, gpu: 'gfx(120|1101)', rocm: '<6.4'}
  text: This release for WSL predates {gpu}. Move to the one that AMD's WSL guide names now.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html
  example: RX 9070 XT, ROCm 6.3.4 under WSL2

wsl-rdna2:
  kind: unsupported-gpu
  group: support
  when: {gpu: '!gfx'}
  mentions: ['wsl', 'rdna ?[12]|(rx ?)?[56][4-9][05]0 ?(xt|s|m)|\b[56]000 series']
  finding: ROCm under WSL does not support RDNA2 or older cards
  text: WSL's list of GPUs begins with the RX 7000 series. Use native Linux, or a native Windows build.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
  example: RDNA2 under WSL

therock-build:
  kind: framework-build
  group: build
  when: {project: '!therock', gpu: 'gfx(90[06]|101[012]|103|110|115|120)', program: 'pytorch|comfyui', rocm: '!>=7.9', rocm_released: '>=6.4.1'}
  absent: '(?&uses-therock)'
  tried: '(?&tried-other-builds)'
  text: >-
    In a fresh virtual environment, install TheRock's PyTorch for {gpu}, which brings its own ROCm and AMD's newest
    fixes.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md#installing-multi-arch-pytorch-python-packages
  example: PyTorch on an RX 7900 XTX

matching-pytorch:
  kind: framework-build
  group: build
  when: {project: '!therock', program: 'pytorch|comfyui', gpu_support: listed, os: '!windows', platform: '!wsl|container'}
  absent: '(?&uses-therock)|rocm/pytorch|rocm/manylinux|\+rocm[\d.]+\.(lw\.)?git'
  tried: '(?&tried-other-builds)'
  text: >-
    A PyTorch wheel brings ROCm libraries of its own. Try the build that AMD makes for ROCm {rocm}, as in its
    `rocm/pytorch` image.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3644
  example: PyTorch on an MI300X, ROCm 7.2.1

pytorch-nightly:
  kind: framework-build
  group: build
  when: {program: 'pytorch|comfyui', gpu: 'gfx(110[012]|120)', os: '!windows', platform: '!wsl'}
  tried: '(?&tried-other-builds)'
  text: >-
    In a fresh virtual environment, try PyTorch's nightly wheel for the newest ROCm, or the `rocm/pytorch-nightly`
    image. Fixes for Radeon arrive there first.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4466
  example: PyTorch on an RX 7900 XTX

vllm-radeon-image:
  kind: framework-build
  group: build
  when: {gpu: 'gfx1[12]', gpu_kind: '!datacenter'}
  mentions: 'rocm/vllm:'
  absent: 'rocm/vllm\S*(navi|rdna|gfx1)'
  despite: true
  finding: this vLLM image is made for Instinct cards
  text: >-
    Use an image that AMD tests on Radeon: a `rocm/vllm-dev` tag with `navi` in its name, or a newer `rocm/vllm` tag
    that names your GPU's family.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5479
  example: RX 7900 XTX with the image rocm/vllm:latest

therock-sdk:
  kind: framework-build
  group: build
  when: {project: '!therock', gpu: 'gfx(90[06]|101[012]|103|110|115|120)', gpu_support: '!listed', rocm: '!>=7.9', rocm_released: '>=6.4.1'}
  absent: '(?&uses-therock)'
  text: TheRock publishes ROCm builds for {gpu}, though not all of them are tested.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  example: RX 5700 XT, ROCm 6.4.1

vulkan-instead:
  kind: build-flags
  when: {program: 'llama\.cpp', gpu_support: unlisted}
  tried: 'vulkan'
  text: llama.cpp also runs on this card without ROCm. Build it in a clean folder with `-DGGML_VULKAN=ON`.
  link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#vulkan
  example: llama.cpp on an RX 5700 XT, ROCm 6.4.1

newer-release:
  kind: newer-rocm
  when: {rocm_newer: '.', gpu_support: '!unlisted', os: '!windows', platform: '!wsl'}
  regression: false
  text: Try ROCm {rocm_newer}, with its driver and a framework build made for it.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html
  example: ROCm 6.4.1

listed-kernel:
  kind: kernel
  group: kernel
  when: {kernel_support: unlisted}
  text: >-
    `uname -r` shows {kernel}, which is not in {kernel_table}. Boot kernel {kernel_listed}; to undo that, choose yours
    in the boot menu.
  link: '{kernel_table_link}'
  example: Ubuntu 24.04, kernel 6.14.0-24-generic, ROCm 6.4.1

listed-system:
  kind: supported-system
  group: system
  when: {os_support: unlisted}
  text: >-
    Your distribution is not in {os_table}. Use its own ROCm packages if it has them, or keep its kernel driver and run
    ROCm in an Ubuntu container.
  link: '{os_table_link}'
  example: Arch Linux, ROCm 6.4.1

interim-ubuntu:
  kind: supported-system
  group: system
  when: {project: '!therock', os: 'ubuntu 2(\d\.10|[357]\.04)', platform: '!container'}
  absent: '(?&uses-therock)'
  text: >-
    AMD supports only Ubuntu's long-term releases. Use one of those, or keep your kernel's own driver and run ROCm in a
    container.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
  example: Ubuntu 25.04

radeon-in-virtual-machine:
  kind: supported-system
  when: {card: RX, platform: vm}
  text: AMD lists no Radeon RX card for virtual machines. Check whether it also fails on the host itself.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
  example: RX 7900 XTX inside a virtual machine

shared-cloud-gpu:
  kind: unsupported-gpu
  group: support
  mentions: '\bmxgpu\b|\bNVv4|\bN[VG]\d*a[ds]+_v'
  absent: 'v710'
  finding: this virtual machine has a slice of a GPU that ROCm's driver does not support
  text: >-
    AMD's maintainers have answered that Azure's NVv4 and NGads V620 sizes do not run ROCm. Choose a size with a listed
    GPU, such as the V710.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2995
  example: On an Azure NVv4 machine

compare-listed-system:
  kind: supported-system
  when: {os_support: unlisted, os: '!ubuntu|linux mint|pop', platform: '!container'}
  absent: 'ubuntu|docker|podman'
  text: >-
    Your distribution is not in {os_table}. Run the same job in one of AMD's Ubuntu containers, to tell its packages
    from ROCm itself.
  link: '{os_table_link}'
  example: Arch Linux, ROCm 6.4.1

instinct-image:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx(908|90a|10|11|12)'}
  mentions: '(?&instinct-image)'
  finding: this container image is built for Instinct MI300 cards
  text: >-
    AMD builds that image for MI300 and later, and it has no code for {gpu}. Use an image that names your GPU, or build
    one with `PYTORCH_ROCM_ARCH={gpu}`.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5594
  example: MI210 with the image rocm/megatron-lm

stock-clocks:
  kind: hardware
  mentions: 'undervolt|overclock|Overdrive is enabled'
  text: >-
    If the card's clocks or voltage are changed, put them back to stock. Compute work can fail at settings that are
    stable in games.
  link: https://github.com/ROCm/legacy-rocm-build/issues/6028
  example: My card is undervolted

direct-slot:
  kind: hardware
  when: {gpu_kind: discrete}
  mentions: '\begpu\b|thunderbolt|usb ?4|riser'
  absent: 'atomics'
  text: >-
    Try the card in a slot that is wired to the CPU. ROCm needs PCIe atomics, which risers, chipset slots and
    Thunderbolt often do not carry.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4198
  example: RX 7900 XTX over Thunderbolt

iommu-passthrough:
  kind: boot-setting
  when: {os: '!windows', platform: '!wsl'}
  tried: 'iommu=pt([^"]|$)'
  text: >-
    If `cat /proc/cmdline` lacks `iommu=pt`, add it for one boot in the boot menu; the next restart undoes that. Without
    it, work on several GPUs can hang or fault.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html

no-peer-copies:
  kind: runtime-setting
  when: {program: 'pytorch|vllm|sglang'}
  tried: 'NCCL_P2P_DISABLE'
  text: Run with `NCCL_P2P_DISABLE=1`. If that cures it, direct copies between the cards are at fault.
  link: https://github.com/ROCm/vllm/issues/390
  example: With vLLM

apu-remove-dkms:
  kind: no-dkms
  group: dkms
  when: {gpu: 'gfx(115|1103)', gpu_kind: '!discrete|datacenter', os: '!windows', platform: '!wsl'}
  mentions: '\bdkms\b|ROCk module version \d'
  absent: 'no-dkms|(without|no|not using|removed|purged) \W?(amdgpu-)?dkms'
  text: >-
    If `dkms status` lists amdgpu, run `sudo apt purge amdgpu-dkms amdgpu-dkms-firmware` and reboot: Ryzen APUs need the
    kernel's own driver. Installing both again undoes that.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html
  example: Radeon 8060S with amdgpu-dkms

apu-check-dkms:
  kind: no-dkms
  group: dkms
  when: {gpu: 'gfx(115|1103)', gpu_kind: '!discrete|datacenter', os: 'ubuntu|linux mint', platform: '!wsl'}
  absent: ['no-dkms|(without|no|not using|removed|purged) \W?(amdgpu-)?dkms', 'ROCk module is loaded|in-?(box|tree|kernel) (amdgpu|driver)']
  text: >-
    If `dkms status` lists amdgpu, run `sudo apt purge amdgpu-dkms amdgpu-dkms-firmware` and reboot: Ryzen APUs need the
    kernel's own driver. Installing both again undoes that.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html
  example: Radeon 8060S, Ubuntu 24.04

apu-oem-kernel:
  kind: kernel
  group: kernel
  when: {gpu: gfx115, os: 'ubuntu 24|linux mint 22', platform: '!wsl', kernel: '!6\.1[89]|7\.|6\.17.*oem|6\.14\.0-10(1[89]|[2-9])'}
  absent: '(?&bisected)'
  text: >-
    If `uname -r` shows no OEM kernel from build 1018 on, run `sudo apt install linux-oem-24.04c` and reboot: it has the
    fixes for this APU. To undo that, choose the old kernel in the boot menu.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html
  example: Radeon 8060S, Ubuntu 24.04

apu-fixed-kernel:
  kind: kernel
  group: kernel
  when: {gpu: gfx1151, os: '!ubuntu 24|linux mint 22|windows', platform: '!wsl', kernel: '<6.18.4'}
  absent: '(?&bisected)'
  text: >-
    `uname -r` shows {kernel}, and Strix Halo needs the fixes in Linux 6.18.4. Boot such a kernel, with a ROCm from
    2026; to undo that, choose yours in the boot menu.
  link: https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst
  example: Radeon 8060S, Fedora 42, kernel 6.16.3

apu-firmware:
  kind: firmware
  group: firmware
  when: {gpu: gfx115, os: '!windows', platform: '!wsl', rocm: '>=7, <7.2', kernel: '!>=6.19', rocm_released: '>=7.1.1'}
  absent: 'linux-firmware\W{1,12}2026|MES.{0,40}0x0*8[04-9a-f]\b'
  text: >-
    If `amd-smi firmware` shows MES 0x83, which is faulty on this APU, update `linux-firmware` to 20260110 or later.
    Installing the earlier package undoes that.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824
  example: Radeon 8060S, ROCm 7.1.1

apu-shared-memory:
  kind: boot-setting
  when: {gpu: 'gfx(115|1103)', gpu_kind: '!discrete|datacenter', os: '!windows', platform: '!wsl'}
  absent: 'pages_limit|amd-ttm'
  text: >-
    Check the GPU's share of memory, half by default, with `amd-ttm` (from `pipx install amd-debug-tools`). Raise it
    with `amd-ttm --set <GB>` and reboot; `amd-ttm --clear` undoes that.
  link: https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst
  example: Radeon 8060S

wsl-paired-driver:
  kind: paired-release
  group: wsl-driver
  when: {platform: wsl, driver_support: '!listed'}
  text: On Windows, install Adrenalin {driver_listed}, the driver in {driver_table}. Then run `wsl --shutdown`.
  link: '{driver_table_link}'
  example: RX 7900 XTX, ROCm 6.3.4 under WSL2

wsl-release:
  kind: paired-release
  group: wsl-driver
  when: {platform: wsl, driver_support: '!listed'}
  text: >-
    Install the ROCm release and Adrenalin driver that AMD's WSL guide names together. Only some releases are made for
    WSL.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html
  example: RX 7900 XTX, ROCm 6.3.3 under WSL2

wsl-librocdxg:
  kind: install-package
  when: {platform: wsl, gpu: gfx115}
  absent: 'rocdxg'
  text: >-
    Ryzen APUs work under WSL only through librocdxg. Install it as its guide says, and set
    `HSA_ENABLE_DXG_DETECTION=1`.
  verify: '`rocminfo` then lists {gpu}.'
  link: https://github.com/ROCm/librocdxg
  example: Radeon 8060S under WSL2

wsl-windows-11:
  kind: supported-system
  when: {platform: wsl, os: windows 10, rocm: '>=7'}
  text: Move to Windows 11, which ROCm 7 for WSL requires.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix
  example: WSL2 on Windows 10, ROCm 7.2.0

clean-install:
  kind: reinstall
  text: >-
    If `dpkg -l 'rocm-core*' 'amdgpu*'` lists several releases, note them, run `sudo amdgpu-install --uninstall
    --rocmrelease=all`, and install one afresh. Only installing them again undoes that.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html

pin-repository:
  kind: repository
  text: >-
    Pin AMD's repository: `printf 'Package: *\nPin: release o=repo.radeon.com\nPin-Priority: 600\n' | sudo tee
    /etc/apt/preferences.d/rocm-pin-600`.
  verify: After `sudo apt update`, `apt policy rocminfo` offers AMD's version.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5797

join-groups:
  kind: permissions
  text: Run `sudo usermod -aG render,video $USER`, then log out and in again.
  verify: '`id` then lists the group that `ls -l /dev/kfd` shows.'
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html

rocm-devel-wheel:
  kind: install-package
  group: cure
  mentions: '(?&uses-therock)|rocm\[\w|rocm python package'
  text: >-
    In ROCm's Python packages the headers and CMake files come with `rocm[devel]`. Install it from the same index, and
    set `ROCM_PATH` and `CMAKE_PREFIX_PATH` to `$(rocm-sdk path --root)`.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
  example: I installed rocm[libraries] with pip

rebuild-for-gpu:
  kind: build-flags
  group: rebuild
  text: >-
    Rebuild in a new folder with `-DGPU_TARGETS={gpu} -DAMDGPU_TARGETS={gpu} -DCMAKE_HIP_ARCHITECTURES={gpu}` (projects
    differ in which they read), or `--offload-arch={gpu}` for hipcc.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5213
  example: RX 7900 XTX

bypass-miopen:
  kind: runtime-setting
  when: {program: 'pytorch|comfyui'}
  tried: 'cudnn\.enabled ?= ?False|cudnn backend.{0,20}off'
  text: Bypass MIOpen with `torch.backends.cudnn.enabled = False`, at some cost in speed.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5191
  example: With PyTorch

compare-releases:
  kind: older-rocm
  when: {rocm: '>=6', os: '!windows', platform: '!wsl|container', program: 'pytorch|comfyui'}
  regression: true
  text: >-
    Run the same job in the `rocm/pytorch` image for {worked}, which worked. If it passes there, the fault is in ROCm's
    libraries and not in the driver.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5405
  example: "PyTorch crashes\nIt worked with ROCm 6.3.3, but fails with ROCm 6.4.1."

skip-kernel-search:
  kind: runtime-setting
  tried: 'MIOPEN_FIND_MODE ?= ?"?(2|FAST)'
  text: >-
    Set `MIOPEN_FIND_MODE=FAST`. MIOpen otherwise times its kernels for each new tensor shape, which can take minutes.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4729

comfyui-plain-memory:
  kind: runtime-setting
  when: {program: comfyui, gpu: 'gfx(110[012]|120)'}
  tried: 'disable-smart-memory'
  text: Start ComfyUI with `--disable-smart-memory`, so that it unloads each model in place of filling VRAM.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5051
  example: ComfyUI on an RX 7900 XTX

reload-driver:
  kind: reboot
  text: Reboot, which loads the driver afresh.
  verify: '`rocminfo` then lists the GPU.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/3866

post-driver-log:
  kind: diagnose
  when: {os: '!windows', platform: '!wsl'}
  asks: dmesg
  text: Post the output of `sudo dmesg | grep -iE 'amdgpu|kfd'`, which says why the driver refused the GPU.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html

name-the-kernel:
  kind: diagnose
  mentions: '(?&crashes)|\b(page)?fault|HIP error|HSA_STATUS_ERROR|\bhang|\babort'
  absent: 'AMD_LOG_LEVEL|ShaderName'
  asks: debug_output
  text: >-
    Run once with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and post the last 50 lines, which name the GPU kernel at
    fault.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5848
  example: It ends in a page fault
