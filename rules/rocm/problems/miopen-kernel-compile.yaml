format: 3
id: miopen-kernel-compile
title: MIOpen fails to compile a kernel at run time
area: runtime
finding: MIOpen could not compile one of its kernels at run time
signatures:
  - match: 'MIOpen(\(\w+\))?: Error \[(Compile|BuildHip|BuildOcl|BuildAsm|SetIsaName|Do)\]|Code object build failed\. Source:'
  - match: 'HIPRTC_ERROR_COMPILATION'
    needs: 'MIOpen(\(\w+\))?:? (Error|Warning)|miopenStatus'
  - match: 'comgr-[\w-]+[/\\].*fatal error: .\w+. file not found'
    needs: 'MIOpen(\(\w+\))?:? (Error|Warning)|miopenStatus|miopen\w*\.(cpp|hpp|cl)'
outranks: [libstdcxx-headers-missing, rocm-headers-not-found, miopen-no-algorithm, miopen-slow-first-run]
steps:
  - kind: install-package
    when: {os: '!windows'}
    mentions: '.(limits|type_traits|utility|cstdint|cmath|array). file not found'
    text: >-
      Install the C++ headers of the newest GCC on the machine (`libstdc++-<N>-dev` on Ubuntu), also inside a container.
    link: https://github.com/ROCm/legacy-rocm-build/issues/1889
    example: '''limits'' file not found'
  - use: override-rdna2
  - use: therock-build
  - use: bypass-miopen
labels: [runtime]
ask: [log, gpu, rocm, os]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/2054
  - https://github.com/ROCm/legacy-rocm-build/issues/6314
  - https://github.com/ROCm/TheRock/issues/842
  - https://github.com/ROCm/TheRock/issues/710
examples:
  match:
    - "MIOpen(HIP): Error [Compile] 'hiprtcCompileProgram(prog.get(), c_options.size(), c_options.data())' naive_conv.cpp: HIPRTC_ERROR_COMPILATION (6)"
    - 'MIOpen Error: /MIOpen/src/hipoc/hipoc_program.cpp:299: Code object build failed. Source: MIOpenBatchNormFwdTrainSpatial.cl'
  no_match:
    - 'cupy_backends.cuda.libs.nvrtc.NVRTCError: HIPRTC_ERROR_COMPILATION (6)'
