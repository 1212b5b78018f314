# What the bot may ask any reporter for. bot/analysis/packs.py explains the keys.
log:
  what: The full error output, as text
  order: 10
  major: [build, install, runtime]
  command: YOUR_COMMAND 2>&1 | tee error.log
  given: ['(?&elsewhere)', '(error|exception|fault|failed|fatal)\w*\s?[:!(]|\b(segmentation fault|segfault|core dumped|traceback|sig(segv|abrt|ill|bus))\b|["“`][^"”`]*\b(error|failed|not found|invalid|unable|cannot|no)\b[^"”`]*["”`]',
          '\berror (code )?-?\d|\b(hip|cuda)Error\w|\w_(STATUS|ERROR)_\w|\bCL_[A-Z]+_\w|\w(?-i:Error)\b|no such file|permission denied|undefined (symbol|reference)|command not found|^\s*#\d+ +0x|^\W*/\S+: \w|`[^`]*\S: [^`]{12,}`']
  field: '^error|log output|^logs?$'
  needless:
    - {reason: whoever writes this much has told what there is to see, prose: '(\S+\s+){130}'}
    - {reason: the title is the message, title: '\b(cannot|can.t|could not|unable to) (find|locate|open|load)\b|\b(not found|missing)\b|["“`].{12,}["”`]'}
    - reason: it describes what goes wrong, and no error is part of that
      prose: '(\S+\s+){8}'
      unless:
        title: &prints '(error|crash|\b(seg)?fault|exception|abort|dies)|\b(fail\w*|broke\w*|not|n.t|cannot|unable)( to)? (build|compile|install|run|start|load)|\b(build|compil|install|train|test|run|import)\w* (\w+ )?fail'
        prose: *prints
    - &quoted {reason: the message is quoted, prose: '\b(fails? with|error|says|response|message)\W{0,3}(`[^`]{12}|"[^"]{12}|: \S+ \S+ \S+ \S)'}
    - {reason: it says that nothing is printed, title: &silent '\b(no|without|n.t show)( any)? (\w+ or )?(errors?|messages?)\b|\bsilently'}
    - {reason: the same, prose: *silent}
    - {reason: nothing prints an error, title: '\b(hang(s|ing)?|stuck|freez\w+|forever|boot)\b'}
dmesg:
  what: The kernel's messages from the time of the failure (after a restart, add `-b -1`)
  order: 20
  major: [hang]
  command: sudo journalctl -k | tail -n 100
  linux: true
  given: ['(?&elsewhere)', '\bdmesg\b|journalctl|netconsole|amdgpu[ :]+[0-9a-f]{4}:|\bamdgpu: |\[drm|\bkernel: |^\[ *\d+\.\d{6}\]']
os:
  what: Your operating system and its version
  order: 80
  major: []
  minor: [install, build, detection]
  command: grep PRETTY_NAME /etc/os-release
  windows: cmd /c ver
  macos: sw_vers
  fact: os
  field: 'operating system|platform|^os\b'
  given: ['\b(ubuntu|debian|fedora|rhel|centos|suse|sles|arch ?linux|manjaro|gentoo|nixos|mint|windows|wsl2?|mac(os|book)?|manylinux|jammy|noble|focal)\b|\b[a-z]:\\|\bos( is|( version)?:) \w|\bwin ?1[01]\b|\b[12]\d\.04\b']
gpu:
  what: Your GPU
  major: []
  command: lspci -nn | grep -iE 'vga|display|accel'
  windows: Get-CimInstance Win32_VideoController | Select-Object Name
  macos: system_profiler SPDisplaysDataType
compiler:
  what: Your compiler and its version
  order: 90
  major: []
  command: c++ --version
  windows: cl
  fact: compiler
  field: 'compiler'
  given: ['\b(gcc|g\+\+|clang|msvc|llvm|visual studio)\W{0,3}(version )?\d']
build_command:
  what: The commands that you built with
  order: 60
  major: []
  minor: [build]
  command: history | grep -E 'cmake|make|ninja|pip|build'
  windows: Get-History
  fact: build_command
  field: 'build script|steps to reproduce|to reproduce'
  needless: [{reason: the program compiles its own kernels as it runs, output: 'clBuildProgram|CL_BUILD_PROGRAM'}]
  given: ['\b(cmake|ninja|make|bazel|hipcc|spack|emerge|makepkg|cargo|meson)\s+(-|\.|build|install|\S+\.(cpp|hip))|setup\.py|pip3? install|\w\.sh\b|\s-D\w+=|`(c?make|ninja)`']
kernel:
  what: Your kernel version
  order: 60
  major: []
  minor: [hang]
  command: uname -r
  linux: true
  fact: kernel
  given: ['\b(kernel|linux)\W{0,3}(version )?v?\d\.\d|\b\d\.\d+\.\d+-\d+']
framework:
  what: Your framework and its version
  order: 90
  major: []
  command: pip list | grep -iE 'torch|tensorflow|jax|onnx|cupy|vllm'
  windows: pip list
  fact: framework
reproducer:
  what: The exact command or the smallest script that shows it, so that someone else can run it
  order: 70
  major: [behaviour]
  minor: [runtime, hang]
  field: 'repro'
  needless:
    - {reason: nothing was run, title: '\b(boot|suspend|resume|idle|install\w*|import\w*)\b'}
    - *quoted
    - {reason: a long story tells the steps, prose: '(\S+\s+){130}'}
    - {reason: the error is the lead to follow, failure: '.'}
    - {reason: the title is the message, title: '\b(not found|missing)\b'}
  given:
    - '(?&elsewhere)'
    - '^\s*(import \w|#include|from [\w.]+ import|def \w|__global__|int main|\$ |\S+@\S+[$#] )'
    - |
      # A command, at the start of a line, after a prompt or in a code span.
      (^\s*(\d+\W+|[-*] )?|[`$#>%] ?|\b(run|running|ran|execute|type) )(sudo |time |\w+=\S+ )*
      (\./\S*\w|(python3?|pip3?|uv|docker|podman|git|cmake|make|ninja|bash|wget|curl|apt|apt-get|dnf|yum|conda|ollama|vllm
      |llama-\w+|\w*cc|g\+\+|\w*clang\S*|\w+-install|\w+info|\w+-smi)\b( +[-\w./]|`|$))
    - '\b(reproducer|repro|minimal (example|test)|test case|script|code|example|sample)\b.{0,60}(https?://|attached|below)'
    - '\brepro(duce|duction)?\b.{0,3}:|^\s*2[.)] |`[^`]*(\w\([^`]*\)| -\w)[^`]*`'
    - '\s--?[a-z][\w-]*[ =]\S+.*\s--?[a-z]'  # any program, with its options
    - '\bpython3? -m \w+\.\w|^\s*(command|entrypoint|args): |^\s*ExecStart='  # a module, or a service's definition
    - '\btests?/\S+\.\w'  # a test of the project's own
# For steps that ask for one particular output. Each tells by its own `tried` or `absent` that it is there.
debug_output:
  what: The output of a run with debug logging switched on
  major: []
