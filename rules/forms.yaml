# Headings of issue forms. They are recognised without their `###` too, and with small slips in spelling.
version: 1

# Fields whose answer is a fact, by the kind of fact.
answers:
  rocm: [ROCm Version, ROCm Versions, ROCm Release, ROCm, Execution Provider Library Version]
  gpu: [GPU, GPUs, GPU Model, GPU Type, GPU model and memory, Graphics Card, Other]
  os: [What operating system are you seeing the problem on, Operating System, Operating Systems, OS, OS Version, Platform, Target platform, OS Platform and Distribution, Distribution]
  compiler: [GCC / Compiler Version, Compiler, Compiler Version, GCC Version, Visual Studio Version]
  build_command: [Build script, Build command]

# A line of prose with all three disowns an answer: the drop-down lacked the true one.
disowned:
  untrue: |
    placeholder|stand.?in\b|dummy|disregard|\bignore|random|arbitrar|closest|nearest|\b(wrong|incorrect|forced|had to)\b
    |\b(picked|chose|selected|lacks?|missing (from|in))\b|\bhas no\b|(\bno|not|n.t)( \S+){0,3} (entry|option|choice|listed|offer\w*|select|choose|list|drop.?down|menu)\b
  # The form by name, or a choice that names nothing chosen.
  form: |
    \b(field|form|template|drop.?down|menu|picker|selector|selection|(the|this) (\w+ )?(list|options|choices))\b
    |\b(pick|choo?se|select)\w* (\w+ )?(below|above|something|anything|at random|(first|closest|nearest|random) one)\b
  about:
    gpu: '\b(gpu|card|graphics|mine)\b'
    rocm: '\b(version|release)s?\b|\d\.\d'

# Other headings, which end the field above them.
others:
  - Problem Description
  - Suggestion Description
  - Description of errors
  - CPU
  - ROCm Component
  - Steps to Reproduce
  - (Optional for Linux users) Output of /opt/rocm/bin/rocminfo --support
  - Output of /opt/rocm/bin/rocminfo --support
  - Additional Information
  - Additional context
  - Attach any links, screenshots, or additional evidence you think will be helpful.
  - Describe the issue
  - Describe the bug
  - Describe the feature request
  - Describe scenario use case
  - Expected behavior
  - Actual behavior
  - Urgency
  - Error / output
  - Relevant log output
  - To reproduce
  - ONNX Runtime Installation
  - ONNX Runtime Version or Commit ID
  - ONNX Runtime API
  - Architecture
  - Execution Provider
