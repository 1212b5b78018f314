format: 3
id: amdgpu-dkms-build-failed
title: amdgpu-dkms does not build on this kernel
area: install
finding: the amdgpu DKMS driver does not build against this kernel
signatures:
  - match: 'Bad return status for module build on kernel'
    needs: '/var/lib/dkms/amdgpu|(amdgpu|rock)-dkms|Loading new amdgpu|amdgpu-install|Building module.{0,40}amdgpu'
    absent: 'Consult /var/lib/dkms/(nvidia|virtualbox|zfs|v4l2|evdi|rtl|broadcom|bcmwl)'
  - match: 'Consult /var/lib/dkms/amdgpu/\S+/make\.log'
  - match: 'amdgpu dkms failed for running kernel'  # also printed where nothing was built for that kernel
    hedged: true
  - match: 'ERROR \(dkms apport\): kernel package \S+ is not supported'  # printed only after a failed build
    needs: 'amdgpu|rock-dkms|rocm-dkms'
    hedged: true
  - match: 'dma_resv->seq is missing'
  - match: '(/tmp/amd\.\w+|/var/lib/dkms/amdgpu)/\S+:\d+:\d+: (fatal )?error: '
  - match: '(amdgpu|rock)-dkms package post-installation script subprocess returned error exit status (10|[67])\b'
  - match: 'error processing package (amdgpu|rock)-dkms \(--configure\)'
    absent: 'amdgpu-dkms depends on|amdgpu-dkms-firmware.{0,40}not (installed|configured)'
    hedged: true
  # The compatibility layer exists only in the out-of-tree driver.
  - match: '\b(include/kcl|amd/amdkcl)/\S+:\d+:\d+: (fatal )?error: '
  - match: '^ ?amdgpu-dkms\s*$'
    needs: 'Errors were encountered while processing'
    absent: 'amdgpu-dkms depends on|amdgpu-dkms-firmware|trying to overwrite|--(remove|purge)|pre-removal'
    hedged: true
outranks: [amdgpu-not-loaded]
steps:
  - kind: no-dkms
    group: dkms
    when: {platform: 'wsl|container'}
    text: WSL and containers use their host's driver, so no module is needed there. Install with `--no-dkms`.
    link: https://rocm.docs.amd.com/projects/radeon-ryzen/en/latest/docs/install/installrad/wsl/howto_wsl.html
    example: Under WSL2
  - use: listed-kernel
  - kind: kernel
    group: kernel
    when: {kernel_support: '!listed', platform: '!wsl|container'}
    text: >-
      Check `uname -r` against the kernels that AMD lists for this driver, which builds against no others. Boot one of
      those; to undo that, choose yours in the boot menu.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/reference/system-requirements.html
  - kind: no-dkms
    group: dkms
    when: {gpu_kind: '!datacenter', platform: '!wsl|container'}
    text: >-
      The kernel's own driver also serves. If `dkms status` shows amdgpu as `added` only, run `sudo apt purge
      amdgpu-dkms` and install with `--no-dkms`. Installing the package again undoes that.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5108
  - kind: diagnose
    when: {platform: '!wsl|container'}
    absent: 'make\.log( for|\])|: (fatal )?error: '
    asks: debug_output
    text: Attach `/var/lib/dkms/amdgpu/*/build/make.log`, which has the compiler's error.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3701
labels: [install]
ask: [kernel, rocm, os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/4619
  - https://github.com/ROCm/legacy-rocm-build/issues/5624
  - https://github.com/ROCm/legacy-rocm-build/issues/3379
  - https://github.com/ROCm/legacy-rocm-build/issues/6193
examples:
  match:
    - |
      Error! Bad return status for module build on kernel: 6.14.0-24-generic (x86_64)
      Consult /var/lib/dkms/amdgpu/6.12.12-2164967.24.04/build/make.log for more information.
    - 'WARNING: amdgpu dkms failed for running kernel'
    - '././include/kcl/kcl_preempt.h:57:29: error: static declaration of ''migrate_disable'' follows non-static declaration'
    - |
      Errors were encountered while processing:
       amdgpu-dkms
  no_match:
    - |
      Error! Bad return status for module build on kernel: 6.8.0-44-generic (x86_64)
      Consult /var/lib/dkms/virtualbox/7.0.16/build/make.log for more information.
    - sudo amdgpu-install --usecase=rocm --no-dkms
