format: 3
id: submodule-missing
title: A Git submodule is not checked out
area: build
finding: a source folder is empty, as a Git submodule is until it is fetched
signatures:
  - match: 'does not contain a CMakeLists\.txt file'
    needs: '\(add_subdirectory\)'
    absent: '_deps/\S+-src|fetch_sources'
  - match: 'fatal error: \W?cutlass/\w+\.h\W?(: No such file| file not found)'
    needs: 'git clone|setup\.py'
    hedged: true
steps:
  - kind: fetch-sources
    text: Run `git submodule update --init --recursive`. GitHub's source archives leave submodules out, so use a clone.
    verify: The folder is then no longer empty.
    link: https://github.com/NVlabs/instant-ngp/issues/24
    tried: 'submodule update|clone .*--recurs'
labels: [build]
sources:
  - https://github.com/kevin2431/Traj-LO/issues/8
  - https://github.com/YuzukiTsuru/OpenixCard/issues/2
examples:
  match:
    - |
      CMake Error at CMakeLists.txt:96 (add_subdirectory):
        The source directory /src/dependencies/glfw does not contain a CMakeLists.txt file.
  no_match:
    - 'CMake Error: The source directory "/app" does not appear to contain CMakeLists.txt.'
