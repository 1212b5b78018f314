"""The outputs follow those of CTest, GoogleTest and pytest, run on small failing suites."""

import pytest

from bot.analysis.logs import reports, scan_log
from bot.analysis.logs.reports import scan_report
from bot.analysis.problem import Problem
from bot.errors import InputError
from bot.library import shipped_library

END = "##[error]Process completed with exit code 8.\n"
PASSES = "[ RUN      ] Pad.Edge\n[       OK ] Pad.Edge (0 ms)\n"
DIES = "[ RUN      ] Conv.Wide\n"
SUMMARY = "0% tests passed, 1 tests failed out of 1\nThe following tests FAILED:\n\t  1 - all ({})\n"


def fails(name, why="Expected equality of these values:"):
    return f"[ RUN      ] {name}\nops.cc:4: Failure\n{why}\n[  FAILED  ] {name} (0 ms)\n"


def ctest(output, verdict="***Failed", word="Failed"):
    return f"    Start 1: all\n1/1 Test #1: all .......{verdict}  0.02 sec\n{output}{SUMMARY.format(word)}"


def scanned(log, library=None):
    return scan_log([(log + END).encode()], library or shipped_library())


def kinds(verdict):
    return {test.name: test.kind for test in verdict.tests}


LOGS = {
    "cases and not their entry": (ctest(PASSES + fails("Net.Timeout")), {"Net.Timeout": "assertion"}),
    "an entry without output": (ctest("", "***Timeout", "Timeout"), {"all": "timeout"}),
    "a crash after a failure": (
        ctest(fails("Pad.Odd") + DIES, "***Exception: SegFault", "SEGFAULT"),
        {"Pad.Odd": "assertion", "Conv.Wide": "crash"},
    ),
    "a crash outside any case": (
        ctest(fails("Pad.Odd"), "Subprocess aborted***Exception:", "Subprocess aborted"),
        {"Pad.Odd": "assertion", "all": "crash"},
    ),
    "a hang": (ctest(PASSES + DIES, "***Timeout", "Timeout"), {"Conv.Wide": "timeout"}),
    "entries side by side": (
        "1: [ RUN      ] Conv.Wide\n2: [ RUN      ] Pad.Edge\n2: [       OK ] Pad.Edge (0 ms)\n"
        "1/3 Test #2: pad ....   Passed  0.1 sec\n2/3 Test #3: lint ....***Failed  0.1 sec\n"
        "3/3 Test #1: conv ....***Exception: SegFault  0.1 sec\n",
        {"lint": "assertion", "Conv.Wide": "crash"},
    ),
    "a script that goes on": (DIES + "Segmentation fault (core dumped)\n" + PASSES, {"Conv.Wide": "crash"}),
    "a verdict in mid-line": (DIES + "done[       OK ] Conv.Wide (1 ms)\nerror: no coverage data\n", {}),
    "pytest's namesakes": (
        "____ TestA.test_x[0.5] ____\nE   assert 1 == 2\n____ TestA.test_x[0.5] ____\nE   KeyError: 'k'\n"
        "=== short test summary info ===\nFAILED a.py::TestA::test_x[0.5]\nFAILED b.py::TestA::test_x[0.5]\n",
        {"a.py::TestA::test_x[0.5]": "assertion", "b.py::TestA::test_x[0.5]": "exception"},
    ),
    "Python dies": (
        't.py::test_x Fatal Python error: Aborted\n  File "/src/t.py", line 3 in test_x\n',
        {"t.py::test_x": "crash"},
    ),
    "Go's subtests": (
        "--- FAIL: TestSum (0.00s)\n    --- FAIL: TestSum/odd (0.00s)\n        sum_test.go:9: got 4\nFAIL\n",
        {"TestSum/odd": "assertion"},
    ),
    "two steps": (fails("Pad.Odd") + END + fails("Pad.Big"), {"Pad.Odd": "assertion", "Pad.Big": "assertion"}),
}


@pytest.mark.parametrize("title", LOGS)
def test_a_log_names_its_innermost_tests(title):
    assert kinds(scanned(LOGS[title][0])) == LOGS[title][1]


def test_tests_are_found_all_over_a_long_log_with_their_own_lines():
    verdict = scanned("".join(fails(f"Op.Case{n}", f"off by {n}") + PASSES * 700 for n in range(80)))

    assert [*kinds(verdict)] == [f"Op.Case{n}" for n in range(80)]
    assert "off by 40" in verdict.tests[40].lines
    assert verdict.all_tests


def test_a_test_hides_no_other_failure():
    lint = "a.py:3:1: F401 'os' imported but unused\n"

    assert scanned(ctest(fails("Pad.Odd"))).others == ()
    assert [one.text for one in scanned(ctest(fails("Pad.Odd")) + lint).others] == [lint.strip()]
    assert [one.text for one in scanned(fails("Pad.Odd") + END + "error: no licence\n").others] == ["error: no licence"]


def test_a_list_that_is_cut_says_so():
    assert not scanned("".join(f"[  FAILED  ] Op.Case{n}\n" for n in range(5001))).all_tests


@pytest.mark.parametrize(
    ("match", "log", "retry"),
    [
        (r"Net\.Slow", ctest(fails("Net.Slow")), True),
        ("port is taken", ctest(fails("Net.Slow", "the port is taken")), True),
        (r"Conv\.Wide", ctest(DIES, "***Timeout", "Timeout"), True),
        (r"Net\.Slow", ctest(fails("Net.Slow") + fails("Pad.Odd")), False),
        (r"Net\.Slow", "a.cc:1:1: error: no such type\n" + ctest(fails("Net.Slow")), False),
        ("something else", ctest(fails("Net.Slow", "curl: (28) Connection timed out")), False),
    ],
)
def test_a_repositorys_own_transient_problem_must_account_for_every_test(match, log, retry):
    fields = {"id": "slow", "title": "Slow", "area": "ci", "retry": True, "steps": [{"kind": "rerun", "text": "Wait."}]}
    library = shipped_library().extended([Problem.model_validate(fields | {"signatures": [{"match": match}]})])

    assert scanned(log, library).retry == retry


REPORTS = {
    "CTest": (
        f'<testsuite><testcase name="all" classname="all" status="fail"><failure message="SEGFAULT"/><system-out>'
        f'{fails("Pad.Odd")}{DIES}</system-out></testcase><testcase name="gone" classname="gone" status="notrun">'
        '<skipped message="Unable to find executable"/></testcase><testcase name="gpu" classname="gpu" status="notrun">'
        '<skipped message="SKIP_RETURN_CODE=77"/></testcase></testsuite>',
        {"Pad.Odd": "assertion", "Conv.Wide": "crash", "gone": "assertion"},
    ),
    "pytest, with colours": (
        '<testsuites><testsuite name="pytest"><testcase classname="tests.test_a.TestA" name="test_x[0.5]">'
        "<failure>\x1b[31mE   KeyError: 'k'&#27;[0m</failure></testcase></testsuite></testsuites>",
        {"tests/test_a.py::TestA::test_x[0.5]": "exception"},
    ),
    "a failure that a retry mended": (
        '<testsuite><testcase classname="a.B" name="c"><flakyFailure message="no"/></testcase></testsuite>',
        {},
    ),
    "TRX with rows of data": (
        '<TestRun xmlns="urn:x"><Results><UnitTestResult testName="Adds" outcome="Failed"><InnerResults>'
        '<UnitTestResult testName="Adds (1)" outcome="Passed"/><UnitTestResult testName="Adds (2)" outcome="Timeout"/>'
        "</InnerResults></UnitTestResult></Results></TestRun>",
        {"Adds (2)": "timeout"},
    ),
}


@pytest.mark.parametrize("title", REPORTS)
def test_a_report_names_its_innermost_tests(title):
    text, wanted = REPORTS[title]

    verdict = scan_report([text.encode()], shipped_library())

    assert (verdict.status, kinds(verdict)) == ("failed" if wanted else "passed", wanted)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('<!DOCTYPE testsuite [<!ENTITY a "b">]><testsuite/>', "DTD"),
        ("<testsuite><testcase", "not whole"),
        ("<testsuite>" + " " * (1 << 20), "at most 1 MB"),
    ],
    ids=["dtd", "cut", "large"],
)
def test_a_bad_report_is_refused(text, why, monkeypatch):
    monkeypatch.setattr(reports, "MOST_BYTES", 1 << 20)

    with pytest.raises(InputError, match=why):
        scan_report([text.encode()], shipped_library())
