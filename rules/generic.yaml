# What `/triage learn` refuses, because it would fire on unrelated reports.

# A rule may not match any of these: they end, or stand in, almost every log.
lines:
  - "Error: Process completed with exit code 1."
  - "##[error]Process completed with exit code 2."
  - "##[error]Bash exited with code '1'."
  - "##[error]Cmd.exe exited with code '1'."
  - "##[error]The operation was canceled."
  - "ninja: build stopped: subcommand failed."
  - "make: *** [Makefile:166: all] Error 2"
  - "make[2]: *** Waiting for unfinished jobs...."
  - "collect2: error: ld returned 1 exit status"
  - "clang++: error: linker command failed with exit code 1 (use -v to see invocation)"
  - "compilation terminated."
  - "1 error generated."
  - "-- Configuring incomplete, errors occurred!"
  - "CMake Error at CMakeLists.txt:10 (message):"
  - "Traceback (most recent call last):"
  - "During handling of the above exception, another exception occurred:"
  - "RuntimeError: "
  - "AssertionError: "
  - "ModuleNotFoundError: No module named "
  - "subprocess.CalledProcessError: Command '[]' returned non-zero exit status 1."
  - "error: subprocess-exited-with-error"
  - "Segmentation fault (core dumped)"
  - "Aborted (core dumped)"
  - "terminate called after throwing an instance of 'std::runtime_error'"
  - "undefined reference to "
  - "fatal error: No such file or directory"
  - "Permission denied"
  - "The following tests FAILED:"
  - "Errors while running CTest"
  - "[12/81] Building CXX object "
  - "Problem Description"
  - "Steps to Reproduce"
  - "Operating System"
  - "Additional Information"
  - "ROCm Version"
  - "_No response_"

# Nor may it consist of these words alone.
words: >-
  a an the is was not no does did do to of in on at with and or for it this that has have been be while during
  error errors fatal fail fails failed failure failures warning exception exit exited code status returned non zero
  build building compile compilation test tests job step command process run running work working found crash crashed
  unknown unexpected something went wrong occurred issue problem bug cannot could unable rocm gpu amd hip

# Lines that are not proposed as a rule, because they follow the cause.
consequences: 'exit (code|status)|build stopped|make(\[\d+\])?: \*\*\*|errors? generated|errors occurred|too many errors|^failed: '
