# The kinds of fact that are read for every project. bot/analysis/facts/model.py explains the keys.
os: {name: OS, reader: os, footer: 20}
platform: {name: Platform, reader: platform, footer: 30}
compiler: {name: Compiler, reader: compiler, footer: 40}
build_type: {name: Build type, reader: build-type, footer: 50}
framework: {name: Framework, reader: framework, footer: 60}
build_command: {name: Build, reader: build-command}
kernel: {name: Kernel, reader: kernel}
card: {name: Card, reader: card, label: ''}
gpu_kind: {name: Kind of GPU, reader: gpu-kind}

glibc:
  name: glibc
  shown: glibc *
  printed: ['(?:-with-glibc|libc version ?: glibc-|^ldd \(.{1,60}\) )(2\.\d+)']
  match: '\bglibc(?: version)?[ :]{1,2}(2\.\d+)'

arch:
  name: Architecture
  label: ''
  fields: [Architecture]
  values:
    x86_64:
      answer: 'x64|x86.64|amd64'
      printed: '(\(|architecture: |uname_m: | for |\d-)x86_64\b|64 bit \(amd64\)'
      mentioned: 'x86.64|win_amd64'
    aarch64:
      answer: 'arm64|aarch64'
      printed: '(\(|architecture: |uname_m: | for |\d-)(aarch64|arm64)\b'
      mentioned: 'aarch64|\barm64|\bjetson'

# The hardware that the work runs on. A vendor's pack adds its own value.
backend:
  name: Back end
  label: ''
  fields: [GPU, GPUs, GGML backends, Backend, Execution Provider, Device, Accelerator]
  fallback: cpu
  values:
    apple:
      answer: 'apple|metal|coreml|\bmps\b'
      printed: 'ggml_metal_\w*init|\bapple m\d\b|library=metal|\bdevice: mps\b'
      match: '\bapple (silicon|m\d)\b|\bm[1-5] (pro|max|ultra|mac)|\bmacbook|\bmac (mini|studio)'
      mentioned: '\bmac ?os|apple-darwin|ggml.metal|\bcoreml'
    intel:
      answer: 'intel|sycl|openvino|\bxpu\b'
      printed: 'level_zero:gpu|device sycl\d|detected platform [xh]pu|\+xpu\b|\+gaudi|library=oneapi'
      match: '\bintel(\(r\))? (arc|iris|gaudi|data center gpu|i?gpu)\b|\barc(\(tm\))? [ab]\d{3}|\[sycl\]'
      mentioned: 'ggml.sycl|\bopenvino\b'
    other:
      answer: '\b(cann|musa|qnn|snpe|nnapi|rockchip|tpu)\b'
      printed: 'detected platform (tpu|neuron|npu)|ggml.cann|libneuronxla|torch_npu'
      match: '\b(on|aws|google|huawei) (tpus?|neuron|inferentia|trainium|ascend)\b|\bascend ?[39]10|\badreno\b'
    cpu:
      answer: '^\W*(default cpu|cpu|none|no gpu)\W*$'
      printed: 'detected platform cpu'
      mentioned: |
        \bcpu.only\b|\b(have|has|with) no (dedicated )?gpu\b|\bwithout (an? |any )?gpu\b
        |vllm.cpu|target_device=cpu|raspberry ?pi

# The one program that failed. Packs add theirs: `printed` is its command, its frames in a traceback and the lines that
# only it writes, and `mentioned` its name. Declare a program before one that it runs.
project: {name: Project}  # whose tracker this is: the repository's name, in lower case and without its owner
program: {name: Program, single: true, label: ''}
