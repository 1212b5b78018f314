"""Failed jobs, as the stand-in takes them."""

from bot.library import shipped_library
from bot.sandbox import Run, WorkflowJob

AGENT_LOST = "The self-hosted runner lost communication with the server. Verify the machine is running."


def example_of(problem):
    return shipped_library().problems[problem].examples.match[0]


def failed(name, *lines, **options):
    log = "\n".join(("Starting the build", *lines, "##[error]Process completed with exit code 1."))
    return WorkflowJob(name, "failure", log=log + "\n", **options)


def compile_error(name="build", symbol="frobnicate_all"):
    return failed(name, f"src/knob.cpp:12:3: error: no member named '{symbol}' in 'Knob'", "ninja: build stopped.")


def network_error(name="fetch"):
    return failed(name, "fatal: unable to access 'https://example.org/a.git/': Could not resolve host: example.org")


def lost_agent(name="test"):
    return WorkflowJob(name, "failure", annotations=(AGENT_LOST,))


FLAKY_TEST = "tests/test_stream.py::test_overlapping_copies"


def failing_tests(*tests, name="test"):
    lines = [f"FAILED {test} - AssertionError: the buffers differ" for test in tests or [FLAKY_TEST]]
    return failed(name, "=== short test summary info ===", *lines, f"=== {len(lines)} failed, 40 passed in 9.1s ===")


def again(started, *jobs):
    """A person re-runs an Actions run or an Azure build, and it ends."""
    started.rerun() if isinstance(started, Run) else started.retry()
    started.finish(*jobs)


def gtests(*cases, crash="", name="test"):
    """A ctest entry, in which GoogleTest cases fail or one crashes."""
    lines = [f"[ RUN      ] {case}\nops.cc:4: Failure\nValue of: ok\n[  FAILED  ] {case} (0 ms)" for case in cases]
    verdict, word = ("***Exception: SegFault", "SEGFAULT") if crash else ("***Failed", "Failed")
    lines += [f"[ RUN      ] {crash}"] * bool(crash)
    summary = f"0% tests passed, 1 tests failed out of 1\nThe following tests FAILED:\n\t  1 - test_all ({word})"
    return failed(name, f"1/1 Test #1: test_all .......{verdict}  0.02 sec", *lines, summary)


def timed_out(*cases):
    """Both hosts show it as cancelled."""
    note = "The job running on runner big-1 has exceeded the maximum execution time of 360 minutes."
    lines = [f"[ RUN      ] {case}\nops.cc:4: Failure\nValue of: ok\n[  FAILED  ] {case} (0 ms)\n" for case in cases]
    log = "".join(lines) + "##[error]The operation was canceled.\n"
    return WorkflowJob("test", "cancelled", log=log, annotations=(note,))


def opening(pull):
    """The first words of the comment, which say whose the failures are."""
    return pull.bot_comments[0].body.split("**")[1]
