format: 3
id: xla-rocm-path
title: TensorFlow or JAX cannot find ROCm's bitcode files or linker
area: runtime
finding: the XLA compiler cannot find your ROCm install
signatures:
  - match: 'bitcode module (is required by this HLO module but was )?not found at'
    absent: 'cannot find ROCm device library'  # device-library-not-found
  - match: 'unable to find ld\.lld in PATH'
steps:
  - kind: paths
    group: cure
    evidence: 'ld\.lld'
    finding: the XLA compiler cannot find ROCm's linker
    text: >-
      Run `export LLVM_PATH=/opt/rocm/llvm` before starting Python, also inside a container, whose own value can be
      wrong.
    link: https://github.com/ROCm/legacy-rocm-build/issues/5998
  - kind: paths
    group: cure
    tried: 'ROCM_PATH='
    text: >-
      Run `export ROCM_PATH=/opt/rocm`, or wherever ROCm is, before starting Python. XLA looks for `amdgcn/bitcode`
      there.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3835
    example: "It fails\n```\nerror: bitcode module not found at ./opencl.bc\n```"
labels: [runtime]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/1796
  - https://github.com/ROCm/rocm-install-on-linux/issues/685
examples:
  match:
    - 'jax.errors.JaxRuntimeError: INTERNAL: unable to find ld.lld in PATH: No such file or directory'
    - 'gpu_backend_lib.cc:243] bitcode module is required by this HLO module but was not found at ./opencl.bc'
  no_match:
    - 'libdevice not found at ./libdevice.10.bc'
    - |
      error: cannot find ROCm device library; provide its path via '--rocm-path'
      bitcode module not found at ./opencl.bc
