format: 3
id: pip-no-rocm-wheel
title: pip finds no matching package on a ROCm index
area: install
finding: the ROCm package index has nothing that fits this request
signatures:
  - match: 'No matching distribution found for \S+'
    needs: '(index-url|indexes:|find-links|Downloading)[ =].{0,100}(rocm\.[a-z]+\.amd\.com|repo\.amd\.com/rocm|/whl/(nightly/)?rocm|repo\.radeon\.com/rocm)'
    absent: &network 'Temporary failure in name resolution|NewConnectionError|ReadTimeoutError|SSLError|ProxyError|Connection reset'
  - match: 'No matching distribution found for (rocm\b|amd-torch|\w+[-_]rocm|\S+\+(dev)?rocm)\S*'
    absent: *network
steps:
  - kind: install-package
    group: cure
    mentions: 'No matching distribution found for (setuptools|wheel|MarkupSafe|jinja2|numpy|pandas|pillow|sympy|networkx|filelock|fsspec|typing.extensions|packaging)'
    finding: this ROCm package index lacks an ordinary Python dependency
    text: >-
      `--index-url` hides pip's default index. Install that package first without the option, then repeat your command;
      for `setuptools`, add `--no-build-isolation`.
    link: https://github.com/ROCm/TheRock/issues/1486
    example: No matching distribution found for setuptools
  - kind: framework-build
    group: cure
    text: >-
      Open the index in a browser, and check that it has this version for your Python, platform and GPU. Nightly builds
      may need `--pre`.
    link: https://github.com/ROCm/TheRock/blob/main/RELEASES.md
labels: [install]
ask: [os]
sources:
  - https://github.com/ROCm/TheRock/issues/5396
  - https://github.com/ROCm/TheRock/issues/4180
  - https://github.com/ROCm/TheRock/issues/4747
  - https://github.com/ROCm/TheRock/issues/6223
  - https://github.com/ROCm/legacy-rocm-build/issues/3986
examples:
  match:
    - |
      Looking in indexes: https://repo.amd.com/rocm/whl/gfx103X-all/
      ERROR: No matching distribution found for setuptools>=70.2.0
    - 'ERROR: No matching distribution found for torch==2.10.0+rocm7.13.0a20260318'
  no_match:
    - 'ERROR: No matching distribution found for requests==99'
    - |
      WARNING: Retrying after connection broken by 'NewConnectionError: [Errno -3] Temporary failure in name resolution'
      ERROR: No matching distribution found for torch==2.10.0+rocm7.13.0a20260318
