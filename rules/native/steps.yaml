# Steps that problems share, with `use`.

ollama-shorter-context:
  kind: smaller-load
  when: {program: ollama}
  regression: false
  tried: 'num_ctx\W{1,3}(512|1024|2048|4096)\b'
  text: >-
    Lower the context with `/set parameter num_ctx 4096`, and set `OLLAMA_NUM_PARALLEL=1` for the server, since each
    slot adds a context.
  link: https://github.com/ollama/ollama/issues/6283
  example: With Ollama

ggml-shorter-context:
  kind: smaller-load
  when: {program: 'llama\.cpp'}
  regression: false
  mentions: 'n_ctx +=  ?(\d{5,}|[89]\d{3})'
  tried: ['(?&tunes-ggml)', '(lower|reduc|decreas)\w+ (the )?(context|ctx)']
  text: >-
    Set a smaller context, such as `-c 4096` (`n_ctx` in the API). The cache grows with it, and the model's full length
    can take more memory than its weights.
  link: https://github.com/ggml-org/llama.cpp/blob/master/tools/server/README.md
  example: llama.cpp with n_ctx = 32768

download-again:
  kind: model-file
  tried: 'sha256sum|(checksums?|hash(es)?|md5\w*) (match|are (ok|correct))'
  text: >-
    Compare the file's size and `sha256sum` with its download page, and fetch it again if they differ. A file of a few
    hundred bytes is a Git LFS pointer, which `git lfs pull` replaces.
  link: https://github.com/microsoft/OmniParser/issues/34

newer-gcc:
  kind: toolchain
  when: {os: '!macos|windows'}
  text: >-
    Install a newer GCC beside the system's (the highest `g++-N` that apt offers, or `gcc-toolset-N` on RHEL), set `CC`
    and `CXX` to it, and configure a new build folder.
  verify: The build then reports the new version.
  link: https://github.com/ggml-org/llama.cpp/issues/552
