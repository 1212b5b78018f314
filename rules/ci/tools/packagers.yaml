# Spack, Nix, makepkg, Portage, BitBake, vcpkg, colcon and conda-build.
format: 1
shapes:
  spack-stopped:
    role: consequence
    match: '^(?:==> (?:\[[^\]]*\] )?Error: (?:ProcessError|Installation request failed|Terminating after|Failed to install|\S+: Package was not installed)|See build log for details)'
    example: '==> Error: ProcessError: Command exited with status 2:'
  arrow-error:
    role: error
    match: '^(?:==>|\*) (?:\[[^\]]*\] )?(?:Error|ERROR): '
    example: '==> Error: sum@2.0 conflicts with %gcc@8'
  package-build-stopped:
    role: consequence
    match: '^(?:error: (?:builder for .* failed|Cannot build ''/nix|\d+ dependencies of derivation|building \S+ failed with: )|==> ERROR: A failure occurred in|\* ERROR: \S+ failed \(\w+ phase\)|ERROR: Task \(.*\) failed|Failed +<<< |\S*BuildScriptException: )'
    example: 'error: builder for ''/nix/store/a1-sum-2.0.drv'' failed with exit code 2'
phrases:
  closing:
    - '^(?:Please ensure you.re using the latest|Then check for known issues|You can submit a new issue|Include .* in your bug report)'
