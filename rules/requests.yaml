# What the bot may ask a reporter for, and when.

# By kind of failure (intents.yaml), most useful first. A known problem's `ask` replaces the list. Either way a request
# needs a missing topic that is major for the kind; the others only go along with it.
needs:
  build: {major: [log, rocm], minor: [build_command, os]}
  install: {major: [log, os], minor: [rocm]}
  hang: {major: [dmesg, gpu, rocm], minor: [kernel]}
  detection: {major: [devices, gpu, rocm], minor: [os]}
  runtime: {major: [log, gpu, rocm], minor: [reproducer, os]}
  behaviour: {major: [gpu, rocm], minor: [reproducer]}

# A screenshot, a file or a link to a log may hold anything, so a report with one is asked for nothing.
elsewhere: &elsewhere '!\[|<img |user-attachments|user-images\.|googleusercontent|/files/\d+/|/assets/\d|gist\.github|pastebin|\b\w*paste\.\w+/|imgur\.com|drive\.google|/actions/runs/|https?://\S*(/(jobs?|tasks?|builds?)/\d|\.(png|jpe?g|gif|mp4)\b)|\.(log|txt|zip|gz)\)'

# The report is about AMD's stack if one of these fits. A processor "with Radeon Graphics" in a system summary is not enough.
amd:
  - title: &amd_stack '(\b|lib|_)rocm|amdgpu|\b(amd)?kfd|\bhip(\b|cc|blas|error|malloc|rtc|launch)|\bgfx\d{3}|\bhsa[_ -]|miopen|roc(blas|fft|clr)|\brccl|therock|migraphx|amdocl|repo\.radeon'
  - headings: *amd_stack
  - prose: *amd_stack
  - output: *amd_stack
  - title: &amd_card '\b(radeon (rx|pro|vii)|instinct|amd (gpu|card)|mi[1-4]\d\d|rx ?\d{3,4}|\d{4} ?xtx?\b|vega ?(56|64|fe|frontier))'
  - opening: *amd_card

# Reports whose authors need no prompting. The rules are written as in intents.yaml.
never:
  - reason: the cause or a way round it is known
    prose: '\broot.?cause|\b(the|a|my|our|as a|temporary|current|proposed|suggested|possible|simple) (fix|solution|workaround)( (is|was|would)\b|[:,])|\bworkaround:|\b(fix(es|ed)|solve[sd]|resolve[sd]) (it|this|that|the (issue|problem|error|build))\b|\b(fixed|solved|worked around) by\b|\bwork(s|ed) for me\b|\b(this|it|issue|problem|error) (is|was|(looks|seems) to be) (caused by|because|introduced)|\b(nvm|never ?mind|please ignore)\b'
    unless: {prose: '(\b(not|nothing|none|neither|how|to|would|could|help)|n.t) (\w+ ){0,4}(fix|solve|resolve|work)\w* (it|this|that|the|for me)\b'}
  - reason: the cause or a way round it has a section
    headings: '^\W*((root )?cause|(proposed |suggested |possible )?(fix|solution|workaround))'
  - reason: the title has the cause, or says that it is solved
    title: '^\W*(solved|resolved|fixed)\b|\b(work ?around|solution|because)\b|\bdue to\b'
  - reason: it speaks of work on the project
    prose: '\b(PRs?|pull requests?):? ?\[?#?\d|/pull/\d|\b(submodule|compiler) bump|\bfollow.?up (to|from|on|investigation)|\btests? (\w+ ){0,3}(excluded|disabled|skipped|filtered)|\b(exclud|disabl|skipp)(ed|ing) (\w+ ){0,2}tests?\b|\b(we|this) (really )?(should|needs? to)\b|\bquick hack|\bour (ci|builds?|tests?|generated)\b|\bTODO\b'
  - reason: it points at the faulty source line, or lists a test run's results
    prose: '/blob/\S+#L\d|\b(failed|failing) tests:|\b[ae]ffected (archs?|tests|jobs)\b'
  - reason: the fault is in a package server or a checkout, whatever the machine
    title: '\b(manifest|repo sync|pgp|gpg|repo(sitory)? (is )?(broken|down))\b'
    failure: '.'
  - reason: it prescribes a change
    title: '\b(should|needs?|must)\b|^(\[[^\]]*\]:? ?)*(fix|add|remove|enable|disable|use)\s'
    unless: {title: '\b(help|i)\b'}
  - reason: a colleague's note, with a component's tag
    title: '^\[(roc[a-ln-z]|hip\w|mi(open|graphx)|rccl|llvm|amd-?smi|aotriton|math|pytorch|torch|windows|linux|gfx)[^\]]*\]'
    unless: &asks_for_help {headings: '^(problem description|describe the|.{0,6}bug)', prose: '(?-i:\bI\b)|\b(i.?m|i (am|have|get|got|use|try|tried|can\w*)|my|me|please|help|thanks?|hi|hello|anyone)\b|\?(\s|$)'}
  - reason: a colleague's note, which explains and asks nothing
    prose: ['(\S+\s+){35}', '`|\b(we|our|currently)\b']
    unless: *asks_for_help
  - reason: the report is in another thread
    prose: 'github\.com/\S+/(issues|discussions)/\d|\b(see|refer to|details in) (issue )?#\d'
    unless: {failure: '.'}

# A topic counts as given if its `fact` is known, its `field` of the form is filled in, or `given` matches anywhere.
# `amd` topics are asked only where the report is about that stack, `linux` ones never on Windows or WSL,
# and none where one of its `needless` rules fits.
topics:
  log:
    what: The full error output, as text
    command: YOUR_COMMAND 2>&1 | tee error.log
    given: [*elsewhere, '(error|exception|fault|failed|fatal)\w*\s?[:!(]|\b(segmentation fault|segfault|core dumped|traceback|sig(segv|abrt|ill|bus))\b|["“`][^"”`]*\b(error|failed|not found|invalid|unable|cannot|no)\b[^"”`]*["”`]',
            '\berror (code )?-?\d|\b(hip|cuda)Error\w|\w_(STATUS|ERROR)_\w|\bCL_[A-Z]+_\w|\w(?-i:Error)\b|no such file|permission denied|undefined (symbol|reference)|command not found|^\s*#\d+ +0x|^\W*/\S+: \w|`[^`]*\S: [^`]{12,}`']
    field: '^error|log output|^logs?$'
    needless:
      - {reason: whoever writes this much has told what there is to see, prose: '(\S+\s+){130}'}
      - {reason: the title is the message, title: '\b(cannot|can.t|could not|unable to) (find|locate|open|load)\b|\b(not found|missing)\b|["“`].{12,}["”`]'}
      - reason: it describes what goes wrong, and no error is part of that
        prose: '(\S+\s+){25}'
        unless:
          title: &prints '(error|crash|fault|exception|abort|dies)|\b(fail\w*|broke\w*|not|n.t|cannot|unable)( to)? (build|compile|install|run|start|load)|\b(build|compil|install|train|test|run|import)\w* (\w+ )?fail'
          prose: *prints
      - {reason: the message is quoted, prose: '\b(fails? with|error|says|response|message)\W{0,3}(`[^`]{12}|"[^"]{12}|: \S+ \S+ \S+ \S)'}
      - {reason: nothing prints an error, title: '\b(hang(s|ing)?|stuck|freez\w+|forever|boot)\b'}
  devices:
    what: The devices that ROCm sees
    command: rocminfo
    windows: hipInfo
    amd: true
    field: 'rocminfo'
    given: [*elsewhere, 'HSA Agents|ROCk module|hsa api call|Number of (platforms|devices)|clGetPlatformIDs|/dev/kfd|Marketing Name|gcnArchName|checkHipErrors']
    needless: [{reason: the report tells what it printed, prose: 'rocminfo|clinfo|hipinfo'}]
  dmesg:
    what: The kernel's messages from the time of the failure (after a restart, add `-b -1`)
    command: sudo journalctl -k | grep -iE 'amdgpu|kfd|drm'
    linux: true
    given: [*elsewhere, '\bdmesg\b|journalctl|netconsole|amdgpu[ :]+[0-9a-f]{4}:|\bamdgpu: |\[drm|\bkernel: |^\[ *\d+\.\d{6}\]']
  rocm:
    what: Your ROCm version
    command: cat /opt/rocm/.info/version || pip list | grep -iE 'rocm|torch'
    windows: hipconfig --version
    amd: true
    fact: rocm
    field: 'rocm version|library version'
    given: ['\b(rocm|hip)\W{0,3}(version|sdk|v)?\W{0,3}\d|\b(latest|nightly|main|develop|master)\b.{0,20}\b(rocm|branch|build|wheel|docker|container|image)|\brocm\b.{0,12}\b(latest|nightly)|therock|\bcommit\b',
            '\b(roc[mkrt]?|hip|hcc|amdgpu|adrenalin)[\w-]{0,24}\W{1,3}(\w+\W{1,3}){0,2}v?\d{1,2}\.\d|\b[1-7]\.\d{1,2}(\.\d)?\W{1,3}(release|version|rocm|of rocm)|\bversion\W{1,3}[1-7]\.\d{1,2}\.\d|AMD-APP\S* \(\d|rocm[_-]sdk|radeon\S* software\D{0,24}\d\d\.\d',
            '\b(for|to|from|with|running|using|installed|since|tried) v?[1-7]\.\d{1,2}(\.\d)?([ ,]|\.?$|\. )|, [1-7]\.\d, [1-7]\.\d\b']
  gpu:
    what: Your GPU
    command: lspci -nn | grep -iE 'vga|display|accel'
    windows: Get-CimInstance Win32_VideoController | Select-Object Name
    amd: true
    fact: gpu
    field: '^gpu'
    needless:
      - {reason: there is none, title: '\b(without|with no) (an? |any )?(amd )?gpu|\bcpu.only'}
      - {reason: the program never reached it, failure: 'ImportError|ModuleNotFound|SyntaxError|cannot open shared object|command not found'}
    given: ['\bgfx ?\d|\b(radeon|instinct|vega|navi|polaris|rdna|cdna|strix|firepro|fiji|fury|hawaii|tonga|kaveri|carrizo|(raven|bristol) ridge)|\b(rx|mi|r9|wx)[ -]?\d{2,4}|\b[sw]\d{4}\b|\b\d{4} ?(xtx?|gre)\b|\b[6-8]\d0m\b|\bryzen (ai|\d)|\ba(6|8|10|12)-\d{4}']
  os:
    what: Your operating system and its version
    command: grep PRETTY_NAME /etc/os-release
    fact: os
    field: 'operating system|platform|^os\b'
    given: ['\b(ubuntu|debian|fedora|rhel|centos|suse|sles|arch ?linux|manjaro|gentoo|nixos|mint|windows|wsl2?|mac(os|book)?|manylinux|jammy|noble|focal)\b|\b[a-z]:\\|\bos( is|( version)?:) \w|\bwin ?1[01]\b|\b[12]\d\.04\b']
  compiler:
    what: Your compiler and its version
    command: c++ --version; hipcc --version
    fact: compiler
    field: 'compiler'
    given: ['\b(gcc|g\+\+|clang|msvc|llvm|visual studio)\W{0,3}(version )?\d']
  build_command:
    what: The commands that you built with
    command: history | grep -E 'cmake|make|ninja|pip|build'
    windows: Get-History
    fact: build_command
    field: 'build script|steps to reproduce|to reproduce'
    needless: [{reason: the program compiles its own kernels as it runs, output: 'clBuildProgram|CL_BUILD_PROGRAM'}]
    given: ['\b(cmake|ninja|make|bazel|hipcc|spack|emerge|makepkg|cargo|meson)\s+(-|\.|build|install|\S+\.(cpp|hip))|setup\.py|pip3? install|\w\.sh\b|\s-D\w+=|`(c?make|ninja)`']
  kernel:
    what: Your kernel version
    command: uname -r
    linux: true
    fact: kernel
    given: ['\b(kernel|linux)\W{0,3}(version )?v?\d\.\d|\b\d\.\d+\.\d+-\d+']
  framework:
    what: Your framework and its version
    command: pip list | grep -iE 'torch|tensorflow|jax|onnx|cupy|vllm'
    windows: pip list
    fact: framework
  reproducer:
    what: The smallest program or list of steps that shows the problem
    field: 'reproduce'
    needless:
      - {reason: the story tells the steps, prose: '(\S+\s+){30}'}
      - {reason: the output shows what was run, failure: '.'}
    given: [*elsewhere, 'reproduc|^\s*(import |#include|from \w+ import|\$ |python3? |docker run)']

groups:
  versions: [rocm, gpu, os]
