# Steps that several ROCm problems share. A problem names one with `use`.

# Which GPU runs the code

hide-integrated-gpu:
  kind: select-gpu
  when: {gpu_kind: integrated, gpu: 'gfx(90[068a]|101|103[0124]|110[012]|120)'}
  absent: ['(HIP|ROCR)_VISIBLE_DEVICES', '(?&title)\b(on|for|with) (the |an? |my )?(gfx(90[2c]|103[356]|1103)|[67]80m)\b']
  text: >-
    Hide the processor's integrated GPU: set `HIP_VISIBLE_DEVICES` to the card's number (GPUs count from 0), or
    disable the integrated one in the BIOS.
  verify: The program then lists only {gpu}.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3923

# Ryzen 7000 and 9000 for desktops have graphics that reports seldom name.
unnamed-integrated-gpu:
  kind: select-gpu
  when: {gpu_kind: discrete}
  also: [{gpu_kind: '!integrated'}]
  mentions: 'ryzen [579] [79][6-9]\d0(x3d|x)?\b'
  absent: ['(HIP|ROCR)_VISIBLE_DEVICES', 'HSA Agents|Marketing Name|igpu|integrated']
  text: Your processor has graphics of its own, which ROCm may pick. Disable them in the BIOS, or name the card in `HIP_VISIBLE_DEVICES`.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3040

only-gpu-hidden:
  kind: select-gpu
  mentions: '(HIP|ROCR)_VISIBLE_DEVICES\W{1,3}[1-9]\b[^,]'
  absent: '(HIP|ROCR)_VISIBLE_DEVICES\W{1,3}0'
  despite: true
  text: GPUs count from 0, so your `HIP_VISIBLE_DEVICES` hides the card if ROCm sees only one. Unset it.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2941

forgotten-override:
  kind: unset-override
  when: {poses_as: 'gfx(90[06]|1)', hsa_override: '!.'}
  finding: a GPU presents itself as {poses_as}, which is not its own chip, so an override is probably still set
  text: >-
    Run `unset HSA_OVERRIDE_GFX_VERSION`, and delete the variable from your shell's profile, `/etc/environment` and
    any container or service file.
  verify: '`rocminfo` then prints each card''s own gfx name.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824

needless-override:
  kind: unset-override
  when: {hsa_override: '10\.|11\.0', gpu: 'gfx(908|90a|9[45]|115|12)'}
  text: >-
    Run without `HSA_OVERRIDE_GFX_VERSION={hsa_override}`, on a build made for {gpu}. Code for another chip can fault
    or hang.
  despite: true
  tried: 'with (and|or) without.{0,30}(override|HSA_)|(without|unset\w*|remov\w+) .{0,20}(override|HSA_OVERRIDE)'
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824

override-rdna2:
  kind: set-override
  when: {gpu: 'gfx103[1245]', gpu_support: '!listed', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=10.3.0`, so that your GPU uses the gfx1030 code. This is widely used, though AMD
    does not support it.
  verify: '`rocminfo` then prints gfx1030.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/3923

override-rdna3:
  kind: set-override
  when: {gpu: 'gfx110[12]', gpu_support: unlisted, hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=11.0.0`, so that your card uses the gfx1100 code. AMD does not support this, and
    FP16 may still crash.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2945

override-780m:
  kind: set-override
  when: {project: '!therock', gpu: gfx1103, gpu_kind: '!discrete', gpu_support: '!listed', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  absent: '(?&uses-therock)'
  text: >-
    Run with `HSA_OVERRIDE_GFX_VERSION=11.0.2` to borrow the gfx1102 code. AMD does not support this, and `11.0.0` can hang
    this APU.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5452

override-vega-apu:
  kind: set-override
  when: {gpu: gfx90c, gpu_kind: '!discrete|datacenter', hsa_override: '!.', os: '!windows', platform: '!wsl'}
  text: Run with `HSA_OVERRIDE_GFX_VERSION=9.0.0` to borrow the gfx900 code, if your build has it. AMD does not support this.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2216

# What AMD lists

gpu-listed-later:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted, gpu_first_listed: '.'}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}. It is listed for ROCm {gpu_first_listed}, so move to that release or a later one.'
  link: '{gpu_table_link}'

gpu-no-longer-listed:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted, gpu_last_listed: '.'}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}. The last release known to list it is {gpu_last_listed}.'
  link: '{gpu_table_link}'

gpu-not-listed:
  kind: unsupported-gpu
  group: support
  when: {project: '!therock', gpu_support: unlisted}
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is not in {gpu_table}, so AMD does not test that release on it.'
  link: '{gpu_table_link}'

# For the releases whose own list was not read. The full lists before and after them lack these chips.
gpu-outside-tables:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx(90[06]|101|103[124]|1102)', gpu_support: '!.', rocm: '>=6.4.2, <7.2.4', os: '!windows', platform: '!wsl'}
  also: [{project: '!therock', gpu: '!gfx(908|90a|9[45]|1030|110[01]|115|12)'}]
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: '{gpu} is missing from AMD''s Linux GPU tables on both sides of your release, those for ROCm 6.4.1 and 7.2.4.'
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html

gpu-before-vega:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx80', gpu_support: '!listed', rocm: '!<5'}
  absent: '(?&knows-unlisted)'
  text: >-
    ROCm's support for {gpu} ended with the 4.x releases, and current builds have no code for it. No override helps; use
    an application's Vulkan back end.
  link: https://rocm.docs.amd.com/en/latest/compatibility/compatibility-matrix.html

older-apu:
  kind: unsupported-gpu
  group: support
  when: {gpu: 'gfx(90[2c]|103[356]|1103)', gpu_kind: '!discrete|datacenter', gpu_support: '!listed', rocm: '<7.12'}
  also: [{project: '!therock', gpu: '!gfx115'}]
  absent: '(?&uses-therock)|(?&knows-unlisted)'
  text: >-
    AMD's support for Ryzen graphics in this release begins with Ryzen AI 300, so {gpu} is untested and can be unstable.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5669

windows-older-gpu:
  kind: unsupported-gpu
  group: support
  when: {os: windows, platform: '!wsl', gpu: 'gfx(80|90[06]|101)'}
  also: [{project: '!therock', gpu: '!gfx1[12]'}]
  absent: '(?&uses-therock)'
  text: AMD's tables for Windows mark Vega and RDNA1 cards as unsupported. Linux may still work.
  link: https://rocm.docs.amd.com/projects/install-on-windows/en/docs-7.2/reference/system-requirements.html

wsl-older-gpu:
  kind: unsupported-gpu
  group: support
  when: {platform: wsl, gpu: '(?&gfx-not-in-wsl)', gpu_support: '!listed'}
  finding: ROCm under WSL does not support this GPU
  text: >-
    WSL has a much shorter list of GPUs than Linux, and AMD's maintainers have answered that {gpu} cards are not on it.
    Use native Linux, or a native Windows build.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix

wsl-newer-gpu:
  kind: unsupported-gpu
  group: support
  when: {platform: wsl, gpu: 'gfx(120|1101)', rocm: '<6.4'}
  text: This release for WSL predates {gpu}. Move to the one that AMD's WSL guide names now.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html

wsl-rdna2:
  kind: unsupported-gpu
  group: support
  when: {gpu: '!gfx'}
  mentions: ['wsl', 'rdna ?[12]|(rx ?)?[56][4-9][05]0 ?(xt|s|m)|\b[56]000 series']
  finding: ROCm under WSL does not support RDNA2 or older cards
  text: WSL's list of GPUs begins with the RX 7000 series. Use native Linux, or a native Windows build.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix

therock-build:
  kind: framework-build
  group: build
  when: {project: '!therock', gpu: 'gfx(90[06]|101[012]|103|110|115|120)', framework: 'pytorch|comfyui', rocm: '!>=7.9', rocm_released: '>=6.4.1'}
  absent: ['(?&uses-therock)', '(?&without-framework)']
  tried: '(?&tried-other-builds)'
  text: >-
    In a fresh virtual environment, install TheRock's PyTorch for {gpu}, which brings its own ROCm and AMD's newest
    fixes.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md#installing-multi-arch-pytorch-python-packages

matching-pytorch:
  kind: framework-build
  group: build
  when: {project: '!therock', framework: 'pytorch|comfyui', gpu_support: listed, os_support: '!unlisted', os: '!windows', platform: '!wsl|container'}
  absent: '(?&uses-therock)|(?&without-framework)|rocm/pytorch|rocm/manylinux|\+rocm[\d.]+\.(lw\.)?git'
  tried: '(?&tried-other-builds)'
  text: A PyTorch wheel brings ROCm libraries of its own. Try the build that AMD makes for ROCm {rocm}, as in its `rocm/pytorch` image.
  link: https://github.com/ROCm/legacy-rocm-build/issues/3644

pytorch-nightly:
  kind: framework-build
  group: build
  when: {framework: 'pytorch|comfyui', gpu: 'gfx(110[012]|120)', os: '!windows', platform: '!wsl', rocm_released: '<6.4.1'}
  absent: '(?&without-framework)'
  tried: '(?&tried-other-builds)'
  text: >-
    In a fresh virtual environment, try PyTorch's nightly wheel for the newest ROCm, or the `rocm/pytorch-nightly` image.
    Fixes for Radeon arrive there first.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4466

vllm-radeon-image:
  kind: framework-build
  group: build
  when: {gpu: 'gfx1[12]', gpu_kind: '!datacenter'}
  mentions: 'rocm/vllm:'
  absent: 'rocm/vllm\S*(navi|rdna|gfx1)'
  despite: true
  finding: this vLLM image is made for Instinct cards
  text: >-
    Use an image that AMD tests on Radeon: a `rocm/vllm-dev` tag with `navi` in its name, or a newer `rocm/vllm` tag that
    names your GPU's family.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5479

therock-sdk:
  kind: framework-build
  group: build
  when: {project: '!therock', gpu: 'gfx(90[06]|101[012]|103|110|115|120)', gpu_support: '!listed', rocm: '!>=7.9', rocm_released: '>=6.4.1'}
  absent: '(?&uses-therock)'
  text: TheRock publishes ROCm builds for {gpu}, though not all of them are tested.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md

vulkan-instead:
  kind: build-flags
  when: {framework: 'llama\.cpp', gpu_support: unlisted}
  tried: vulkan
  text: llama.cpp also runs on this card without ROCm. Build it in a clean folder with `-DGGML_VULKAN=ON`.
  link: https://github.com/ggml-org/llama.cpp/blob/master/docs/build.md#vulkan

newer-release:
  kind: newer-rocm
  when: {rocm_newer: '.', gpu_support: '!unlisted', os: '!windows', platform: '!wsl'}
  regression: false
  text: Try ROCm {rocm_newer}, with its driver and a framework build made for it.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html

listed-kernel:
  kind: kernel
  group: kernel
  when: {kernel_support: unlisted}
  text: Boot kernel {kernel_listed}. Yours, {kernel}, is not in {kernel_table}.
  verify: '`uname -r` shows which one runs.'
  link: '{kernel_table_link}'

listed-system:
  kind: supported-system
  group: system
  when: {os_support: unlisted}
  text: >-
    Your distribution is not in {os_table}. Use its own ROCm packages if it has them, or keep its kernel driver and run
    ROCm in an Ubuntu container.
  link: '{os_table_link}'

interim-ubuntu:
  kind: supported-system
  group: system
  when: {project: '!therock', os: 'ubuntu 2(\d\.10|[357]\.04)', platform: '!container'}
  absent: '(?&uses-therock)'
  text: AMD supports only Ubuntu's long-term releases. Use one of those, or keep your kernel's own driver and run ROCm in a container.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html

radeon-in-virtual-machine:
  kind: supported-system
  when: {card: RX, platform: '!wsl'}
  mentions: '(gpu|pcie?|vfio) ?pass-?thr|passed through|\b(in|inside|on) (a|an|the|my) (\w+ ){0,2}(vm|virtual machine|guest)\b'
  absent: 'unbind|unplug'  # then it is the host that fails
  text: AMD lists no Radeon RX card for virtual machines. Check whether it also fails on the host itself.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html

shared-cloud-gpu:
  kind: unsupported-gpu
  group: support
  mentions: '\bmxgpu\b|\bNVv4|\bN[VG]\d*a[ds]+_v'
  absent: 'v710'
  finding: this virtual machine has a slice of a GPU that ROCm's driver does not support
  text: >-
    AMD's maintainers have answered that Azure's NVv4 and NGads V620 sizes do not run ROCm. Choose a size with a listed GPU,
    such as the V710.
  link: https://github.com/ROCm/legacy-rocm-build/issues/2995

compare-listed-system:
  kind: supported-system
  when: {os_support: unlisted, os: '!ubuntu|linux mint|pop', platform: '!container'}
  absent: 'ubuntu|docker|podman'
  text: Your distribution is not in {os_table}. Run the same job in one of AMD's Ubuntu containers, to tell its packages from ROCm itself.
  link: '{os_table_link}'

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

# The machine

stock-clocks:
  kind: hardware
  mentions: '\b(my|is|have|has|with|an?|slight\w*) (\w+ )?(undervolt|overclock)|voltage offset|Overdrive is enabled'
  absent: '(\bno|\bnot|n.t|without|never) (\w+ ){0,3}(undervolt|overclock)|stock (clock|setting|volt)'
  text: Put the card's clocks and voltage back to stock. Compute work can fail at settings that are stable in games.
  link: https://github.com/ROCm/legacy-rocm-build/issues/6028

direct-slot:
  kind: hardware
  when: {gpu_kind: discrete}
  mentions: '(?&title)(\begpu\b|thunderbolt|usb ?4|riser|\bx1\b)|\b(via|through|over|using|with|in|on) (an? |the |my )?(\w+ )?(egpu|thunderbolt|usb ?4|riser)\b'
  absent: 'atomics'
  text: >-
    Try the card in a slot that is wired to the CPU. ROCm needs PCIe atomics, which risers, chipset slots and Thunderbolt
    often do not carry.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4198

iommu-passthrough:
  kind: boot-setting
  when: {os: '!windows', platform: '!wsl'}
  tried: 'iommu=pt([^"]|$)'
  text: Add `iommu=pt` to the kernel's command line and reboot. Without it, work on several GPUs can hang or fault.
  verify: '`/proc/cmdline` then shows it.'
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html

no-peer-copies:
  kind: runtime-setting
  mentions: '[nr]ccl|vllm|sglang|torchrun|distributed|deepspeed|\bddp\b'
  tried: 'NCCL_P2P_DISABLE'
  text: Run with `NCCL_P2P_DISABLE=1`. If that cures it, direct copies between the cards are at fault.
  link: https://github.com/ROCm/vllm/issues/390

# Ryzen APUs under Linux

apu-remove-dkms:
  kind: no-dkms
  group: dkms
  when: &ryzen-ai {gpu: 'gfx(115|1103)', gpu_kind: '!discrete|datacenter', os: '!windows', platform: '!wsl'}
  mentions: '\bdkms\b|ROCk module version \d'
  absent: &without-dkms 'no-dkms|(without|no|not using|removed|purged) \W?(amdgpu-)?dkms'
  text: >-
    Ryzen APUs need the kernel's own driver: run `sudo apt purge amdgpu-dkms amdgpu-dkms-firmware`, then reboot.
  verify: '`dkms status` then shows no amdgpu.'
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html

apu-check-dkms:
  kind: no-dkms
  group: dkms
  when: {gpu: 'gfx(115|1103)', gpu_kind: '!discrete|datacenter', os: 'ubuntu|linux mint', platform: '!wsl'}
  absent: [*without-dkms, 'ROCk module is loaded|in-?(box|tree|kernel) (amdgpu|driver)']
  text: >-
    If `dkms status` lists amdgpu, run `sudo apt purge amdgpu-dkms amdgpu-dkms-firmware` and reboot. Ryzen APUs need the
    kernel's own driver.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html

apu-oem-kernel:
  kind: kernel
  group: kernel
  when: {gpu: gfx115, os: 'ubuntu 24|linux mint 22', platform: '!wsl', kernel: '!6\.1[89]|7\.|6\.17.*oem|6\.14\.0-10(1[89]|[2-9])'}
  absent: '(?&bisected)'
  text: >-
    Boot Ubuntu's OEM kernel, 6.14.0-1018 or later, which has the fixes for this APU: `sudo apt install
    linux-oem-24.04c`.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installryz/native_linux/install-ryzen.html

apu-fixed-kernel:
  kind: kernel
  group: kernel
  when: {gpu: gfx1151, os: '!ubuntu 24|linux mint 22|windows', platform: '!wsl', kernel: '!>=6.18.4'}
  absent: '(?&bisected)'
  text: Use Linux 6.18.4 or later together with ROCm 7.2 or later. Strix Halo needs fixes in both.
  link: https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst

apu-firmware:
  kind: firmware
  group: firmware
  when: {gpu: 'gfx115', os: '!windows', platform: '!wsl', rocm: '>=7, <7.2', kernel: '!>=6.19', rocm_released: '>=7.1.1'}
  absent: 'linux-firmware\W{1,12}2026|MES.{0,40}0x0*8[04-9a-f]\b'
  text: Update `linux-firmware` to 20260110 or later; 20251125 shipped faulty MES firmware for this APU.
  verify: '`amd-smi firmware` then shows an MES other than 0x83.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/5824

apu-shared-memory:
  kind: boot-setting
  when: *ryzen-ai
  absent: 'pages_limit|amd-ttm|\b\d{5}M of VRAM|\b(64|96) ?Gi?B? (of )?(vram|dedicated)'
  text: >-
    Raise the GPU's share of memory, which is half by default: `pipx install amd-debug-tools`, `amd-ttm --set <GB>`,
    then reboot.
  verify: '`rocminfo` then shows a larger pool.'
  link: https://github.com/ROCm/legacy-rocm-build/blob/e4f4e50268fd4fbebe228c23033ab00a84317b55/docs/how-to/system-optimization/strixhalo.rst

# WSL

wsl-paired-driver:
  kind: paired-release
  group: wsl-driver
  when: {platform: wsl, driver_support: '!listed'}
  text: >-
    On Windows, install Adrenalin {driver_listed}, the driver that AMD pairs with ROCm {rocm} for WSL. Then run `wsl
    --shutdown`.
  link: '{driver_table_link}'

wsl-release:
  kind: paired-release
  group: wsl-driver
  when: {platform: wsl, driver_support: '!listed'}
  text: >-
    Install the ROCm release and Adrenalin driver that AMD's WSL guide names together. Only some releases are made for
    WSL.
  link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html

wsl-librocdxg:
  kind: install-package
  when: {platform: wsl, gpu: gfx115}
  absent: 'rocdxg'
  text: >-
    Ryzen APUs work under WSL only through librocdxg, with ROCm 7.1 or later. Install it, and set
    `HSA_ENABLE_DXG_DETECTION=1`.
  verify: '`rocminfo` then lists {gpu}.'
  link: https://github.com/ROCm/librocdxg

wsl-windows-11:
  kind: supported-system
  when: {platform: wsl, os: 'windows 10', rocm: '>=7'}
  text: Move to Windows 11, which ROCm 7 for WSL requires, or go back to ROCm 6.4.2.
  link: https://github.com/ROCm/librocdxg#wsl-compatibility-matrix

# Installing

clean-install:
  kind: reinstall
  when: {os: '!rhel|rocky|centos|fedora|sles|opensuse|alma|oracle|arch|windows'}
  text: >-
    Remove every release with `sudo amdgpu-install --uninstall --rocmrelease=all` and `sudo apt purge amdgpu-install`,
    then install one afresh.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/quick-start.html

pin-repository:
  kind: repository
  text: >-
    Pin AMD's repository:
    `printf 'Package: *\nPin: release o=repo.radeon.com\nPin-Priority: 600\n' | sudo tee /etc/apt/preferences.d/rocm-pin-600`.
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
  mentions: '_rocm_sdk|rocm-sdk |rocm python package|rocm\[\w|\+rocm[\d.]+(a|rc)20'
  text: >-
    In ROCm's Python packages the headers and CMake files come with `rocm[devel]`. Install it from the same index, and
    set `ROCM_PATH` and `CMAKE_PREFIX_PATH` to `$(rocm-sdk path --root)`.
  link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md

# Building

rebuild-for-gpu:
  kind: build-flags
  group: rebuild
  text: >-
    Rebuild in a clean folder with `-DGPU_TARGETS={gpu} -DAMDGPU_TARGETS={gpu} -DCMAKE_HIP_ARCHITECTURES={gpu}` (projects
    differ in which they read), or `--offload-arch={gpu}` for hipcc.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5213

# Running

bypass-miopen:
  kind: runtime-setting
  mentions: 'torch|comfy'
  tried: 'cudnn\.enabled ?= ?False|cudnn backend.{0,20}off'
  text: Bypass MIOpen with `torch.backends.cudnn.enabled = False`, at some cost in speed.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5191

compare-releases:
  kind: older-rocm
  regression: true
  when: {rocm: '>=6', os: '!windows', platform: '!wsl|container', framework: 'pytorch|comfyui'}
  absent: '\bkernel (version|update|upgrade)|(old|new|previous|earlier)\w* kernel'
  text: >-
    Run the same job in the `rocm/pytorch` image for {worked}, which worked. If it passes there, the fault is in ROCm's
    libraries and not in the driver.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5405

skip-kernel-search:
  kind: runtime-setting
  tried: 'MIOPEN_FIND_MODE ?= ?"?(2|FAST)'
  text: Set `MIOPEN_FIND_MODE=FAST`. MIOpen otherwise times its kernels for each new tensor shape, which can take minutes.
  link: https://github.com/ROCm/legacy-rocm-build/issues/4729

comfyui-plain-memory:
  kind: runtime-setting
  when: {framework: comfyui, gpu: 'gfx(110[012]|120)'}
  tried: 'disable-smart-memory'
  text: Start ComfyUI with `--disable-smart-memory`, so that it unloads each model in place of filling VRAM.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5051

reload-driver:
  kind: reboot
  text: Reboot, or stop the desktop and run `sudo modprobe -r amdgpu && sudo modprobe amdgpu`.
  verify: '`rocminfo` then lists the GPU.'
  link: https://github.com/ROCm/legacy-rocm-build/issues/3866

post-driver-log:
  kind: diagnose
  asks: dmesg
  when: {os: '!windows', platform: '!wsl'}
  text: Post the output of `sudo dmesg | grep -iE 'amdgpu|kfd'`, which says why the driver refused the GPU.
  link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/install-faq.html

name-the-kernel:
  kind: diagnose
  asks: debug_output
  absent: 'AMD_LOG_LEVEL|AMD_SERIALIZE_KERNEL=3 \w|ShaderName|__global__|\b_*kernel void\b'
  mentions: '(?&crashes)|\b(page)?fault|HIP error|HSA_STATUS_ERROR|\bhang|\babort'  # the log ends at the kernel only if the run does
  text: >-
    Run once with `AMD_SERIALIZE_KERNEL=3 AMD_LOG_LEVEL=3` and post the last 50 lines, which name the GPU kernel at
    fault.
  link: https://github.com/ROCm/legacy-rocm-build/issues/5848
