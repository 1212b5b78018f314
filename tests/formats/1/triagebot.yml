format: 1
mode: live
labels:
  map:
    build: build issue
    needs-info: "status: waiting"
    "card:*": AMD Instinct *
    "os:linux": "platform: Linux"
    runtime: null
ci:
  retries: 1
  pipelines: [Linux CPU CI Pipeline, Linux ROCm CI Pipeline]
  groups: {rocm: [Linux ROCm CI Pipeline]}
