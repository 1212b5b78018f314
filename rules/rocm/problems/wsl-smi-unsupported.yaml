format: 3
id: wsl-smi-unsupported
title: rocm-smi and amd-smi do not work under WSL
area: runtime
finding: the SMI tools need the Linux amdgpu driver, which WSL does not use
signatures:
  - match: 'driver not initialized \(amdgpu not found in modules\)|Can.t initialize amdsmi - Error code: 34'
    when: {platform: wsl}
    needs: '(?&title)(smi\b|not initialized)'
    warning: true
steps:
  - kind: harmless
    text: >-
      This message is expected under WSL and affects nothing else; do not install `amdgpu-dkms` there. Check the GPU with
      `rocminfo`, and watch its load in Windows' Task Manager.
    link: https://github.com/ROCm/librocdxg
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5000
  - https://github.com/ROCm/legacy-rocm-build/issues/4403
  - https://github.com/ROCm/legacy-rocm-build/issues/3470
examples:
  match:
    - |
      I run rocm-smi in WSL2 on Ubuntu 24.04:
      ERROR:root:Driver not initialized (amdgpu not found in modules)
  no_match:
    - 'ERROR:root:Driver not initialized (amdgpu not found in modules)'
