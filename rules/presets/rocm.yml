# ROCm/ROCm: a label for each release and each card, and none for the kind of failure.
labels:
  map:
    build: null
    install: null
    runtime: null
    gpu:*: null
    rocm:*: ROCm *
    card:MI*: AMD Instinct MI*
    card:RX *: AMD Radeon RX *
    card:W*: AMD Radeon Pro W*
    card:Radeon *: AMD Radeon *
    os:windows: Windows
