gpu: {name: GPU, reader: amd-gpu, backend: amd, footer: 10, label: '*', placeholder: gfx, unknown: gfxNNNN}
rocm: {name: ROCm, reader: rocm-release, backend: amd, footer: 70, label: ROCm *, releases: true}
driver: {name: Driver, reader: amd-driver, backend: amd}
gpu_targets: {name: GPU targets, reader: gfx-targets, backend: amd}
hsa_override: {name: HSA_OVERRIDE_GFX_VERSION, reader: hsa-override}
poses_as: {name: Posing as, reader: gfx-disguise}

backend:
  values:
    amd:
      facts: [gpu, rocm, gpu_targets, hsa_override]
      answer: '\b(amd|radeon|instinct|rocm|hip|migraphx)\b'
      printed: |
        \bhip ?error|no hip gpus|no rocm-capable|hsa_status_|by gpu node-\d|rocm error|found \d+ rocm devices|detected platform rocm|library=rocm\b
        |\bamdgpu[ :]+[0-9a-f]{4}:|/dev/kfd|rock module|/opt/rocm\S*/(bin|include|llvm)/
      match: '\b(my|an|have) amd (gpu|card)'
      implied: 'repo\.radeon\.com|amdgpu-(install|dkms)|\btherock'
      mentioned: '(?&amd-stack)|(?&amd-card)|\bvega\b|__hip_'
      unless: '(?&amd-look-alike)|(?&list-of-backends)'

program:
  values:
    therock:  # its build from source, not a program on its packages
      printed: '-DTHEROCK_\w+=|\btherock_\w+\.cmake|therock[\\/]+(build|rocm-libraries|rocm-systems|compiler|math-libs)[\\/].*(\berror|\.stamp)\b|fetch_sources\.py'
      implied: '\b(build|compil)\w* (of )?therock\b|\btherock (checkout|source tree|build (fail|stop|break))'
    hip:  # the reporter's own, on no framework
      supporting: true
      implied: '(^|[$>:] ?|with )hipcc (\S+ ){0,12}\S+\.(cpp|hip|cu|cc)\b|\b(plain|pure|bare|own|simple|minimal|standalone) hip (c\b|program|code|kernel|sample|test)'
