format: 3
id: hsa-cpu-spin
title: The runtime keeps a CPU core busy while idle
area: runtime
finding: a thread of the ROCm runtime polls without sleeping
uncertain: true
signatures:
  - match: 'AsyncEventsLoop'
    needs: '(?&title)(\bcpu\b|\bcore\b|spin)'
    absent: 'SIGSEGV|SIGABRT|Segmentation fault|core dumped|(?&title)(\bhang|stuck|(dead|live)lock|freez)'
    hedged: true
  - match: '(?&title)(busy.?(spin|wait|loop)|\bspin(s|ning)\b.{0,30}(cpu|core)|(cpu|core).{0,30}\bspin(s|ning)\b|(high|100 ?%) cpu|(cpu|core).{0,20}100 ?%)'
    unless: 'compil|build|\bhang|stuck|(dead|live)lock|freez|gpu (core|usage|util|load)|core clock'
    needs: '\bidle\b|(not|n.t) (performing|doing) any'
    when: {rocm: '>=7'}
    hedged: true
steps:
  - kind: newer-rocm
    when: {os: '!windows'}
    text: Try a nightly build, in which reporters say that the runtime's `AsyncEventsLoop` backs off when idle.
    verify: '`top -H` then shows no busy thread.'
    link: https://github.com/ROCm/TheRock/issues/7051
labels: [runtime]
ask: [rocm]
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/6371
  - https://github.com/ROCm/TheRock/issues/4825
  - https://github.com/ROCm/legacy-rocm-build/issues/6634
  - https://github.com/ROCm/rocm-cli/issues/325
  - https://github.com/ROCm/librocdxg/issues/60
examples:
  match:
    - |
      One CPU core stays at 100% after the job is done. The busy thread:
      #0  0x0000722024312af5 in rocr::core::Runtime::AsyncEventsLoop(void*) () from libhsa-runtime64.so.1
  no_match:
    - |
      My program aborts.
      #4  0x00007fffb5cd59eb in rocr::core::Runtime::AsyncEventsLoop(void*) ()
    - |
      GPU core clock stays at 100% while idle on ROCm 7.1.0
    - |
      Two ranks are stuck at 100% CPU on ROCm 7.1.0 and the GPUs are idle
