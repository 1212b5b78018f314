import pytest

from bot.analysis.analysis import analyse
from bot.analysis.document import parse
from bot.library import shipped_library
from bot.model_files import load_models

FORM = "### Problem Description\n\n"


def pasted(line):
    return f"```\n{line}\n```"


@pytest.mark.parametrize(
    ("intent", "title", "body"),
    [
        ("documentation", "Link not working on the install page", "It gives a 404 error."),
        ("documentation", "Build instructions are wrong", "Step 3 fails."),
        ("install", "Install fails when following the README", "I did each step."),
        ("feature", "Please implement a quieter error format", pasted("ERROR: clock is unsupported")),
        ("feature", "Add a flag to stop on errors", ""),
        ("build", "make fails at 40%", ""),
        ("build", "[Bug]: cannot build the rasterizer", "### Motivation\n\nI need it."),
        ("tracking", "Profiler fails on Debian", "It can crash. This will be fixed in a future ROCm release."),
        ("build", "Link error", "My build fails on ROCm 6.2.0: https://github.com/acme/widgets/actions/runs/123"),
        ("tracking", "Nightly packaging fails", "Our CI has been red for three days. We have disabled the job."),
        ("runtime", "Nightly wheel crashes", FORM + "On import."),
        ("runtime", "Flux workflow crashes", "In ComfyUI."),
        ("other", "How do I choose a GPU?", ""),
        ("runtime", "Crash when loading a model", ""),
        ("detection", "ROCm does not detect my GPU", ""),
        ("detection", "torch.cuda.is_available() is False", ""),
        ("runtime", "clang cannot find its device libs", ""),
        ("hang", "Computer freezes under load", ""),
        ("hang", "Cannot finish a render", "The system hangs after a minute."),
        ("behaviour", "My kernel hangs in a loop", ""),
        ("behaviour", "Incorrect results from a batched GEMM", ""),
        ("build", "[Build] 1.22 with MIGraphX", "### Describe the issue\n\nSee the title."),
        ("build", "Error with the BLAS library", pasted("main.cpp:(.text+0x1): undefined reference to `hgemm'")),
        ("build", "Cannot find a header", pasted("drm.c:12:10: fatal error: drm.h: No such file or directory")),
        ("install", "Stuck building the module", pasted("E: Sub-process /usr/bin/dpkg returned an error code (1)")),
        ("runtime", "Training fails after the 6.4 upgrade", ""),
        ("build", "Help", "The build fails on my laptop."),
        ("runtime", "Problem", "It doesn't work."),
        ("other", "Laptop APU support", "Are there plans? Mesa doesn't work."),
        ("other", "Thank you", "A fine release."),
    ],
)
def test_what_an_issue_is_for(intent, title, body):
    assert analyse([parse(title, body)], shipped_library(), load_models(None).classifier).intent == intent
