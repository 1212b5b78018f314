"""Test reports, from artifacts and from Azure's test results."""

import io
import zipfile
from dataclasses import replace

import pytest

from bot.sandbox import WorkflowJob
from tests.support.bot import CONFIG, only_comment
from tests.support.ci_logs import again, failed, gtests, opening

PUBLISHING = "##[error]There are one or more test failures detected in result files.\n"


@pytest.fixture
def pull(repo):
    repo.commit({CONFIG: "ci: {test_reports: [junit-*]}"})
    return repo.open_pull("Add knobs", fork=True)


def report(*names):
    cases = "".join(f'<testcase classname="Pad" name="{name}"><failure message="4 != 5"/></testcase>' for name in names)
    return f'<testsuite name="pad"><testcase classname="Pad" name="Even"/>{cases}</testsuite>'.encode()


def zipped(*files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for number, content in enumerate(files):
            archive.writestr(f"reports/{number}.xml", content)
    return data.getvalue()


def quiet(name, artifacts, *lines):
    return failed(name, "Running the suite", *lines, artifacts=artifacts)


def rows(pull):
    return {row.split("`")[1]: row for row in only_comment(pull).split("\n") if row.startswith("| [")}


async def test_each_job_gets_the_tests_of_its_own_reports_and_attempt(bot, box, ci, pull):
    cpu = quiet("test (cpu)", {"junit-cpu": zipped(b"no report", report("Odd"), report(), report("Wide"))})
    gpu = quiet("test (gpu)", {"junit-gpu": report("Big"), "wheels-gpu": report("Unnamed")})
    started = ci(pull, "CI", cpu, gpu)
    await bot.run()
    names = ("Pad.Odd", "Pad.Wide", "Pad.Big", "Pad.Even", "Unnamed")
    assert [[name for name in names if name in row] for row in rows(pull).values()] == [[*names[:2]], ["Pad.Big"]]
    box.requests.clear()
    await bot.say(pull, "I see.", by="contributor")
    assert not [one for one in box.requests if "artifacts" in one.path]
    again(started, quiet("test (cpu)", {"junit-cpu": report("Tall")}))
    await bot.run()
    assert ("Pad.Tall" in only_comment(pull), "Pad.Odd" in only_comment(pull)) == (True, False)


@pytest.mark.parametrize(
    "content",
    [
        b'<!DOCTYPE testsuite [<!ENTITY a "b">]>' + report("Odd"),
        zipped(report("Odd"), report("Big")[:-20]),
        zipped(report("Odd"))[:-30],
        zipped(report("Odd"), b"<testsuite>" + b" " * (101 << 20)),
    ],
    ids=["DTD", "cut report", "cut archive", "too large"],
)
async def test_the_log_stands_in_for_a_report_that_is_refused(bot, pull, content):
    pull.run("CI", replace(gtests("Conv.Wide"), artifacts={"junit-all": content}))
    await bot.run()
    assert ("Conv.Wide" in only_comment(pull), "Pad.Odd" in only_comment(pull)) == (True, False)


async def test_a_report_that_could_be_either_jobs_is_neithers(bot, pull):
    run = pull.run("CI", WorkflowJob("linux", None), WorkflowJob("windows", None))
    run.finish(quiet("linux", {"junit-1": report("Odd")}), quiet("windows", {}))
    await bot.run()
    assert "Pad.Odd" not in only_comment(pull)


@pytest.mark.parametrize(
    ("line", "whose"),
    [
        ("", "not yours"),
        ("Error: 1 test failed", "not yours"),
        ("run.sh: line 4: 812 Segmentation fault (core dumped) ./conv_tests", "new here"),
        ("knob.cpp:12:3: error: no member named 'frobnicate_all' in 'Knob'", "new here"),
    ],
)
async def test_a_report_hides_no_other_failure_in_the_log(bot, repo, pull, line, whose):
    repo.run("CI", quiet("test", {"junit-all": report("Odd")}))
    pull.run("CI", quiet("test", {"junit-all": report("Odd")}, line))
    await bot.run()
    assert opening(pull) == f"1 failure is {whose}."


@pytest.mark.parametrize("access", ["tests", "builds only", "no token"])
async def test_azures_test_results_name_what_a_failed_publishing_does_not(bot, box, repo, pull, access):
    bot.restart(azure=access != "no token")
    box.azure.reads_tests = access == "tests"
    job = WorkflowJob("x64", "failure", PUBLISHING, "Publish test results", failed_tests={"Pad.Odd": "4 != 5"})
    repo.build("CI", job)
    pull.build("CI", job, replace(job, name="arm", failed_tests={"Pad.Big": "5 != 6"}))
    await bot.run()
    if access == "tests":
        assert ("Pad.Big" in rows(pull)["CI / arm"], "Pad.Odd" in rows(pull)["CI / x64"]) == (True, True)
        assert opening(pull) == "1 failure is new here; 1 is not yours."
    else:  # that some test fails on both sides proves nothing
        assert opening(pull) == "2 failures are of unknown origin."


@pytest.mark.parametrize(("later", "whose"), [(PUBLISHING, "not yours"), ("diff --git a/x b/x\n-a\n+b\n", "new here")])
async def test_a_further_failed_task_counts_unless_it_only_publishes(bot, repo, pull, later, whose):
    repo.build("CI", gtests("Pad.Odd"))
    pull.build("CI", replace(gtests("Pad.Odd"), later_logs=(later,)))
    await bot.run()
    assert opening(pull) == f"1 failure is {whose}."


@pytest.mark.parametrize(("code", "whose"), [(1, "not yours"), (139, "new here")])
@pytest.mark.parametrize("source", ["report", "log"])
async def test_a_known_test_does_not_excuse_a_step_that_a_signal_ended(bot, repo, ci, pull, source, code, whose):
    case = "[ RUN      ] Pad.Odd\nops.cc:4: Failure\n[  FAILED  ] Pad.Odd (0 ms)"
    job = quiet("test", {"junit-cpu": report("Odd")}) if source == "report" else failed("test", case)
    ci(repo, "CI", job)
    ci(pull, "CI", replace(job, log=job.log.replace("exit code 1.", f"exit code {code}.")))
    await bot.run()
    assert opening(pull) == f"1 failure is {whose}."
