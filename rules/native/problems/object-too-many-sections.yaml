format: 3
id: object-too-many-sections
title: An object file has too many sections for Windows
area: build
finding: one object file has more sections than Windows' default format holds
signatures:
  - match: 'error C1128: \S+|\.obj: too many sections \(\d+\)'
steps:
  - kind: build-flags
    text: >-
      Set `CXXFLAGS=/bigobj` (MinGW: `-Wa,-mbig-obj`; through nvcc: `-Xcompiler=/bigobj`) and configure a new build folder.
      Release builds need far fewer sections than Debug.
    link: https://learn.microsoft.com/en-us/cpp/error-messages/compiler-errors-1/fatal-error-c1128
    tried: 'FLAGS\W{1,3}.*(/bigobj|-mbig-obj)'
labels: [build]
sources:
  - https://learn.microsoft.com/en-us/cpp/build/reference/bigobj-increase-number-of-sections-in-dot-obj-file
examples:
  match:
    - 'ops.cc : fatal error C1128: number of sections exceeded object file format limit: compile with /bigobj'
  no_match:
    - 'cl /nologo /bigobj /c ops.cc'
