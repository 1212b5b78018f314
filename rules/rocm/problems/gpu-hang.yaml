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
  - use: needless-override
  - use: apu-remove-dkms
  - use: apu-oem-kernel
  - use: apu-fixed-kernel
  - kind: firmware
    when: {gpu: 'gfx(110[012]|120)', os: '!windows', platform: '!wsl'}
    mentions: '\bMES\S* (failed|might|hang)|queue from MES'
    absent: '(?&bisected)'
    text: >-
      Check the version of MES, the GPU's scheduler, with `amd-smi firmware`. It has had fixes for this hang, so update
      `linux-firmware` (or `amdgpu-dkms`, if you use that) and reboot. Installing the earlier package undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5519
    example: 'RX 9070 XT: MES failed to respond'
  - use: therock-build
  - use: newer-release
    group: build
  - kind: diagnose
    when: {os: '!windows', platform: '!wsl'}
    absent: 'amd-smi firmware|amdgpu_firmware_info|feature version'
    asks: debug_output
    text: >-
      Post the output of `sudo sh -c 'cat /sys/kernel/debug/dri/*/amdgpu_firmware_info'`, since such hangs often depend
      on the firmware.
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
