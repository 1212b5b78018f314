# The stack and its libraries.
amd-stack: |
  rocm|amdgpu|therock|\b(amd)?kfd\b|\bhsa[_ -]|\bhip(\b|[a-z_]*(error|blas|cc|malloc|rtc|launch))|amd ?clang|\bamdgcn|amdocl
  |miopen|migraphx|\brccl|rocblas|\broc(fft|solver|sparse|prim|rand|thrust|clr)|composable.?kernel

amd-card: |
  radeon|instinct|amd (gpu|card|graphics|hardware)|\bgfx\d|\b[rc]dna ?\d\b|\bnavi ?\d|strix (halo|point)
  |\bmi[1-4]\d\d|\brx ?\d{3,4}|\d{4} ?xtx?\b|\b(w[67]\d|r97)00\b|\bvega ?(56|64|fe|frontier)

# A processor's name ends up in reports on anything, and ollama and `gcc -v` list their back ends on any machine.
amd-look-alike: '(with|w/) radeon[\w ]{0,20}? (graphics|gfx)|ryzen (\d )?(pro )?\d{4}|\brocm_v\d+|ollama.rocm|enable-offload-targets=\S*'

# A title that asks whether something can be used.
asks-about-support: 'support|compatib|\b(work|run|use)s?\b.*\?|\b(can|will|does|is)\b.{0,40}\b(work|run|use)\b|支持'

# A sentence anywhere that asks it of one card, and of nothing else.
asks-of-a-card: |
  (^|[.?!,] )(is|does|will|would|can) (\S+ ){0,2}(rocm( [\d.]+)? (\w+ly )?(support|work with|run on) (\S+ ){0,2}((?&amd-card))\w*( \w+){0,2}
  |((?&amd-card))\w*( \w+){0,3} (supported|(supported by|compatible with|work with|run) rocm( [\d.]+)?))( on \w+)? ?\?

names-a-gpu: '(?&amd-card)|\b([ai]?gpu|apu|card|ryzen|vega|polaris|[6-8]\d0m)'

# AMD's images that are built for MI300 and later alone.
instinct-image: 'rocm/(megatron-lm|pytorch-training|primus|jax-training|sgl-dev)\b|rocm/vllm\S*(mi3\d\d|instinct)'

# The reporter uses TheRock's builds, which cover more GPUs than AMD's tables.
uses-therock: 'therock|rocm\.nightlies|rocm[-_]sdk|rocm[\d.]+(a|rc)20\d{6}|\b7\.\d+\.0(a|rc)20\d{6}|gfx\d+X'

# The reporter knows that AMD does not list their GPU.
knows-unlisted: '(\bnot|n.t|\bno longer)( be)?( \w+ly)? (supported|listed)\b[^:]{0,20}\b(but|rocm|anymore)|(\bnot|n.t) officially|unofficial|any longer supported|no longer supported'

# The process died on a signal.
crashes: 'segmentation fault|segfault|SIGSEGV|core dumped|access violation'

# The report tells of trying other builds of its framework.
tried-other-builds: 'nightl|\.dev20\d{6}|(different|several|various|multiple|other) (\w+ )?(versions of (py)?torch|(py)?torch versions|images)|\btried (\S+ ){0,3}(rocm/\w|(py)?torch\W{1,2}\d)|other versions'

# It fails in a program of plain HIP too, so no framework is at fault.
without-framework: '\b(minimal|simple|plain|bare|basic|pure|standalone) (\w+ ){0,2}(hip|vector.?add\w*) (program|test|kernel|repro|sample)'

# A title about a profiler, a debugger or a monitor, which can fail on a sound driver.
about-a-tool: '(?&title)(rocprof|profil|rocgdb|debugger|\bsmi\b)'

# A title about more than one GPU.
several-gpus: '\bmulti.?(gpu|card)|\b(multiple|dual|two|both|second|2nd) (amd |radeon )?(gpus?|cards?)\b| [2-8] ?x? ?(gpus|cards)\b|\b(dual|[2-8] ?x) ?(amd|radeon|rx|gfx|[rw]?[679]\d{3})|\b[nr]ccl\b|tensor.parallel'

# A title about speed.
slowness: '\bslow|\b(poor|bad|low|lower|terrible|worse) (\w+ )?(perf|speed)|performance (of|drop|issue|regression|degrad)|takes? (too|very|so) long'

# Cards that maintainers have said are not supported under WSL.
gfx-not-in-wsl: 'gfx(80|90[06]|101|103[0124]|1102)'

# The program reaches the GPU without ROCm.
other-gpu-api: '(?&title)vulkan|ggml_vulkan|backends?\W+vulkan|DGGML_VULKAN|clblast|directml'

# Work for the GPU other than drawing.
compute-workload: |
  torch|tensorflow|\bjax\b|comfy|llama|\bllms?\b|diffusion|\bsd(xl)?\b|blender|opencl|clinfo|rocblas|gemm
  |offload|training|inference|generat(e|ing|ion)|fine.?tun|a1111|kohya|whisper|darktable|davinci|hashcat
  |boinc|folding|\bhip (kernel|program|app)|mining|compute (job|load|work|task|kernel)
