from pathlib import Path

import pytest

from bot.analysis.document import parse
from bot.analysis.failure.pasted import find_failure

TRACEBACK = ["Traceback (most recent call last):", '  File "app.py", line 3, in start', "    load()"]
ROOT = "ValueError: head size 80 is not supported"
DUMP = ["Clang version: Could not collect", "[conda] Could not collect", "CUDA runtime version   : Could not collect"]


def quoted(*lines, title="It broke", before="", known=()):
    failure = find_failure(parse(title, "\n".join((before, "```", *lines, "```"))), known=known)
    return failure and failure.text


@pytest.mark.parametrize(
    "prefix",
    [
        "ERROR 04-02 10:00:01 [core.py:390] ",
        "(Worker rank=1 pid=77) ERROR 04-02 10:00:01 core.py:390] ",
        "2026-03-02 09:00:00,123 - app.engine - ERROR - ",
        "[2026-03-02 09:00:00,123] [ERROR] [Main] [app.engine] >>> ",
        "<pod/api-7f> 09:00:01| ",
    ],
)
def test_the_exception_is_found_behind_a_loggers_prefix(prefix):
    assert quoted(*(prefix + line for line in ("Error while starting the engine", *TRACEBACK, ROOT))) == ROOT


@pytest.mark.parametrize(
    "lines",
    [
        ["fatal: not a git repository", *TRACEBACK, ROOT],
        [*TRACEBACK, "RuntimeError: Engine failed to start. See root cause above.", *TRACEBACK, ROOT],
        [*TRACEBACK, "asyncio.exceptions.CancelledError", *TRACEBACK, ROOT],
        [
            *TRACEBACK,
            ROOT,
            "The above exception was the direct cause of the following exception:",
            *TRACEBACK,
            "OSError: no engine",
        ],
        [
            *TRACEBACK,
            "KeyError: 'head_size'",
            "During handling of the above exception, another exception occurred:",
            *TRACEBACK,
            ROOT,
        ],
    ],
)
def test_the_root_exception_is_quoted(lines):
    assert quoted(*lines) == ROOT


def test_a_librarys_own_error_counts_before_the_exception_that_it_causes():
    error = "MIOpen Error: no kernel for this convolution"

    assert quoted(error, *TRACEBACK, "RuntimeError: miopenStatusUnknownError") == error


def test_a_bare_assertion_is_quoted_with_its_statement():
    assert (
        quoted(*TRACEBACK[:2], "    assert size in sizes", "AssertionError") == "AssertionError: assert size in sizes"
    )


@pytest.mark.parametrize("ending", ["main: failed to load model 'a.bin'", "zsh: segmentation fault  ./server -m a.bin"])
def test_a_programs_own_complaint_counts_before_what_follows_from_it(ending):
    complaint = "model_load: unknown tensor 'norm' in model file"

    assert quoted("model_load: reading 363 tensors", complaint, ending) == complaint


def test_output_that_is_introduced_as_an_error_needs_no_shape():
    line = "The model file is too old, and cannot be read"

    assert quoted(line, before="It stops with this error:") == line
    assert quoted(line, before="My prompt:") is None


def test_a_line_that_a_signature_knows_needs_no_shape():
    line = 'time=2026-03-02T09:00:00 level=WARN source=gpu.go:138 msg="the card is left out"'

    assert quoted(line) is None
    assert quoted(line, known={3}) == 'msg="the card is left out"'


@pytest.mark.parametrize(
    "lines",
    [DUMP, ["INFO 04-02 10:00:01 select.py:9] Cannot use the fast backend on this GPU."], ["vusers.failed: ...... 0"]],
)
def test_facts_and_notices_are_no_failure(lines):
    assert quoted(*lines) is None


@pytest.mark.parametrize(
    ("title", "body", "text"),
    [
        ("Error building on CentOS", "Error looks like the one from last week.", None),
        ("It broke", f"I keep getting **{ROOT}** when it starts.", ROOT),
        ('[Bug]: error "no room left in the pool"', "See the title.", "no room left in the pool"),
    ],
)
def test_of_prose_only_a_quoted_error_is_quoted(title, body, text):
    failure = find_failure(parse(title, body))

    assert (failure and failure.text) == text


def test_output_whose_lines_end_in_carriage_returns_is_not_quoted_whole():
    assert quoted("\r".join((*TRACEBACK, ROOT, "shutting down"))) == ROOT


def test_a_complaint_straight_after_the_programs_name_is_its_error():
    assert quoted("$ ./server -m a.bin", "loading", "server: unable to open a.bin") == "server: unable to open a.bin"
    assert quoted("$ ./server -m a.bin", "loading", "server: listening, and unknown users may join") is None


POSTS = dict(case.split("\n", 1) for case in Path(__file__).with_name("posts.txt").read_text().split("\n%% ")[1:])


@pytest.mark.parametrize("title", POSTS)
def test_the_cause_is_quoted(title):
    failure, wanted = find_failure(parse("It broke", POSTS[title])), title.partition("|")[2].strip()

    assert wanted in failure.text if wanted else failure is None
    assert not failure or "bk;t=" not in failure.text
