format: 3
id: cupy-rocm-incompatible
title: CuPy does not support the installed ROCm release
area: build
finding: this CuPy does not support the installed ROCm release
signatures:
  - match: 'thrust/version\.h:\d+:\d+: fatal error: \W{0,3}cuda/version'
    needs: '\bcupy'
  - match: 'cupy(_backends|x)?/\S+: undefined symbol: \S*(hip|roc)\w+'
  - match: '\bcupy(_backends)?/\S+:\d+:\d+: (fatal )?error: '
    unless: 'No such file|file not found'
    pack: rocm
  - match: 'Failed (building wheel for|to build) \W?cupy|Building wheel for cupy.{0,40}(error|did not run successfully)|command .{0,30}failed.{0,60}cupy_backends/'
    absent: '(hip|roc)\w*\.h\W{0,3}(: No such file| file not found)'
    pack: rocm
    hedged: true
  - match: '/include/(rocprim|thrust|hipcub|hip)/\S+:\d+:\d+: error: '
    needs: '\bcupy(_backends)?/\S+\.(cu|cpp|h)\b'
    unless: 'No such file|file not found'
    hedged: true
outranks: [rocm-headers-not-found]
steps:
  - kind: runtime-setting
    group: cure
    mentions: 'KERNEL_EXPLORER|kernel_explorer'
    text: >-
      Only the kernel explorer tests use CuPy. Leave it out of the image and set `KERNEL_EXPLORER_TEST_USE_CUPY=0`, or
      move to a CuPy that supports this ROCm.
    link: https://github.com/microsoft/onnxruntime/pull/23535
    example: It fails in the kernel_explorer tests
  - kind: framework-build
    group: cure
    when: {program: '!therock'}
    mentions: 'cupy-rocm-\d|undefined symbol'
    finding: this CuPy wheel was built for another ROCm release
    text: >-
      A `cupy-rocm-X-Y` wheel fits only ROCm X.Y. In a new environment, build the newest CuPy: `CUPY_INSTALL_USE_HIP=1
      ROCM_HOME=/opt/rocm HCC_AMDGPU_TARGET={gpu|<gfx name>} pip install cupy`.
    link: https://github.com/cupy/cupy/issues/9098
    example: I installed cupy-rocm-5-0
  - kind: framework-build
    group: cure
    text: >-
      CuPy's support trails ROCm's releases; 6.3 and 6.4 came in spring 2025. Build the newest CuPy with
      `CUPY_INSTALL_USE_HIP=1`, `ROCM_HOME` and `HCC_AMDGPU_TARGET` set.
    link: https://github.com/cupy/cupy/pull/9022
labels: [build]
ask: [rocm]
sources:
  - https://github.com/ROCm/rocThrust/issues/502
  - https://github.com/cupy/cupy/issues/9101
examples:
  match:
    - |
      Collecting cupy
      /opt/rocm/include/thrust/version.h:34:10: fatal error: cuda/version: No such file or directory
    - 'ImportError: cupy_backends/cuda/api/runtime.cpython-38-x86_64-linux-gnu.so: undefined symbol: _Z22hipCreateSurfaceObjectPyPK15hipResourceDesc, version hip_4.2'
    - |
      /opt/rocm/include/rocprim/device/detail/device_merge_sort.hpp:112:5: error: no matching function for call to 'block_store'
      cupy/cuda/cupy_thrust.cu:211:13: note: in instantiation of function template specialization
  no_match:
    - |
      cupy-rocm-5-0    13.0.0
      torch            2.5.1+rocm6.2
    - I can't install cupy with CUDA 12.4 on my RTX 3060.
    - CuPy works well on ROCm 6.2 here.
    - |
      cupy install fails
      cupy_backends/cuda/api/runtime.cpp:812:10: fatal error: cuda_runtime.h: No such file or directory. CUDA 12.2, RTX 3060
    - 'Installed from source on ROCm 5.7. The cupy eigh test fails with a tolerance error.'
