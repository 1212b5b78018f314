# ROCm/TheRock: labels for architectures and platforms.
labels:
  map:
    build: build issue
    install: null
    runtime: null
    gpu:*: "*"
    rocm:*: null
    os:linux: "platform: Linux"
    os:windows: "platform: Windows"
  # On a pull request, `gfx*`, `test:*` and `ci:*` start more CI.
  pull_requests: ["problem:*"]
