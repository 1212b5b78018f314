format: 3
id: noinline-macro-clash
title: HIP's __noinline__ macro breaks libstdc++ or Boost
area: build
finding: HIP's `__noinline__` macro collides with an attribute of the same name
signatures:
  - match: 'use of undeclared identifier \W{1,3}noinline\W'
    absent: 'crt/host_defines\.h|\bnvcc\b|/cuda[\d.-]*/include|cuda-gpu-arch=sm_'  # CUDA's copy of the macro
  - match: 'amd_detail/host_defines\.h.{0,40}(expanded from|in expansion of|definition of) macro \W{1,3}__noinline__'
  - match: '\[\[(__gnu__|gnu)::__noinline__\]\]'
    needs: 'expected (identifier|unqualified-id)'
    pack: rocm
steps:
  - kind: own-code
    text: Move HIP's includes below the standard and Boost ones, or put `#undef __noinline__` after them.
    link: https://github.com/boostorg/config/issues/392
labels: [build]
ask: [rocm, compiler]
sources:
  - https://github.com/ROCm/hip/issues/2677
  - https://github.com/ROCm/hip/issues/2678
  - https://github.com/ROCm/rocm-systems/issues/9897
examples:
  match:
    - |
      shared_ptr_base.h:196:22: error: use of undeclared identifier 'noinline'; did you mean 'inline'?
      /opt/rocm/hip/include/hip/amd_detail/host_defines.h:50:37: note: expanded from macro '__noinline__'
    - |
      /usr/include/c++/12.1.0/bits/shared_ptr_base.h:196:22: error: use of undeclared identifier 'noinline'; did you mean 'inline'?
            __attribute__((__noinline__))
  no_match:
    - |
      shared_ptr_base.h:196:22: error: use of undeclared identifier 'noinline'; did you mean 'inline'?
      /usr/local/cuda/include/crt/host_defines.h:83:24: note: expanded from macro '__noinline__'
