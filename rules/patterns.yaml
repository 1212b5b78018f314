# Patterns that any pack can use as (?&name).

# What follows is in the issue's title, as in (?&title)hang. A comment and a log have none.
title: '\A.*'

# A screenshot, a file or a link to a log. It may hold anything, so a report with one is asked for nothing.
elsewhere: |
  !\[|<img |user-attachments|user-images\.|googleusercontent|/files/\d+/|/assets/\d
  |gist\.github|pastebin|\b\w*paste\.\w+/|imgur\.com|drive\.google|/actions/runs/
  |https?://\S*(/(jobs?|tasks?|builds?)/\d|\.(png|jpe?g|gif|mp4)\b)|\.(log|txt|zip|gz)\)

# The work involves a GPU, of any vendor.
gpu: |
  \bgpus?(\b|_)|\bcuda|\bnvcc\b|cicc\b|ptxas|\bsm_\d\d|\.cu\b|\bsycl
  |rocm|\bhip(\b|cc|_)|_hip\b|\bgfx\d|amdgpu|offload-arch|therock|composable.?kernel|tensile|flash.att

# In prose: what follows does not happen.
not: 'n\W{1,3}t|\bnot|\bcannot|\bcant|\bnever|unable to|fail(s|ed)? to|no longer'

# One character of a sentence: anything but the full stop that ends it.
in-sentence: '[^.]|\.\S'

# An NVIDIA card, by the names that people use.
nvidia-card: 'geforce|\b[rg]tx ?\d|\b[AH]100\b|nvidia-smi'

# Something is being built.
build: |
  \bbuil[dt]|compil|\blink|\binstall|\b[cg]?make|ninja|meson|bazel|configure|\berror [A-Z]+\d{4}
  |\b(gcc|cc1\w*|\w*clang|\w+cc|llvm|lld?|msvc|relocation)\b|[cg]\+\+|\.(c|cc|cpp|cxx|cu|cuh|h|hpp|hip|o|obj|a|lib)\b

# A line that lists back ends shows none of them.
list-of-backends: 'cuda(/|, | or )(rocm|hip)\b|\b(rocm|hip)(/|, | or )cuda|\bamd\b.{0,8}nvidia|nvidia.{0,8}\bamd\b'

# The reporter has found the commit that broke it, so a newer kernel or firmware is no answer.
bisected: '\b(I|we)( have|.ve)?( \w+ly| also| git)? bisected|^\W*bisected|is the first bad commit|first bad commit (is|was)'

# A sentence beside pasted output says that its failure is no fault.
meant-to-fail: |
  \b(fail|crash|die|stop|abort|error|refus|reject)\w*(?&in-sentence){0,40}\bas (it should|they should|it must|expected|intended)\b
  |\b(that|this|which)( \w+)? is (expected|intended|deliberate)\b|\bon purpose\b
