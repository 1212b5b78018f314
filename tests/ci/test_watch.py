import re
import time
from dataclasses import replace

import pytest

from bot.ci.watch.store import purge_ci
from bot.pages.dashboard.read import ci_costs
from bot.pages.dashboard.read.overview import Scope
from bot.sandbox import WorkflowJob
from bot.sandbox.accounts import BOT_USER
from bot.store import decisions
from tests.support.bot import CONFIG, OVERFLOW, only_comment
from tests.support.ci_logs import (
    again,
    compile_error,
    failed,
    failing_tests,
    gtests,
    lost_agent,
    network_error,
    timed_out,
)


@pytest.fixture(autouse=True)
def watching(repo):
    repo.commit({CONFIG: "ci: {watch: [Night*], issues_per_day: 3}"})


@pytest.fixture
def night(bot, repo, ci):
    async def on_a_new_commit(*jobs, name="Nightly"):
        repo.commit({})
        started = ci(repo, name, *jobs)
        await bot.run()
        return started

    return on_a_new_commit


def issues(repo):
    return [issue for issue in repo.threads if not issue.pull]


def on_dashboard(bot):
    with bot.engine.connect() as connection:
        return ci_costs.open_failures(connection, Scope(0), time.time())


async def test_one_issue_follows_a_failure_until_it_is_green(bot, repo, ci, night):
    good = (await night(WorkflowJob("build"))).head.sha
    await night(compile_error(), name="Not watched")
    bad = (await night(compile_error())).head.sha
    await night(compile_error())
    (issue,) = issues(repo)
    assert issue.title.startswith("Nightly fails on main: ")
    assert all(part in issue.body for part in ("frobnicate_all", f"/compare/{good}...{bad}", "2 runs there and 0 pull"))

    issue.edit(body=issue.body + "\n\nMy notes.", by="maintainer")
    pull = repo.open_pull()
    ci(pull, "CI", compile_error())
    await bot.run()
    await bot.wait(60)
    assert f"tracked in #{issue.number}." in only_comment(pull)
    assert ("1 pull request." in issue.body, issue.body.endswith("My notes."), issue.comments) == (True, True, [])
    (failure,) = on_dashboard(bot)
    assert (failure.issue, failure.cost.runs, failure.cost.pulls, failure.cost.trend) == (issue.number, 3, 1, "rising")

    await night(WorkflowJob("build", "skipped"), WorkflowJob("docs"))
    assert issue.comments == []
    await night(WorkflowJob("build"))
    await night(WorkflowJob("build"))
    await bot.run_everything_again()
    assert ("green again" in only_comment(issue), issue.state, issues(repo)) == (True, "open", [issue])
    await night(compile_error())
    assert (issue.body.startswith("**Failing"), issues(repo)) == (True, [issue])


async def test_a_closed_issue_stays_closed_and_a_later_relapse_is_new(bot, repo, night):
    await night(compile_error())
    issues(repo)[0].close()
    await night(compile_error())
    await night(WorkflowJob("build"))
    assert [(issue.state, issue.comments) for issue in issues(repo)] == [("closed", [])]
    await night(compile_error())
    assert [issue.state for issue in issues(repo)] == ["closed", "open"]


async def test_each_distinct_failure_has_its_issue_and_its_own_green(repo, night):
    await night(compile_error(), WorkflowJob("test"))
    await night(compile_error(), failing_tests())
    await night(compile_error(), WorkflowJob("test"))
    build, test = issues(repo)
    assert ("test_overlapping_copies" in test.title, len(test.comments), build.comments) == (True, 1, [])


@pytest.mark.parametrize("alike", [True, False])
async def test_a_matrix_makes_one_issue(repo, night, alike):
    jobs = [compile_error(f"build {letter}", "frobnicate_" + ("all" if alike else letter * 3)) for letter in "abcdefg"]
    await night(*jobs)
    await night(*jobs[1:])
    assert len(issues(repo)) == 1


async def test_what_is_transient_is_re_run_and_an_outage_makes_one_issue(bot, repo, night):
    (await night(lost_agent())).finish()
    await bot.run()
    assert (issues(repo), decisions.totals(bot.engine)["reruns"]) == ([], {"passed": 1})
    for name, job in (("Nightly A", lost_agent()), ("Nightly B", network_error()), ("Nightly C", lost_agent())):
        started = await night(job, name=name)
        started.finish(job)
        await bot.run()
        assert started.attempt == 2
    (issue,) = issues(repo)
    assert "Nightly C" in issue.body


async def test_a_long_re_run_is_confirmed_and_uses_the_budget(bot, night):
    started = await night(lost_agent())
    await bot.wait(600)
    started.finish(lost_agent())
    await bot.run()
    assert (started.attempt, decisions.totals(bot.engine)["reruns"]) == (2, {"failed": 1})


async def test_a_test_whose_name_holds_a_changing_value_has_one_issue(bot, repo, ci, night):
    def shuffle(seed):
        return failing_tests(f"tests/test_stream.py::test_shuffle[{seed}]")

    await night(shuffle(17))
    await night(shuffle(4711))
    ci(pull := repo.open_pull(), "CI", shuffle(5))
    await bot.run()
    await bot.wait(60)
    (issue,), (failure,) = issues(repo), on_dashboard(bot)
    assert f"It is tracked in #{issue.number}." in only_comment(pull)
    assert ("2 runs there and 1 pull request." in issue.body, failure.cost.runs) == (True, 3)
    await night(WorkflowJob("test"))
    await night(shuffle(99))
    assert (issues(repo), issue.body.startswith("**Failing")) == ([issue], True)


async def test_the_daily_cap_holds_an_issue_back_until_the_next_day(bot, repo, night):
    jobs = [compile_error(symbol=f"knob_{letter * 4}") for letter in "abcd"]
    for job in jobs:
        await night(job)
    assert len(issues(repo)) == 3
    await bot.wait(86_401)
    await night(jobs[-1])
    assert "knob_dddd" in issues(repo)[3].body


async def test_a_run_that_ends_after_a_later_good_one_changes_nothing(bot, repo, night):
    slow, lost = await night(WorkflowJob("build", None)), await night(WorkflowJob("test", None))
    await night(WorkflowJob("build"), WorkflowJob("test"))
    slow.finish(compile_error())
    lost.finish(lost_agent())
    await bot.run()
    assert (issues(repo), lost.attempt) == ([], 1)


@pytest.mark.parametrize("fault", ["error", "error_after", "drop"])
async def test_a_doubtful_write_is_not_doubled(bot, box, repo, fault):
    bot.restart(token=True)
    box.faults.add(fault, "POST */issues")
    box.faults.add(fault, "POST */comments")
    run = repo.run("Nightly", compile_error(), event="schedule")
    await bot.run()
    again(run)
    await bot.run()
    await bot.run_everything_again()
    (issue,) = issues(repo)
    assert (len(box.faults.injected), len(issue.comments), issue.labels) == (2, 1, [])


async def test_a_push_that_passes_does_not_mend_the_nightly(bot, box, repo):
    good = repo.run("Nightly", WorkflowJob("gpu"), event="schedule").head.sha
    box.hooks.take()  # before the bot watched
    repo.commit({})
    repo.run("Nightly", compile_error("gpu"), event="schedule")
    await bot.run()
    repo.commit({})
    repo.run("Nightly", WorkflowJob("cpu"))
    await bot.run()
    (issue,) = issues(repo)
    assert (f"/compare/{good}..." in issue.body, issue.comments) == (True, [])


async def test_a_log_cannot_mention_anyone_in_the_title(repo, night):
    await night(failed("build", "x.c:1:1: error: unknown type name 'Tensor9', ask @everyone about #1"))
    assert not any(part in issues(repo)[0].title for part in ("@everyone", "#1"))


async def test_a_forks_branch_of_the_same_name_is_not_watched(bot, repo, ci):
    pull = repo.open_pull(fork=True)
    pull.branch = "main"
    ci(pull, "Nightly", compile_error())
    await bot.run()
    assert (issues(repo), "frobnicate_all" in only_comment(pull)) == ([], True)


@pytest.mark.parametrize("mode", ["shadow", "labels"])
async def test_only_live_mode_writes(bot, box, repo, mode):
    bot.restart({"TRIAGEBOT_MODE": mode})
    repo.run("Nightly A", compile_error())
    repo.run("Nightly B", lost_agent())
    await bot.run()
    (failure,) = on_dashboard(bot)
    assert (box.writes, failure.issue) == ([], 0)


async def test_a_job_that_may_fail_opens_no_issue_and_mends_none(repo, night):
    tolerated = replace(compile_error(), continue_on_error=True)
    await night(tolerated, WorkflowJob("docs"))
    assert issues(repo) == []
    await night(compile_error(), WorkflowJob("docs"))
    await night(tolerated, WorkflowJob("docs"))
    (issue,) = issues(repo)
    assert (issue.comments, "none seen" in issue.body) == ([], True)


async def test_a_green_run_without_the_failed_job_mends_nothing(repo, night):
    await night(compile_error(), WorkflowJob("docs"))
    await night(WorkflowJob("docs"))
    assert issues(repo)[0].comments == []


@pytest.mark.parametrize("keeps_marker", [True, False])
@pytest.mark.parametrize("token", [True, False])
async def test_a_text_that_a_person_rewrote_stays_and_is_no_report(bot, repo, keeps_marker, token):
    bot.restart(token=token)
    repo.run("Nightly", compile_error())
    await bot.run()
    (issue,) = issues(repo)
    issue.edit(body=(text := f"{OVERFLOW}\n\n{issue.body if keeps_marker else 'That is all.'}"), by="maintainer")
    for job in (compile_error(), WorkflowJob("build")):
        repo.commit({})
        repo.run("Nightly", job)
        await bot.run()
    assert (issue.body, issue.labels, "green again" in only_comment(issue)) == (text, [], True)


async def test_a_text_that_was_only_saved_in_a_browser_is_still_kept_up(repo, night):
    await night(compile_error())
    (issue,) = issues(repo)
    issue.edit(body=issue.body.replace("\n", "\r\n") + "\r\nMy notes.", by="maintainer")
    await night(compile_error())
    assert ("2 runs there" in issue.body, issue.body.endswith("\nMy notes.")) == (True, True)


async def test_the_owner_of_the_bots_token_can_still_report(bot, repo):
    bot.restart(token=True)
    issue = repo.open_issue("Link error", OVERFLOW, by=BOT_USER)
    await bot.run()
    assert "Known problem" in only_comment(issue)


async def test_closing_an_issue_takes_it_off_the_dashboard_and_reopening_puts_it_back(bot, repo, night):
    await night(compile_error())
    issues(repo)[0].close()
    await bot.run()
    assert on_dashboard(bot) == []
    issues(repo)[0].reopen()
    await bot.run()
    assert len(on_dashboard(bot)) == 1


@pytest.mark.parametrize("retired", ["job", "workflow"])
async def test_a_closed_issue_about_something_retired_hides_no_later_failure(repo, night, retired):
    await night(compile_error("old"))
    if retired == "workflow":
        await night(compile_error(), name="Nightly of old")
    issues(repo)[0].close()
    await night(WorkflowJob("old" if retired == "workflow" else "new"))
    await night(compile_error("new"))
    assert [issue.state for issue in issues(repo)] == ["closed", "open"]


@pytest.mark.parametrize("route", ["GET */jobs", "GET */timeline"])
async def test_a_run_that_is_re_run_while_it_is_read_gets_no_issue(bot, box, repo, route):
    started = (repo.run if "jobs" in route else repo.build)("Nightly", compile_error())
    box.faults.before(route, started.rerun if "jobs" in route else started.retry)
    await bot.run()
    assert (started.attempt, issues(repo)) == (2, [])
    started.finish(compile_error())
    await bot.run()
    assert "frobnicate_all" in issues(repo)[0].body


async def test_an_issue_that_was_never_opened_is_not_looked_for_once_it_is_green(bot, box, repo, night):
    box.faults.add("error", "POST */issues", times=None)
    with pytest.raises(AssertionError, match="never succeeded"):
        await night(compile_error())
    box.faults.clear()
    await night(WorkflowJob("build"))
    box.requests.clear()
    await night(WorkflowJob("build"))
    assert (issues(repo), [one.path for one in box.requests if "/issues" in one.path]) == ([], [])


@pytest.mark.parametrize(("start", "same_commit"), [("run", False), ("run", True), ("build", True)])
async def test_runs_that_each_end_after_the_next_began_hide_nothing(bot, repo, start, same_commit):
    """Azure tells of no later build on another commit, so there the earlier one is re-run."""
    bot.restart(azure=True)
    getattr(repo, start)("Nightly", WorkflowJob("test"))
    repo.commit({})
    runs = [getattr(repo, start)("Nightly", WorkflowJob("test", None))]
    for count in (1, 2, 3, 4):
        if not same_commit:
            repo.commit({})
        runs.append(getattr(repo, start)("Nightly", WorkflowJob("test", None)))
        await bot.run()
        runs[-2].finish(lost_agent())
        await bot.run()
        assert (len(on_dashboard(bot)), len(issues(repo))) == (1, count >= 3)
    assert "4 runs there" in issues(repo)[0].body
    assert f"...{runs[0].head.sha})" in issues(repo)[0].body


async def test_a_known_failing_test_hides_no_new_ones_in_its_job(repo, night):
    known = [f"Known.Case{number}" for number in range(10)]
    await night(gtests(*known))
    await night(gtests(*known, *(f"Fresh.Case{number}" for number in range(200))))
    old, new = issues(repo)
    assert ("Fresh" in old.body, "Known.Case" in new.title + new.body) == (False, False)
    assert "200 failed tests" in new.body


@pytest.mark.parametrize("loss", ["rename", "purge", "reinstall"])
async def test_an_open_issue_gets_no_twin(bot, box, repo, ci, night, loss):
    first = await night(compile_error())
    if loss == "reinstall":
        repo.uninstall()
        await bot.run()
        box.install(repo)
    elif loss == "purge":
        purge_ci(bot.engine, time.time() + 91 * 86_400)
    repo.commit({})
    ci(repo, "Nightly", compile_error())
    if loss == "rename":
        repo.rename("gadgets")
    await night(compile_error())
    (issue,) = issues(repo)
    assert ("3 runs there" in issue.body, first.head.sha in issue.body) == (True, True)
    await night(WorkflowJob("build"))
    assert "green again" in only_comment(issue)


async def test_an_issue_that_is_reopened_after_it_was_over_takes_the_relapse(bot, repo, night):
    await night(compile_error())
    issues(repo)[0].close()
    await night(WorkflowJob("build"))
    issues(repo)[0].reopen()
    await night(compile_error())
    assert [issue.body[:9] for issue in issues(repo)] == ["**Failing"]


async def test_an_issue_lists_the_pull_requests_of_its_range_and_is_routed(bot, repo, ci, night):
    routes = "[{when: {workflow: night*}, labels: [red], assign: [maintainer], notify: [ada]},"
    routes += " {when: {workflow: Release}, labels: [blocker]}, {when: {problem: ci-agent-lost}, labels: [runners]}]"
    repo.commit({CONFIG: f"ci: {{watch: [Nightly], retries: 0}}\nroutes: {routes}"})
    before, *between, after = (repo.open_pull() for _ in range(4))
    before.merge()
    ci(repo, "Nightly", WorkflowJob("build"))
    await bot.run()
    for pull in between:
        pull.merge()
    ci(repo, "Nightly", compile_error())
    after.merge()
    await bot.run()
    (issue,) = issues(repo)
    assert f"): #{between[0].number}, #{between[1].number} |" in issue.body
    assert (issue.labels, issue.assignees, only_comment(issue)[:7]) == (["red"], ["maintainer"], "cc @ada")
    issue.unlabel("red")
    await night(compile_error(), lost_agent())
    assert ([one.labels for one in issues(repo)], len(issue.comments)) == ([[], ["red", "runners"]], 1)


async def test_a_known_case_of_a_test_hides_no_other_case(repo, night):
    for cases in (["conv"], ["conv", "pool", "pad"], ["conv", "pool", "pad"]):
        await night(failing_tests(*(f"tests/test_all.py::test_ops[{case}]" for case in cases)))
    old, new = issues(repo)
    assert ("[pool]" in old.body, "[conv]" in new.title + new.body, "2 failed tests" in new.body) == (
        False,
        False,
        True,
    )


@pytest.mark.parametrize("fault", ["time-out", "full disk"])
async def test_a_fault_of_the_machine_hides_no_test_that_keeps_failing_beside_it(repo, night, fault):
    full = failed("test", gtests("Pad.Odd").log.partition("##")[0], "cp: error writing 'a.o': No space left on device")
    for count in (1, 1, 2):
        await night(full if fault == "full disk" else timed_out("Pad.Odd"))
        assert len(issues(repo)) == count
    assert ("Pad.Odd" in issues(repo)[1].title, "3 runs there" in issues(repo)[1].body) == (True, True)


@pytest.mark.parametrize(("most", "said"), [(4, "twiddle"), (2, "I read at most 2 logs")])
async def test_a_job_like_many_others_is_read_or_else_reported_as_unread(bot, repo, monkeypatch, most, said):
    monkeypatch.setattr("bot.ci.results.read.logs.MOST_FAILED", 1)
    monkeypatch.setattr("bot.ci.results.read.logs.MOST_WATCHED", most)
    repo.run("Nightly", compile_error("build (0)", "twiddle"), *(compile_error(f"build ({it})") for it in (1, 2, 3)))
    await bot.run()
    assert sum(said in issue.body for issue in issues(repo)) == 1


@pytest.mark.parametrize("job", [compile_error("test"), gtests("Pad.Odd", "Pad.Big")], ids=["error", "tests"])
async def test_an_issue_whose_marker_holds_no_failure_gets_no_twin_and_hides_nothing(bot, box, repo, night, job):
    await night(job)
    (issue,) = issues(repo)
    issue.body = re.sub(r"(watch:\w+:\w+) .*-->", r"\1 -->", issue.body)  # as 0.2.0 wrote it
    text = issue.body
    repo.uninstall()
    await bot.run()
    box.install(repo)
    await night(job, compile_error("docs", "twiddle"))
    await night(WorkflowJob("test"))
    assert (issue.body, "green again" in only_comment(issue)) == (text, True)
    assert ["twiddle" in one.body for one in issues(repo)] == [False, True]


async def test_a_closed_issue_hides_no_relapse_in_a_job_that_stayed_red(repo, night):
    await night(gtests("Pad.Odd"))
    await night(gtests("Pad.Odd", "Conv.Wide"))
    issues(repo)[0].close()
    await night(gtests("Conv.Wide"))
    await night(gtests("Pad.Odd", "Conv.Wide"))
    assert [(it.state, "Pad.Odd" in it.title) for it in issues(repo)][1:] == [("open", False), ("open", True)]


async def test_a_closed_issue_about_a_job_with_no_error_line_hides_no_other_job(repo, night):
    await night(failed("docs"))
    issues(repo)[0].close()
    await night(failed("docs"))
    assert len(issues(repo)) == 1
    await night(failed("docs"), failed("build"))
    assert [issue.state for issue in issues(repo)] == ["closed", "open"]
