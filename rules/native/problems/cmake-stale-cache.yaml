format: 3
id: cmake-stale-cache
title: The build folder belongs to another configuration
area: build
finding: the build folder holds a CMake cache from another path or generator
signatures:
  - match: 'The current CMakeCache\.txt directory .{1,300} is different|Does not match the (generator|platform|toolset) used previously|does not match the source .{1,300} used to generate cache'
steps:
  - kind: clean-build
    tried: 'rm -rf? \S*build'
    text: Configure a new build folder. `make clean` leaves the cache, and `_deps` has caches of its own.
    link: https://github.com/EOSIO/eos/issues/4885
labels: [build]
sources:
  - https://github.com/stevenlovegrove/Pangolin/issues/775
  - https://github.com/sidd-kishan/PicoPiFi/issues/1
examples:
  match:
    - 'Does not match the generator used previously: Unix Makefiles'
  no_match:
    - '-- Build files have been written to: /src/build'
