format: 3
id: memory-access-fault
title: GPU memory access fault
area: runtime
finding: a GPU kernel touched memory that is not mapped
uncertain: true
signatures:
  - match: 'Memory access fault by GPU|Reason: Page not present or supervisor privilege'
  - match: 'HSA_STATUS_ERROR_MEMORY_(APERTURE_VIOLATION|FAULT)\b'
    unless: 'HSA_STATUS_ERROR_(ILLEGAL_INSTRUCTION|INVALID_MEMORY_POOL)|MEMORY_\w+ ?= ?\d'
  - match: '(HIP|ROCm) (error|failure|warning).{0,40}illegal memory access|hipErrorIllegalAddress'
  - match: 'an illegal memory access was encountered'
    absent: 'nvidia-smi|geforce|\brtx ?\d|\+cu1\d\d'
    pack: rocm
  - match: '\[gfxhub\d?\] (no-retry |retry )?page fault|VM_L2_PROTECTION_FAULT_STATUS|amdgpu.*GPU fault detected: 14[67]'
    needs: '(?&title)(page ?fault|memory access|PROTECTION_FAULT)'
  # The kernel also logs faults while a GPU hangs or fails to start, and those belong to no process.
  - match: '\[gfxhub\d?\] (no-retry |retry )?page fault|amdgpu.*GPU fault detected: 14[67]'
    unless: 'vmid:0 pasid:0'
    needs: 'torch|tensorflow|\bjax\b|comfy|llama|\bllms?\b|diffusion|blender|opencl|\bhip|\bhsa|python|rocm'
    hedged: true
  - match: '(?&title)(memory access faults?|(gpu|amdgpu) page ?faults?)'
    pack: rocm
    hedged: true
  - match: 'VMFaultHandler.{0,80}GPU memory access fault'
steps:
  - use: forgotten-override
  - use: needless-override
  - use: apu-remove-dkms
  - use: apu-oem-kernel
  - use: apu-firmware
  - use: apu-fixed-kernel
  - kind: own-code
    when: {gpu: '!gfx115'}
    mentions: '__global__|\b_*kernel void\b|hipLaunchKernelGGL'
    absent: 'rocgdb'
    text: >-
      Check your kernel's arguments first: a null or host pointer, or an index out of bounds. Built with `-g`, it stops
      at the faulting line under `rocgdb`.
    link: https://github.com/ROCm/legacy-rocm-build/issues/4562
    example: __global__ void add(float *a)
  - use: therock-build
  - use: comfyui-plain-memory
  - use: name-the-kernel
    when: {gpu: '!gfx115'}
labels: [runtime]
ask: [gpu, rocm, kernel, dmesg, reproducer]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5747
  - https://github.com/ROCm/legacy-rocm-build/issues/6146
  - https://github.com/ROCm/legacy-rocm-build/issues/5824
  - https://github.com/ROCm/legacy-rocm-build/issues/6157
  - https://github.com/ROCm/legacy-rocm-build/issues/4526
  - https://github.com/ROCm/legacy-rocm-build/issues/3644
  - https://github.com/ROCm/legacy-rocm-build/issues/5405
examples:
  match:
    - 'Memory access fault by GPU node-1 (Agent handle: 0x150e85c0) on address 0x7fdb980a6000. Reason: Page not present or supervisor privilege.'
    - 'Callback: Queue 0x7f0220400000 aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: The agent attempted to access memory beyond the largest legal address. code: 0x29'
    - 'RuntimeError: HIP error: an illegal memory access was encountered'
    - |
      amdgpu 0000:0b:00.0: amdgpu: [gfxhub] page fault (src_id:0 ring:24 vmid:8 pasid:32771)
      amdgpu 0000:0b:00.0: amdgpu:  Process python pid 4410 thread python pid 4410
    - 'static bool rocr::core::Runtime::VMFaultHandler(hsa_signal_value_t, void*): Assertion `false && "GPU memory access fault."'' failed.'
  no_match:
    - 'RuntimeError: CUDA error: an illegal memory access was encountered'
    - 'Memory critical error by agent node-0 (Agent handle: 0x5c1e2a40) on address 0x7f3c00000000. Reason: Memory in use.'
    - 'HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION = 41,'
