format: 3
id: no-wheel-for-platform
title: No wheel fits this Python or platform
area: install
finding: pip finds no release of that package for your Python version and platform
signatures:
  - match: |
      # Where pip lists releases, it may have refused the one wanted for any reason.
      Could not find a version that satisfies the requirement (.{1,120}\(from versions: none|\S+\+(cu\d+|cpu)\b)
    # With the index out of reach, pip ends on the same words.
    absent: 'Retrying \(Retry|NewConnectionError|ProxyError|SSLError|ssl module|Could not fetch URL|--no-index'
    when: {backend: '!amd'}
  - match: '\.whl is not a supported wheel on this platform|has no wheels? .{0,20}with a matching (Python|platform)|doesn.t have a source distribution or wheel for the current platform'
  - match: 'requires a different Python: [\d.]+ not in'
steps:
  - kind: python-version
    group: cause
    mentions: 'not a supported wheel on this platform'
    finding: that wheel is for another Python version or platform
    text: >-
      The tags in its name, for Python and for the system, must be among those that `python -m pip debug --verbose`
      lists. Take the wheel that fits, or that Python.
    link: https://github.com/microsoft/onnxruntime/issues/10389
    example: a.whl is not a supported wheel on this platform
  - kind: python-version
    group: cause
    mentions: 'requires a different Python'
    text: Make a new environment with a Python in the range that the message gives.
    link: https://github.com/vllm-project/vllm/issues/6769
    example: It requires a different Python
  - kind: repository
    group: cause
    mentions: 'requirement \S+==[\d.]+\S*\+(cu\d+|cpu)'
    tried: '--(extra-)?index-url'
    text: >-
      Versions with a `+` suffix are not on pip's default index. Add the index that the project's instructions name with
      `--extra-index-url`.
    link: https://github.com/vllm-project/vllm/issues/12178
    example: the requirement zeta==2.1.0+cu121
  - kind: python-version
    group: cause
    text: >-
      See on the package's download page which Pythons and systems that release has wheels for, and compare with your
      Python ({python|see `python -VV`}). If yours is missing, use another release, or an environment with one of those.
    link: https://github.com/microsoft/onnxruntime/issues/13717
labels: [install]
sources:
  - https://github.com/microsoft/onnxruntime/issues/21749
  - https://github.com/lllyasviel/Fooocus/issues/3579
  - https://github.com/vllm-project/vllm/issues/5576
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement onnxruntime (from versions: none)'
    - 'ERROR: onnxruntime-1.10.0-cp39-cp39-manylinux_2_17_x86_64.whl is not a supported wheel on this platform.'
  no_match:
    - 'ERROR: Could not find a version that satisfies the requirement zeta==1.2 (from versions: 1.1, 1.2, 2.0)'
    - |
      WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'
      ERROR: No matching distribution found for numpy
