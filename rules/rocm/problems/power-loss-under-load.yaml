format: 3
id: power-loss-under-load
title: The machine loses power under GPU load
area: runtime
finding: a machine that switches off under load usually has a power supply that cannot follow the card's peaks
uncertain: true
pack: rocm
when: {gpu_kind: discrete}
in_title: 'power (outage|loss|cut)|los(es|ing|t) power|\b(pc|computer|system|machine) (\w+ )?(shuts?|powers?|turns?|switch(es)?) ?(itself )?(down|off)'
mentions: '(?&compute-workload)'
absent: '\b(not|n.t) (\w+ ){0,3}(psu|power supply)'
posts: help
outranks: [pytorch-fails-on-radeon]
steps:
  - kind: hardware
    text: >-
      Check the supply against the wattage that AMD recommends for your card, and give each of the card's sockets a
      cable of its own.
    link: https://github.com/ROCm/legacy-rocm-build/issues/3074
sources:
  - https://github.com/AUTOMATIC1111/stable-diffusion-webui/issues/15226
examples:
  match:
    - "Computer shuts down while generating images\nRX 7900 XTX, ROCm 6.2.0. A few seconds into a ComfyUI job it fails: the machine is off, with nothing in the log."
  no_match:
    - "Server does not shut down\nRX 7900 XTX, ROCm 6.2.0. After a ComfyUI job the process stays."
