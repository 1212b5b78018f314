program:
  values:
    ollama:
      printed: '\bollama(\.exe)? (run|serve|pull|create|ps)\b|\bollama\[\d+\]|\bsource=\w+\.go:\d|llama runner|\bollama/ollama\b'
      mentioned: '\bollama'
    llama.cpp:
      printed: '\bllama-(cli|server|bench|quantize|perplexity|embedding)(\.exe)? -|/llama_cpp/\w+\.py'
      mentioned: '\bllama[._ -]?cpp|\bllama-(cli|server|bench)|\bggml'
    blender:
      mentioned: '\bblender\b'
