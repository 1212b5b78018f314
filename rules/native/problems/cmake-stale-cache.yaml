format: 3
id: cmake-stale-cache
title: The build folder belongs to another configuration
area: build
finding: the build folder holds a CMake cache from another path or generator
signatures:
  - match: 'The current CMakeCache\.txt directory .{1,300} is different|Does not match the (generator|platform|toolset) used previously|does not match the source .{1,300} used to generate cache'
steps:
  - kind: clean-build
    text: Delete the whole build folder, including any `_deps` in it, which has caches of its own, and configure again. `make clean` leaves the cache.
    link: https://github.com/EOSIO/eos/issues/4885
    tried: 'rm -rf? \S*build'
labels: [build]
sources:
  - https://github.com/EOSIO/eos/issues/4885
  - https://github.com/stevenlovegrove/Pangolin/issues/775
  - https://github.com/sidd-kishan/PicoPiFi/issues/1
examples:
  match:
    - 'Does not match the generator used previously: Unix Makefiles'
  no_match:
    - '-- Build files have been written to: /src/build'
