import time
from dataclasses import replace

import pytest

from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope
from bot.sandbox import WorkflowJob
from tests.support.bot import CONFIG, only_comment
from tests.support.ci_logs import FLAKY_TEST, again, compile_error, failed, failing_tests, gtests, lost_agent, opening

WRITERS = ("ada", "bo", "cy")


@pytest.fixture(autouse=True)
def writers(repo):
    repo.roles.update(dict.fromkeys(WRITERS, "write"))


@pytest.fixture
def flake(bot, repo, ci):
    async def on_commits(count=3, job=None, authors=WRITERS):
        for author in authors[:count]:
            pull = repo.open_pull(by=author)
            started = ci(pull, "CI", job or failing_tests())
            await bot.run()
            assert "Flaky" not in only_comment(pull)
            again(started)
            await bot.run()

    return on_commits


@pytest.fixture
def pull(repo):
    return repo.open_pull("Add knobs", fork=True)


async def test_the_fourth_author_is_told_that_it_is_flaky_and_may_re_run_it_once(bot, repo, ci, flake, pull):
    repo.open_issue("Another log", f"```\n{FLAKY_TEST} PASSED\n{FLAKY_TEST}_twice FAILED\n```")
    repo.open_issue("test_overlapping_copies was flaky last year").close()
    issue = repo.open_issue("test_overlapping_copies fails now and then")
    await flake()
    started = ci(pull, "CI", failing_tests())
    await bot.run()
    assert "**Flaky:** in 30 days it failed on 3 other commits, and then passed on 3 of them" in only_comment(pull)
    assert f"tracked in #{issue.number}." in only_comment(pull)
    with bot.engine.connect() as connection:
        (test,) = ci_costs.flaky_tests(connection, Scope(0), time.time())
    assert (test.name, test.commits, test.cost.pulls, test.cost.weeks) == (FLAKY_TEST, 3, 4, (0, 0, 0, 4))

    assert "write access" in await bot.say(pull, "/triage ci", by="passer-by")
    assert "write access" in await bot.say(pull, "/triage ci all", by="contributor")
    assert started.attempt == 1
    await bot.say(pull, "/triage ci", by="contributor")
    await bot.run_everything_again()
    assert started.attempt == 2
    started.finish(failing_tests())
    await bot.run()
    assert "Flaky" not in pull.bot_comments[0].body
    assert "Nothing was started" in await bot.say(pull, "/triage ci", by="contributor")
    assert started.attempt == 2


async def test_retry_flaky_re_runs_within_the_budget_and_nothing_beside_a_real_failure(bot, repo, ci, flake, pull):
    repo.commit({CONFIG: "ci: {retry_flaky: true}"})
    await flake()
    started = ci(pull, "CI", failing_tests())
    await bot.run()
    started.finish()
    await bot.run()
    assert "Re-ran `test`: it passed" in only_comment(pull)
    for jobs in ([failing_tests(FLAKY_TEST, "tests/test_knob.py::test_new")], [failing_tests(), compile_error()]):
        pull.push()
        started = ci(pull, "CI", *jobs)
        await bot.run()
        assert "write access" in await bot.say(pull, "/triage ci", by="contributor")
        assert started.attempt == 1


async def test_an_error_is_flaky_by_its_fingerprint_for_thirty_days(bot, ci, flake, pull):
    job = failed("test", "RuntimeError: the tile cache changed under the planner")
    await flake(job=job)
    ci(pull, "CI", job)
    await bot.run()
    assert "Flaky" in only_comment(pull)
    await bot.wait(31 * 86_400)
    await bot.say(pull, "/triage recheck")
    assert "Flaky" not in only_comment(pull)


@pytest.mark.parametrize("cure", ["push", "skip", "late"])
async def test_only_a_pass_on_the_same_commit_counts(bot, repo, ci, flake, pull, cure):
    await flake(2)
    third = repo.open_pull()
    started = ci(third, "CI", failing_tests(), WorkflowJob("docs"))
    await bot.run()
    if cure != "skip":
        third.push()
        ci(third, "CI", WorkflowJob("test"))
        await bot.run()
    if cure != "push":
        again(started, WorkflowJob("test", "skipped" if cure == "skip" else "success"))
    ci(pull, "CI", failing_tests())
    await bot.run()
    await bot.say(pull, "/triage recheck")
    assert ("Flaky" in only_comment(pull)) is (cure == "late")


async def test_a_failure_that_was_re_run_before_the_bot_looked_counts_too(bot, repo, pull):
    for author in WRITERS:
        again(repo.open_pull(by=author).run("CI", failing_tests()))
    await bot.run()
    pull.run("CI", failing_tests())
    await bot.run()
    assert "Flaky" in only_comment(pull)


async def test_an_author_cannot_start_a_first_run(bot, repo, pull):
    bot.restart(azp=True)
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI]}"})
    assert "write access" in await bot.say(pull, "/triage ci", by="contributor")
    assert pull.azp_commands == []


@pytest.mark.parametrize(
    ("first", "is_flaky"), [(WorkflowJob("test"), True), (lost_agent(), True), (failing_tests(), False)]
)
@pytest.mark.parametrize("seen", [True, False])
async def test_a_second_attempt_is_judged_by_what_the_first_did(bot, repo, pull, first, is_flaky, seen):
    repo.commit({CONFIG: "ci: {retries: 0}"})
    for author in WRITERS:
        again(repo.open_pull(by=author).run("CI", failing_tests()))
    run = pull.run("CI", compile_error(), WorkflowJob("test", None))
    if seen:  # but only as far as its first job
        await bot.run()
    run.finish(first)
    run.rerun("all")
    run.finish(failing_tests())
    await bot.run()
    assert ("Flaky" in only_comment(pull), "No re-run has cured it" in only_comment(pull)) == (is_flaky, not is_flaky)


async def test_a_job_that_first_ran_in_a_second_attempt_can_be_flaky(bot, ci, flake, pull):
    await flake()
    started = ci(pull, "CI", compile_error())
    await bot.run()
    again(started, failing_tests())
    await bot.run()
    assert "Flaky" in only_comment(pull)


@pytest.mark.parametrize("cure", ["a new run", "a re-run"])
@pytest.mark.parametrize("base_ends", ["first", "last"])
async def test_a_new_run_that_passes_once_the_base_is_mended_is_no_flake(bot, repo, ci, pull, cure, base_ends):
    base = ci(repo, "CI", failing_tests() if base_ends == "first" else WorkflowJob("test", None))
    hit = [repo.open_pull(by=author) for author in WRITERS]
    runs = [ci(one, "CI", failing_tests()) for one in hit]
    await bot.run()
    if base_ends == "last":
        base.finish(failing_tests())
        for one in hit:
            await bot.say(one, "/triage recheck")
    repo.commit({})
    ci(repo, "CI", WorkflowJob("test"))
    for one, started in zip(hit, runs, strict=True):  # only a new run is merged with the base anew
        again(started) if cure == "a re-run" else ci(one, "CI", WorkflowJob("test"))
    await bot.run()
    ci(pull, "CI", failing_tests())
    await bot.run()
    assert ("Flaky" in only_comment(pull)) is (cure == "a re-run")


async def test_only_the_same_test_failing_in_the_same_way_is_flaky(bot, ci, flake, pull):
    cases = [f"Copy.Overlap{number}" for number in range(12)]
    await flake(job=gtests(*cases))
    lint = "knob.py:3:1: error: Name 'frobnicate' is not defined  [name-defined]"
    job = gtests(cases[0])
    for jobs, is_flaky in (
        ([gtests(*cases)], True),
        ([gtests(crash="Conv.Wide")], False),
        ([gtests(crash=cases[0])], False),
        ([replace(job, log=job.log + failed("lint", lint).log)], False),
        ([gtests(cases[0], name="test (cpu)"), gtests(cases[0], name="test (gpu)"), WorkflowJob("docs")], False),
        ([gtests(cases[0], name="test (cpu)"), gtests(cases[0], name="test (gpu)"), WorkflowJob("test (npu)")], True),
        ([gtests(*cases, "Pad.Odd")], False),
    ):
        pull.push()
        ci(pull, "CI", *jobs)
        await bot.run()
        assert ("Flaky" in only_comment(pull), "not yours" in opening(pull)) == (is_flaky, is_flaky), jobs
    assert "look at `Pad.Odd`: the others are flaky" in only_comment(pull)


@pytest.mark.parametrize(
    ("authors", "is_flaky"), [(("ada",) * 3, False), (("stranger", "puppet", "sock"), False), (("ada", "x", "y"), True)]
)
async def test_one_author_or_all_outsiders_together_prove_nothing(bot, ci, flake, pull, authors, is_flaky):
    await flake(authors=authors)
    ci(pull, "CI", failing_tests())
    await bot.run()
    assert ("Flaky" in only_comment(pull)) is is_flaky


@pytest.mark.parametrize("cure", ["a new run", "a re-run"])
async def test_a_check_that_passes_once_the_title_is_mended_is_no_flake(bot, repo, pull, cure):
    job = failed("title", "error: the title lacks a conventional prefix")
    for author in WRITERS:
        run = (earlier := repo.open_pull(by=author)).run("Lint", job)
        await bot.run()
        earlier.edit(title="fix: a change")
        again(run) if cure == "a re-run" else earlier.run("Lint", WorkflowJob("title"))
    pull.run("Lint", job)
    await bot.run()
    assert opening(pull) == "1 failure is new here."


@pytest.mark.parametrize("name", ["CI", "Nightly"])
async def test_the_default_branch_proves_a_flake_until_it_fails_there_three_times_in_a_row(bot, repo, ci, pull, name):
    repo.commit({CONFIG: "ci: {watch: [Nightly]}"})
    for _ in range(3):
        repo.commit({})
        started = ci(repo, "Nightly", failing_tests())
        await bot.run()
        again(started)
    for count in (1, 2, 3):
        repo.commit({})
        ci(repo, name, failing_tests())
        await bot.run()
        pull.push()
        ci(pull, "CI", failing_tests())
        await bot.run()
        assert ("Flaky" in only_comment(pull), "Also failing on" in only_comment(pull)) == (count < 3, True)


async def test_a_writer_declares_a_flake_until_its_issue_closes(bot, repo, ci, pull):
    issue = repo.open_issue("Copies race")
    ci(pull, "CI", failing_tests())
    await bot.run()
    command = f"/triage flaky test_overlapping_copies #{issue.number}"
    assert "write access" in await bot.say(pull, command, by="contributor")
    assert "no open issue" in await bot.say(pull, f"/triage flaky test_overlapping_copies #{pull.number}")
    assert f"`{FLAKY_TEST}` counts as flaky" in await bot.say(pull, command)
    assert f"**Flaky,** by a maintainer's word in #{issue.number}." in pull.bot_comments[0].body
    with bot.engine.connect() as connection:
        assert [test.issue for test in ci_costs.flaky_tests(connection, Scope(0), time.time())] == [issue.number]

    assert "unless it crashes" in await bot.say(issue, f"/triage flaky `Pad.Odd` #{issue.number}")
    other = repo.open_pull()
    for job, is_flaky in ((gtests("Pad.Odd"), True), (gtests(crash="Pad.Odd"), False)):
        other.push()
        ci(other, "CI", job)
        await bot.run()
        assert ("Flaky" in only_comment(other)) is is_flaky
    issue.close()
    bot.box.hooks.take()
    await bot.say(pull, "/triage recheck")
    assert opening(pull) == "1 failure is new here."


async def test_a_rule_is_taught_from_a_failed_test_and_re_runs_it(bot, ci, pull):
    started = ci(pull, "CI", gtests("Stream.OverlappingCopies"))
    await bot.run()
    lesson = "/triage learn copy-race\nmatch: Stream.OverlappingCopies\nretry: yes\nreply: The driver races."
    assert "It is live" in await bot.say(pull, lesson)
    assert started.attempt == 2
    pull.push()
    started = ci(pull, "CI", gtests("Stream.OverlappingCopies", "Pad.Odd"))
    await bot.run()
    assert (started.attempt, opening(pull)) == (1, "1 failure is new here.")


async def test_a_flaky_error_excuses_no_error_that_follows_it(bot, ci, flake, pull):
    await flake(job=compile_error())
    ci(pull, "CI", failed("build", *(compile_error(symbol=it).log.split("\n")[1] for it in ("frobnicate_all", "mine"))))
    await bot.run()
    assert opening(pull) == "1 failure is new here."


async def test_a_test_that_fails_wherever_it_runs_is_broken(bot, repo, ci, flake, pull):
    await flake()
    for runs in (
        {"Linux": [failing_tests()], "Windows": [failing_tests()]},
        {"CI": [failing_tests(name="test (cpu)"), failing_tests(name="test (gpu)"), compile_error("test (npu)")]},
    ):
        pull.push()
        for name, jobs in runs.items():
            ci(pull, name, *jobs)
        await bot.run()
        assert "not yours" not in opening(pull), runs


async def test_the_other_jobs_of_a_called_workflow_are_not_its_tests_matrix(bot, repo, pull):
    issue = repo.open_issue("Copies race")
    await bot.say(issue, f"/triage flaky {FLAKY_TEST} #{issue.number}")
    tests = [failing_tests(name=f"ci ({device}) / test") for device in ("cpu", "gpu")]
    pull.run("CI", *tests, WorkflowJob("ci (cpu) / build"), WorkflowJob("ci (gpu) / build"))
    await bot.run()
    assert opening(pull) == "2 failures are new here."


@pytest.mark.parametrize(("typed", "whose"), [("test_ops[conv]", "new here"), ("test_ops", "not yours")])
async def test_a_declaration_with_parameters_excuses_no_other_case(bot, repo, pull, typed, whose):
    issue, other = repo.open_issue("Convolutions race"), repo.open_pull()
    pull.run("CI", failing_tests("tests/test_all.py::test_ops[conv]"))
    await bot.run()
    await bot.say(pull, f"/triage flaky {typed} #{issue.number}")
    other.run("CI", failing_tests("tests/test_all.py::test_ops[pool]"))
    await bot.run()
    assert (opening(pull), opening(other)) == ("1 failure is not yours.", f"1 failure is {whose}.")
