from pathlib import Path

import pytest

from bot.analysis.logs import scan_log
from bot.library import shipped_library

CASES = dict(case.split("\n", 1) for case in Path(__file__).with_name("tools.txt").read_text().split("\n%% ")[1:])
SURVIVED = "error: no cache here\nSuccessfully installed lib-1.0\n"


@pytest.mark.parametrize("title", CASES)
def test_the_first_real_cause_is_quoted(title):
    lines = f"{SURVIVED}{CASES[title].rstrip()}\n##[error]Process completed with exit code 1.".split("\n")
    wanted = next(number for number, line in enumerate(lines, 1) if line.startswith("=>"))
    log = "".join(f"2025-01-31T09:00:00.1234567Z {line.removeprefix('=>')}\n" for line in lines)

    verdict = scan_log([log.encode()], shipped_library())

    assert verdict.failure.line == wanted, verdict.failure.text
    assert verdict.failure.excerpt[0] <= wanted <= verdict.failure.excerpt[1] < len(lines)
    assert not verdict.retry
    if targets := title.partition(" | ")[2]:
        assert ", ".join(verdict.failure.targets) == targets


@pytest.mark.parametrize("title", ["GNU ld under make | app", "CMake", "go build", "ESLint", "Bats | adds", "rustc"])
def test_it_is_also_found_early_in_a_long_build(title):
    quiet = b"[12/9000] Building CXX object library/CMakeFiles/gemm.dir/device_gemm_xdl_f16.cpp.o\n" * 15_000
    above = CASES[title].partition("=>")[0].count("\n")

    verdict = scan_log([quiet, CASES[title].replace("=>", "").encode() + b"\n", quiet], shipped_library())

    assert verdict.failure.line == 15_000 + above + 1


@pytest.mark.parametrize(
    "ending",
    [
        "DEBUG util.py:608:  Child return code was: 1",
        "Status: attempted\nFail-Stage: build",
        "==> Error: ProcessError: Command exited with status 2:",
    ],
)
def test_a_packagers_last_word_fails_the_log_and_proves_no_kinship(ending):
    verdict = scan_log([("DEBUG util.py:459:  copying sources\n" * 5 + ending).encode()], shipped_library())

    assert (verdict.status, verdict.failure.specific) == ("failed", False)


def test_buildkites_time_stamps_and_closing_lines_are_passed_over():
    lines = ("~~~ Running commands", "E: Unable to locate package z", "🚨 Error: The command exited with status 100")
    log = "".join(f"\x1b_bk;t=171200000000{n}\x07{line}\r\n" for n, line in enumerate(lines))

    verdict = scan_log([log.encode()], shipped_library())

    assert (verdict.status, verdict.failure.text, verdict.is_job) == ("failed", lines[1], True)
