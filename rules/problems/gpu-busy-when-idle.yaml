format: 1
id: gpu-busy-when-idle
title: GPU stays at 100% and high power while idle
area: runtime
finding: the GPU's scheduler stays busy while a process holds idle queues
signatures:
  - match: '(100 ?%|full (utili[sz]ation|load)|max(imum)? (clocks?|utili[sz]ation)).{0,100}\b((when|while|at|during|even if|although|despite)( (it|it.s|is|being|the|model|server|process|completely|sitting))* (idle|idling|doing nothing|sleeping)|idle (state|until)|no (work|kernel|request|inference)s? )|100 ?% idle'
    unless: '\bcpu\b|\bcores?\b|threads?\b|stuck at idle|\bfan\b'
    absent: 'AsyncEventsLoop|deadlock|never (returns|finishes)'
    amd: true
    hedged: true
  - match: '\b(idle|idling|sleeping|waiting)\b.{0,70}\b(keeps?|holds?|pins?|pegs?|stays?|remains?|sits?|shows?|reports?|reads?)\b.{0,40}(100 ?%|full (utili[sz]ation|load))'
    unless: '\bcpu\b|\bcores?\b|threads?\b|stuck at idle|\bfan\b'
    absent: 'AsyncEventsLoop|deadlock|never (returns|finishes)'
    amd: true
    hedged: true
  - match: '(usage|utili[sz]ation|load|gpu|pegs?|pins?)\b.{0,30}100 ?%'
    unless: '\bcpu\b|\bcores?\b'
    needs: 'GPU_MAX_HW_QUEUES|(new|second|more than one) hardware queue|hip streams?\b'
    absent: '\bhangs?\b|deadlock|AsyncEventsLoop'
    amd: true
    hedged: true
advice:
  - mentions: 'GPU_MAX_HW_QUEUES'
    text: >-
      `GPU_MAX_HW_QUEUES=1` does not help every program, nor several processes at once. AMD's fix is in newer MES
      firmware (0x8b for RDNA4), so update `linux-firmware` or the amdgpu driver package.
  - text: >-
      Set `GPU_MAX_HW_QUEUES=1`, which is confirmed for llama.cpp but does not help every program. AMD's fix is in newer MES
      firmware (0x8b for RDNA4), so also update `linux-firmware` or the amdgpu driver package.
labels: [runtime]
ask: [gpu, kernel]
sources:
  - https://github.com/ROCm/ROCm/issues/5107
  - https://github.com/ROCm/ROCm/issues/6298
  - https://github.com/ROCm/ROCm/issues/2777
examples:
  match:
    - With a model loaded, my RX 7900 XT shows 100% use while idle.
  no_match:
    - With ROCm one CPU core is at 100% while idle.
    - My RX 7900 XT is at 100% while it generates.
