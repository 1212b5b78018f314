format: 3
id: gpu-hang
title: GPU hang, ring timeout or reset under compute
area: runtime
finding: the GPU stopped responding under compute load
uncertain: true
signatures:
  - match: 'HW Exception by GPU|reason ?: ?GPU Hang'
    unless: 'reason ?: ?ECC'
  - match: 'MES(\(\d\))? failed to respon(d|se)|failed to remove hardware queue from MES|MES might be in unrecoverable state'
    unless: 'WAIT_REG_MEM'
  - match: 'qcm fence wait loop timeout expired|cp might be in an unrecoverable state|amdgpu.*queue preemption (time ?out|failed)'
  # Games, compositors and video decoders cause these too, so a compute workload must be named.
  - match: '\bring (gfx|sdma|comp|page|kiq|mes_kiq)[\w.]* timeout|GPU reset begin|VRAM is lost due to GPU reset'
    needs: '(?&compute-workload)'
    absent: '(process|triggers?|probing).{0,30}(gst-plugin|vainfo|va-?api)|Process \S+\.exe pid|while (playing|gaming)'
  # A compute ring, on a machine that runs ROCm.
  - match: '\bring comp[\w.]* timeout'
    needs: 'rocm|\bhip\b'
    absent: 'gst-plugin|va-?api|Process \S+\.exe pid|while (playing|gaming)'
    hedged: true
  - match: '(?&title)(\b(gpu|system|machine|computer) (hang|crash|reset|freez|lock)|soft ?lock ?up)'
    unless: 'boot|install|suspend|build|compil'
    needs: '(?&compute-workload)'
    pack: rocm
    hedged: true
steps:
  - use: forgotten-override
  - use: wsl-older-gpu
  - use: gpu-before-vega
  - use: radeon-in-virtual-machine
  - use: gpu-listed-later
  - use: gpu-not-listed
    when: {gpu_kind: '!discrete'}
  - use: older-apu
  - use: apu-remove-dkms
  - use: apu-check-dkms
  - use: apu-oem-kernel
  - use: apu-fixed-kernel
  - use: apu-firmware
  - use: gpu-outside-tables
  - use: needless-override
  - use: hide-integrated-gpu
  - kind: firmware
    group: firmware
    when: {gpu: 'gfx(110[012]|120)', os: '!windows', platform: '!wsl'}
    mentions: '\bMES\S* (failed|might|hang)|queue from MES'
    absent: '(?&bisected)'
    text: >-
      The hang is in MES, the GPU's scheduler, whose firmware has had fixes for it. Update `linux-firmware` (or
      `amdgpu-dkms`, if you use that) and reboot.
    verify: '`amd-smi firmware` shows the MES version.'
    link: https://github.com/ROCm/legacy-rocm-build/issues/5519
  - use: stock-clocks
  - use: iommu-passthrough
    mentions: '(?&title)(?&several-gpus)'
  - use: skip-kernel-search
    when: {gpu: 'gfx1[012]'}
    mentions: '(?&title)\bvae'
  - use: vllm-radeon-image
  - use: wsl-paired-driver
  - use: compare-releases
  - use: newer-release
    group: build
    when: {gpu: '!gfx115'}
  - use: therock-build
    when: {gpu_kind: '!datacenter'}
  - use: matching-pytorch
  - use: pytorch-nightly
  - use: comfyui-plain-memory
  - use: compare-listed-system
    when: {gpu: '!gfx115'}  # there the kernel is the suspect, and a container keeps it
  - use: listed-kernel
  - kind: smaller-load
    mentions: 'comfy|stable.diffusion|a1111|sd\.next|\bsdxl\b|\bvae\b'
    absent: 'tiled|(high|full) vram'
    regression: false
    text: >-
      Leave VRAM free: lower the resolution or use tiled VAE decoding. A full card can hang in place of reporting that
      it is out of memory.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3580
  - kind: runtime-setting
    when: {gpu: 'gfx110[012]', os: '!windows', platform: '!wsl'}
    absent: 'power_dpm_force|perf.?level|power (profile|limit)|(high|full) vram'
    text: >-
      Hold the clocks steady with `sudo amd-smi set -l high`. Changing the power profile has ended or thinned such hangs
      on RDNA3.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5933
  - kind: diagnose
    asks: debug_output
    group: versions
    when: {gpu: 'gfx9(08|0a|4|5)'}
    absent: 'amd-smi firmware|amdgpu_firmware_info'
    text: Post the output of `amd-smi firmware`, and say whether it is always the same GPU that hangs.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5519
  - kind: diagnose
    asks: debug_output
    group: versions
    when: {gpu: 'gfx1[12]', os: '!windows', platform: '!wsl'}
    absent: 'amd-smi firmware|amdgpu_firmware_info|feature version'
    text: Post the output of `sudo sh -c 'cat /sys/kernel/debug/dri/*/amdgpu_firmware_info'`, since such hangs often depend on the firmware.
    link: https://github.com/ROCm/legacy-rocm-build/issues/6269
labels: [runtime]
ask: [dmesg, kernel, gpu, rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5590
  - https://github.com/ROCm/legacy-rocm-build/issues/4021
  - https://github.com/ROCm/legacy-rocm-build/issues/6271
  - https://github.com/ROCm/legacy-rocm-build/issues/6313
  - https://github.com/ROCm/legacy-rocm-build/issues/5195
  - https://github.com/ROCm/legacy-rocm-build/issues/4453
  - https://github.com/ROCm/TheRock/issues/5993
  - https://github.com/ROCm/TheRock/issues/1184
examples:
  match:
    - "GPU crashes during training\nPyTorch on an RX 7900 XTX."
    - 'HW Exception by GPU node-1 (Agent handle: 0x1b0fc990) reason :GPU Hang'
    - 'amdgpu 0000:c6:00.0: amdgpu: MES(1) failed to respond to msg=REMOVE_QUEUE'
    - |
      Half way through a PyTorch run:
      [drm:amdgpu_job_timedout [amdgpu]] *ERROR* ring sdma0 timeout, signaled seq=309, emitted seq=313
    - |
      With ROCm enabled:
      amdgpu 0000:0b:00.0: amdgpu: ring comp_1.1.0 timeout, signaled seq=441, emitted seq=443
  no_match:
    - 'amdgpu 0000:c1:00.0: amdgpu: MES failed to respond to msg=MISC (WAIT_REG_MEM)'
    - 'amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 uses VM inv eng 0 on hub 0'
    - |
      Playing a game on Wayland:
      amdgpu 0000:03:00.0: amdgpu: ring gfx_0.0.0 timeout, signaled seq=255, emitted seq=257
    - My computer freezes a few minutes into training on an RTX 3060.
    - PyTorch on ROCm returns NaN, but there is no GPU hang.
