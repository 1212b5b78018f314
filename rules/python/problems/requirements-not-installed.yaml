format: 3
id: requirements-not-installed
title: The requirements are not installed for this Python
area: install
finding: the Python that runs the program lacks one of its requirements
signatures:
  - match: 'ModuleNotFoundError: No module named \W{1,3}(numpy|torch|tqdm|sentencepiece|transformers|safetensors|yaml|einops|gguf|torchsde|av)\W{0,3}\s*$'
    absent: 'pip-build-env|pip-install-|Getting requirements to build|setup\.py|builds-v0|/actions/runs/|(?&published-image)'
    when: {backend: '!amd'}
steps:
  - kind: install-package
    tried: '-m pip install -r'
    text: >-
      Run `python -m pip install -r requirements.txt` with the very `python` that starts the program. A bare `pip` may
      belong to another.
    link: https://numpy.org/devdocs/user/troubleshooting-importerror.html#check-environment-variables
labels: [install]
sources:
  - https://github.com/ggml-org/llama.cpp/issues/316
  - https://github.com/ggml-org/llama.cpp/issues/3824
examples:
  match:
    - "ModuleNotFoundError: No module named 'tqdm'"
  no_match:
    - "ModuleNotFoundError: No module named 'scripts.proto'"
