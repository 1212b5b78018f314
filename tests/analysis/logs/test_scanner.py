import tracemalloc
from itertools import chain, repeat
from pathlib import Path

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.analysis.logs import scan_log
from bot.library import shipped_library

ERROR = "src/a.cpp:3:1: error: unknown type name 'tile_t'"
EXIT = "##[error]Process completed with exit code 1."
END = "Cleaning up orphan processes"
QUIET = b"[12/9000] Building CXX object library/CMakeFiles/gemm.dir/device_gemm_xdl_f16_instance.cpp.o\n" * 1000
EXAMPLES = Path(__file__).parents[4] / "shared/data/examples"


def scan(*lines):
    return scan_log(["\n".join(lines).encode()], shipped_library())


def step(script, *output):
    return (
        f"##[group]Run {script}",
        f"\x1b[36;1m{script}\x1b[0m",
        "  shell: /usr/bin/bash -e {0}",
        "##[endgroup]",
        *output,
    )


def actions(*lines):
    return scan(*(f"2025-01-31T09:00:00.1234567Z {line}" for line in lines))


def public(verdict):
    return [found.problem.id for found in verdict.diagnoses if found.recognised]


@pytest.mark.parametrize(
    "frame",
    [
        "{}\r",
        "\ufeff2025-01-31T09:00:00.1234567Z {}",
        "2025-01-31T09:00:00.1234567Z ##[error]{}",
        "build\tCompile\t2025-01-31T09:00:00.1234567Z {}",
        "Fri, 31 Jan 2025 09:00:00 GMT {}",
        "[2025-01-31T09:00:00.123Z] {}",
        "12.5\t{}",
        "2025-01-31T09:00:00.1234567Z [rocBLAS configure] {}",
        "#9 31.25 {}",
        "\x1b[1m\x1b[31m{}\x1b[0m\x1b[K",
        "[1/9] Building\r[2/9] Building\r\x1b[K{}",
    ],
)
def test_framing_is_taken_off(frame):
    failure = scan("starting", frame.format(ERROR), "").failure

    assert (failure.line, failure.text) == (2, ERROR)


def test_only_the_failed_step_counts():
    verdict = actions(
        *step("probe", "conftest.c:1:1: error: expected identifier", "fatal: early EOF"),
        *step("test -e a || fail 'error: no input'", "the manifest is stale", EXIT),
        "Post job cleanup.",
        "fatal: not a git repository",
        END,
    )

    assert (verdict.status, verdict.failure.line, verdict.failure.text) == ("failed", 11, "the manifest is stale")
    assert not verdict.failure.specific
    assert not verdict.diagnoses


def test_a_finished_job_without_a_failed_step_passed():
    verdict = actions(*step("make -k || true", f"##[error]{ERROR}", "No space left on device"), END)

    assert (verdict.status, verdict.failure, verdict.diagnoses) == ("passed", None, [])


def test_an_action_fails_by_its_annotation_alone():
    verdict = actions("##[group]Run example/lint@v1", "##[endgroup]", f"##[error]{ERROR}", END)

    assert (verdict.status, verdict.failure.line) == ("failed", 3)


def test_azure_steps():
    first = "##[section]Starting: Restore", "error: cache miss", "##[section]Finishing: Restore"
    second = "##[section]Starting: Build", ERROR, "##[error]Bash exited with code '2'.", "##[section]Finishing: Build"

    assert actions(*first).status == "passed"
    assert actions(*first, *second).failure.line == 5


def test_travis_commands():
    def command(name, output, code):
        return (
            f"travis_time:start:1\r\x1b[0K$ {name}\r",
            f"{output}\r",
            f'travis_time:end:1:duration=5\r\x1b[0K\x1b[31;1mThe command "{name}" exited with {code}.\x1b[0m\r',
        )

    passed = command("probe", ERROR, 0)
    verdict = scan(*passed, *command("lint", "line 3 is too long", 1), "Done. Your build exited with 1.")

    assert (verdict.failure.line, verdict.failure.text) == (5, "line 3 is too long")
    assert scan(*passed, "Done. Your build exited with 0.").status == "passed"


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        (["EXEC\t/b\tninja", "0.1\terror: harmless", "END\t9.5\t8.0\t0"], "passed"),
        (["EXEC\t/b\tninja", "0.1\t[1/9] Building a.o", "END\t9.5\t8.0\t-9"], "failed"),
        (["EXEC\t/b\tninja", "0.1\t[1/9] Building a.o"], "unknown"),
        (["EXEC\t/b\tninja", f"0.1\t{ERROR}", "END\t9.5\t8.0"], "failed"),
        (["EXEC\t/b\tninja", "END\t9.5\t8.0\t0"], "unknown"),
        ([f"0.1\t{ERROR}", "END\t9.5\t8.0\t0"], "failed"),  # fed through a pipe, the wrapper knows no exit code
    ],
)
def test_therock_logs_are_judged_by_their_end(lines, status):
    assert scan("BEGIN\t1.5", *lines, "").status == status


@pytest.mark.skipif(not EXAMPLES.is_dir(), reason="needs the shared examples")
@pytest.mark.parametrize("name", ["therock-miopen.log", "therock-hipkernelprovider.log"])
def test_real_clean_builds_passed(name):
    verdict = scan_log([(EXAMPLES / name).read_bytes()], shipped_library())

    assert (verdict.status, verdict.failure, verdict.diagnoses) == ("passed", None, [])


def test_therock_console_names_the_subproject_and_its_logs():
    verdict = actions(
        *step(
            "cmake --build build",
            "[rocFFT configure] probe.c:1:1: error: expected identifier",
            f"[MIOpen] {ERROR}",
            "[rocFFT] [3/9] Building a.o",
            "[MIOpen FAILED WITH CODE 1 in 31 seconds]",
            EXIT,
        ),
        *step("upload", "[Build Logs](https://example.org/17-linux/logs/gfx94X-dcgpu/index.html)"),
    )

    assert (verdict.failure.text, verdict.subproject) == (ERROR, "MIOpen_build.log")
    assert verdict.log_urls == ("https://example.org/17-linux/logs/gfx94X-dcgpu/index.html",)


@pytest.mark.parametrize(
    ("line", "log"),
    [
        ("[hip-clr configure FAILED WITH CODE 1 in 2 seconds]", "hip-clr_configure.log"),
        (
            "FAILED: math-libs/rocFFT/stamp/stage.stamp B:/build/math-libs/rocFFT/stamp/stage.stamp",
            "rocFFT_install.log",
        ),
        ("FAILED: lib/a.o", ""),
    ],
)
def test_subproject_logs(line, log):
    assert scan(line).subproject == log


@pytest.mark.parametrize(
    ("lines", "status"),
    [
        ([], "unknown"),
        (["[1/2] Building CXX object test_errors.cpp.o", "a.cpp:1:1: warning: unused variable 'error'"], "unknown"),
        (["fatal: early EOF", "Receiving objects: 100% (9/9), done.", "===== 3 passed in 0.10s ====="], "passed"),
        (["Tests run: 3, failed: 0"], "unknown"),
        ([ERROR, "[100%] Built target docs"], "failed"),
        (["make: *** [all] Error 2"], "failed"),
    ],
)
def test_unframed_text_is_judged_by_what_it_shows(lines, status):
    assert scan(*lines).status == status


def test_a_killed_command_is_not_blamed_on_its_last_words():
    failure = actions(*step("test", "checks that a missing file is refused", EXIT.replace("1", "137"))).failure

    assert (failure.text, failure.specific) == ("Process completed with exit code 137.", False)


def test_a_known_problem_is_public_only_where_it_explains_the_failure():
    full = "cp: error writing 'cache.tar': No space left on device"
    later = actions(*step("ci", full, "Successfully installed lib-1.0", ERROR, EXIT))

    assert public(actions(*step("ci", full, EXIT))) == ["ci-disk-full"]
    assert (later.failure.text, public(later)) == (ERROR, [])
    assert [(found.problem.id, found.line) for found in later.diagnoses] == [("ci-disk-full", 5)]


@pytest.mark.parametrize(
    "line", [ERROR, "ld: final link failed: No space left on device", "\x1b[31mKeyError\x1b[0m: 'n'"]
)
def test_a_cause_far_from_both_ends_is_found(line):
    blocks = [*[QUIET] * 25, f"{line}\n".encode(), *[QUIET] * 25, b"make: *** [all] Error 2\n"]

    assert scan_log(blocks, shipped_library()).failure.line == 25_001


def test_step_marks_far_into_a_log_are_seen():
    middle = f"{ERROR}\n##[section]Finishing: Probe\n##[section]Starting: Build\nKeyError: 'n'\n{EXIT}\n".encode()

    assert scan_log([*[QUIET] * 30, middle, *[QUIET] * 30], shipped_library()).failure.line == 30_004


@pytest.mark.parametrize(
    "block",
    [QUIET, b"x" * 90_000, b"12%\r" * 22_000, f"{ERROR}\n".encode() * 1800],
    ids=["lines", "line", "cr", "errors"],
)
def test_memory_does_not_grow_with_the_log(block):
    scan(ERROR)
    tracemalloc.start()
    try:
        blocks = chain(repeat(block, 400), [f"\n##[group]Run make\n{ERROR}\n{EXIT}\n".encode()])
        verdict = scan_log(blocks, shipped_library())
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()

    assert verdict.failure.line == 400 * block.count(b"\n") + 3
    assert peak < 8e6  # of 35 MB


def test_an_error_inside_one_enormous_line_is_quoted():
    failure = scan("word " * 400_000 + "undefined reference to `deflate' " + "word " * 400_000).failure

    assert (failure.line, len(failure.text)) == (1, 400)
    assert failure.text.startswith("… undefined reference to `deflate'")


FRAGMENTS = [
    ERROR, EXIT, END, "##[group]Run a", "##[endgroup]", "##[error]", "travis_time:start:1", 'The command "a',
    '" exited with 1.', "FAILED: a.o", "1) a", "Failures:", "Usage:", "E   a", "___ test_a ___", "--- FAIL: T",
    "not ok 1 a", "fatal: early EOF", "[a FAILED WITH CODE 1", "#1 ERROR: ", "BUILD SUCCESS", "BEGIN\t1",
    "END\t1\t1\t0", "-----BEGIN PRIVATE KEY-----", "error:", "[ERROR] ", "No space left on device",
    "\n", "\n", "\n", "\n", "\r\n", "\r", "  ", "\x1b[31m", "\x1b[", "\u2028", "é",
]  # fmt: skip
LOGS = st.lists(st.sampled_from(FRAGMENTS).map(str.encode) | st.binary(max_size=6), max_size=40).map(b"".join)


@seed(1)
@settings(max_examples=250, deadline=None, database=None)
@given(LOGS, st.integers(1, 50))
def test_any_bytes_give_one_verdict_however_they_arrive(log, size):
    verdict = scan_log([log], shipped_library())

    assert verdict == scan_log((log[at : at + size] for at in range(0, len(log), size)), shipped_library())
    assert (verdict.status == "failed") == (verdict.failure is not None)
    if verdict.failure:
        assert (
            1
            <= verdict.failure.excerpt[0]
            <= verdict.failure.line
            <= verdict.failure.excerpt[1]
            <= log.count(b"\n") + 1
        )


@seed(2)
@settings(max_examples=60, deadline=None, database=None)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([b"ok\n", b"\n", b"1%\r", b"a b\r\n", b"\xff" * 9, b"\x0c\x85"]), st.integers(0, 9000)
        ),
        max_size=4,
    )
)
def test_line_numbers_count_line_feeds(runs):
    before = b"".join(text * times for text, times in runs) + b"\n"
    log = before + f"##[group]Run a\n{ERROR}\n{EXIT}".encode()

    assert scan_log([log], shipped_library()).failure.line == before.count(b"\n") + 2


@pytest.mark.parametrize(
    ("bad", "good"),
    [("ERROR: Job failed: exit code 1", "\x1b[32;1mJob succeeded\x1b[0;m"), ("Finished: FAILURE", "Finished: SUCCESS")],
)
def test_gitlab_and_jenkins_are_judged_by_their_last_line(bad, good):
    lines = "section_start:1:step_script\r\x1b[0K$ make", ERROR, "section_start:2:cleanup\r\x1b[0KCleaning up files"

    assert scan(*lines, bad).failure.line == 2
    assert scan(*lines, good).status == "passed"


def test_a_flood_of_marks_does_not_hide_the_end_of_its_step():
    verdict = scan(*step("make", ERROR, *["##[error]x"] * 25_000, EXIT), *step("upload", "b.cpp:1:1: error: later"))

    assert (verdict.failure.text, verdict.failure.excerpt[0]) == (ERROR, 5)


def test_a_job_with_more_failed_output_than_is_read_is_not_run_again(monkeypatch):
    lost = step("fetch", "curl: (6) Could not resolve host: example.org", EXIT)
    assert scan(*lost, *lost).retry

    monkeypatch.setattr("bot.analysis.logs.MOST_READ", 3)
    assert not scan(*lost, *lost).retry


def test_lines_may_end_in_carriage_returns_alone():
    log = "\r".join(f"[{second:4}s] {line}" for second, line in enumerate(("checking", ERROR, "make: *** [a] Error 1")))

    assert scan(log).failure.text == ERROR
