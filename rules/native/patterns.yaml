# What a report shows of its system and its program, for steps that fit only some.
on-windows: '\b[A-Z]:\\|\.(exe|dll|pyd)\b|\bMSVC\b|\bMSYS_NT|\bMINGW64'
on-macos: '\bDarwin\b|\bmac(os|book)?\b|Apple clang|(^|[\s"''(])/Users/|\.dylib\b'
uses-ggml: 'ggml|llama[._-]cpp|llama-(cli|server)|whisper\.cpp'
uses-ollama: '\bollama\b'
uses-vllm: '\bvllm\b'
uses-comfyui: 'comfy'

# The name of a header that is missing follows, as GCC, Clang, MSVC, TCC and NVRTC word it.
no-header: '(fatal error:|error: include file|cannot open (include|source) file:?) \W?'

# The program runs from someone's published image. What that lacks is for its makers to add.
published-image: 'ghcr\.io/|docker (pull|compose)'

# The reporter places tensors by hand, and knows the usual ways to save memory.
tunes-ggml: '\s(-ot|--override-tensor|--n-cpu-moe)\s'
