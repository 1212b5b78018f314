format: 3
id: no-wheel-for-platform
title: No wheel fits this Python or platform
area: install
finding: pip finds no release of that package for your Python version and platform
signatures:
  - match: 'Could not find a version that satisfies the requirement \S+|No matching distribution found for \S+'
    # With the index out of reach, pip ends on the same words.
    absent: 'Retrying \(Retry|NewConnectionError|ProxyError|SSLError|ssl module|Could not fetch URL|--no-index'
    when: {backend: '!amd'}
  - match: '\.whl is not a supported wheel on this platform|has no wheels? .{0,20}with a matching (Python|platform)|doesn.t have a source distribution or wheel for the current platform'
  - match: 'requires a different Python: [\d.]+ not in'
steps:
  - kind: framework-build
    group: cause
    mentions: 'requirement \S+(dev|a)20\d{6}'
    finding: that nightly build is not on the index
    text: Nightly builds are deleted after a while. Change the pin to a release, or to a nightly that the index still lists.
    link: https://github.com/vllm-project/vllm/issues/12178
  - kind: python-version
    group: cause
    mentions: 'not a supported wheel on this platform'
    finding: that wheel is for another Python version or platform
    text: >-
      The tags in its name (`cp312` is Python 3.12; `manylinux_2_28` needs glibc 2.28) must be among those that
      `python -m pip debug --verbose` lists. Take the wheel that fits, or that Python.
    link: https://github.com/microsoft/onnxruntime/issues/10389
  - kind: python-version
    group: cause
    mentions: 'requires a different Python'
    text: Make a new environment with a Python in the range that the message gives, such as `conda create -n new python=3.12`.
    link: https://github.com/vllm-project/vllm/issues/6769
  - kind: repository
    group: cause
    mentions: 'requirement \S+==[\d.]+\S*\+(cu\d+|cpu)'
    text: Versions with a `+` suffix are not on pip's default index. Add the index that the project's instructions name with `--extra-index-url`.
    link: https://github.com/vllm-project/vllm/issues/12178
    tried: '--(extra-)?index-url'
  - kind: python-version
    group: cause
    mentions: 'requirement (onnxruntime-gpu|triton|xformers|nvidia-\S+|cupy-cuda\w+)\b'
    when: {os: macos}
    text: That package has no builds for macOS, which has no CUDA. Leave it out, or take its CPU counterpart.
    link: https://github.com/microsoft/onnxruntime/issues/21749
  - kind: python-version
    group: cause
    mentions: 'from versions: \d'
    text: >-
      The list shows the releases that exist for your Python and system. If the one wanted is older than those, make an environment
      with an older Python; if newer, your Python or glibc is too old.
    link: https://github.com/lllyasviel/Fooocus/issues/3579
  - kind: python-version
    group: cause
    mentions: '(requirement|found for) [\w.-]+[=~]=\d'
    text: >-
      A pinned release has wheels only for the Pythons and systems of its day. See which on its download page, then make an
      environment with such a Python, or lift the pin.
    link: https://github.com/microsoft/onnxruntime/issues/13717
  - kind: python-version
    group: cause
    text: >-
      Compare `python -VV` with the package's wheels. They often lag behind the newest Python and leave out 32-bit ones, Alpine
      and an old glibc; an environment with 64-bit Python 3.12 is a good first try.
    link: https://github.com/microsoft/onnxruntime/issues/13717
labels: [install]
sources:
  - https://github.com/microsoft/onnxruntime/issues/13717
  - https://github.com/microsoft/onnxruntime/issues/10389
  - https://github.com/microsoft/onnxruntime/issues/21749
  - https://github.com/lllyasviel/Fooocus/issues/3579
  - https://github.com/vllm-project/vllm/issues/5576
examples:
  match:
    - 'ERROR: Could not find a version that satisfies the requirement onnxruntime (from versions: none)'
    - 'ERROR: onnxruntime-1.10.0-cp39-cp39-manylinux_2_17_x86_64.whl is not a supported wheel on this platform.'
  no_match:
    - |
      WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'
      ERROR: No matching distribution found for numpy
