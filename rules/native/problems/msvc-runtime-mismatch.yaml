format: 3
id: msvc-runtime-mismatch
title: Objects were built for different MSVC runtimes
area: build
finding: the objects being linked were built for different C++ runtimes
signatures:
  - match: 'LNK2038:? .{0,40}(_ITERATOR_DEBUG_LEVEL|RuntimeLibrary)'
steps:
  - kind: build-flags
    mentions: 'LNK2038.*(_ITERATOR_DEBUG_LEVEL|Release.*(Static|Dynamic)Debug|(Static|Dynamic)Debug.*Release)'
    finding: Debug and Release objects are being linked together, which MSVC does not allow
    text: >-
      Link a Debug build of the library into Debug builds only. With a prebuilt Release library, build yours as
      `RelWithDebInfo` (or Release with `/Zi`), which can still be debugged.
    link: https://learn.microsoft.com/en-us/cpp/error-messages/tool-errors/linker-tools-error-lnk2038
    example: 'LNK2038: mismatch detected for ''_ITERATOR_DEBUG_LEVEL'''
  - kind: build-flags
    mentions: 'LNK2038.*(_Static.*_Dynamic|_Dynamic.*_Static)'
    tried: 'CMAKE_MSVC_RUNTIME_LIBRARY='
    text: >-
      One side uses `/MT` and the other `/MD`. Rebuild all with the same:
      `-DCMAKE_MSVC_RUNTIME_LIBRARY=MultiThreadedDLL` for `/MD`, or `MultiThreaded` for `/MT`.
    link: https://cmake.org/cmake/help/latest/variable/CMAKE_MSVC_RUNTIME_LIBRARY.html
    example: 'LNK2038: ''MT_StaticRelease'' doesn''t match ''MD_DynamicRelease'''
labels: [build]
sources:
  - https://github.com/cpp-netlib/url/issues/143
  - https://github.com/cginternals/glbinding/issues/261
examples:
  match:
    - "util.lib(ini.obj) : error LNK2038: mismatch detected for 'RuntimeLibrary': value 'MT_StaticRelease' doesn't match value 'MD_DynamicRelease' in main.obj"
  no_match:
    - 'main.obj : error LNK2019: unresolved external symbol run referenced in function main'
