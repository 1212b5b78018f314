import pytest

from bot.sandbox import WorkflowJob
from bot.store import decisions
from tests.support.bot import CONFIG, only_comment
from tests.support.ci_logs import again, compile_error, example_of, failed, lost_agent, network_error


@pytest.fixture
def pull(repo):
    return repo.open_pull("Add knobs", fork=True)


async def test_a_lost_agent_is_re_run_once_and_only_once(bot, pull):
    run = pull.run("CI", lost_agent(), WorkflowJob("docs"))
    await bot.run()
    assert run.attempt == 2
    run.finish(lost_agent())
    bot.restart()
    await bot.run()
    await bot.run_everything_again()
    assert run.attempt == 2
    assert "has had its one re-run" in only_comment(pull)
    assert decisions.totals(bot.engine)["reruns"] == {"failed": 1}
    pull.push()
    run = pull.run("CI", lost_agent())
    await bot.run()
    run.finish()
    await bot.run()
    assert "green again" in only_comment(pull)
    assert decisions.totals(bot.engine)["reruns"] == {"failed": 1, "passed": 1}


@pytest.mark.parametrize("fault", ["error", "error_after", "drop"])
@pytest.mark.parametrize(
    ("identity", "route"),
    [({}, "POST */rerun*"), ({"azure": True}, "PATCH */builds/*"), ({"azp": True}, "POST */comments")],
)
async def test_a_doubtful_re_run_is_not_doubled(bot, box, repo, pull, fault, identity, route):
    bot.restart(**identity)
    repo.pipelines += ["Linux CI"]
    box.faults.add(fault, route, skip=int("azp" in identity))
    started = pull.build("Linux CI", lost_agent()) if identity else pull.run("CI", lost_agent())
    await bot.run()
    await bot.run_everything_again()
    assert box.faults.injected
    if "azp" in identity:
        assert pull.azp_commands == ["/azp run Linux CI"]
    else:
        assert len([w for w in box.writes if "rerun" in w.path or w.host == "azure"]) == 1 + (fault == "error")
        assert started.attempt == 2


@pytest.mark.parametrize(
    ("jobs", "config", "said"),
    [
        ([network_error(), compile_error()], "", "another job of this run"),
        ([failed("build", "cp: error writing 'a.o': No space left on device")], "", "does not usually go away"),
        ([network_error()], "ci: {retries: 0}", "re-runs are off"),
        ([network_error(), WorkflowJob("slow", None)], "", "once the rest of this run has finished"),
    ],
)
async def test_what_is_explained_but_not_re_run(bot, repo, pull, jobs, config, said):
    repo.commit({CONFIG: config})
    run = pull.run("CI", *jobs)
    await bot.run()
    assert said in only_comment(pull)
    assert run.attempt == 1


async def test_a_rate_limit_is_re_run_after_a_wait(bot, pull):
    run = pull.run("CI", failed("pull", example_of("ci-registry-rate-limit")))
    await bot.run()
    assert "after a wait" in only_comment(pull)
    assert run.attempt == 1
    await bot.wait(bot.later[0].delay)
    assert run.attempt == 2


async def test_many_pull_requests_failing_alike_pause_the_re_runs(bot, repo):
    repo.commit({CONFIG: "ci: {outage_after: 3}"})
    pulls = [repo.open_pull(f"Change {number}", by=f"author-{number}") for number in range(4)]
    runs = []
    for pull in pulls:
        runs.append(pull.run("CI", network_error()))
        await bot.run()
    assert [run.attempt for run in runs] == [2, 2, 1, 1]
    assert "looks like an outage" in only_comment(pulls[-1])
    await bot.wait(3601)
    assert [run.attempt for run in runs] == [2, 2, 2, 2]


@pytest.mark.parametrize("mode", ["shadow", "labels"])
async def test_only_live_mode_re_runs(bot, box, pull, mode):
    bot.restart({"TRIAGEBOT_MODE": mode})
    run = pull.run("CI", lost_agent())
    await bot.say(pull, "/triage ci")
    assert (run.attempt, pull.bot_comments) == (1, [])


async def test_a_push_just_before_the_re_run_stops_it(bot, box, pull):
    box.faults.before("POST */comments", pull.push)
    run = pull.run("CI", lost_agent())
    await bot.run()
    assert run.attempt == 1


async def test_a_refused_re_run_is_reported(bot, box, pull):
    box.app.permissions["actions"] = "read"
    pull.run("CI", lost_agent())
    await bot.run()
    assert "The re-run did not start: GitHub refused" in only_comment(pull)


async def test_a_re_run_under_way_does_not_deny_the_failure(bot, pull):
    run = pull.run("CI", lost_agent())
    await bot.run()
    assert run.attempt == 2
    assert "No job has failed" not in only_comment(pull)


async def test_a_gate_with_a_failure_of_its_own_is_no_summary(bot, pull):
    run = pull.run("CI", network_error(), failed("Coverage gate", "Coverage is 71%, below the threshold of 80%"))
    await bot.run()
    assert run.attempt == 1


async def test_a_run_that_a_person_cancelled_is_not_re_run(bot, pull):
    run = pull.run("CI", network_error(), WorkflowJob("slow", None))
    await bot.run()
    run.finish(WorkflowJob("slow", "cancelled"))
    run.conclusion = "cancelled"  # as GitHub concludes a run after its Cancel button
    await bot.run()
    assert run.attempt == 1


@pytest.mark.parametrize("route", ["GET */timeline", "GET */job-logs.txt"])
async def test_a_log_whose_host_is_down_for_a_minute_is_read_later(bot, box, pull, route):
    bot.restart(azure=True)
    box.faults.add("error", route, times=None)
    started = (pull.build if "timeline" in route else pull.run)("CI", network_error())
    await bot.run()
    assert box.faults.injected
    box.faults.clear()
    await bot.wait(3600)
    assert started.attempt == 2, only_comment(pull)


@pytest.mark.parametrize("times", [1, 5])
async def test_a_log_that_is_not_there_yet_is_read_later(bot, box, pull, ci, times):
    box.faults.refuse("GET */logs*", 404, times=times)
    started = ci(pull, "CI", network_error())
    await bot.run()
    box.faults.clear()
    await bot.wait(60 * (times > 1))
    assert (bool(box.faults.injected), started.attempt) == (True, 2)


async def test_a_rate_limit_is_re_run_also_where_the_bot_does_not_explain(bot, repo, pull):
    repo.commit({CONFIG: "ci: {explain: false}"})
    run = pull.run("CI", failed("pull", example_of("ci-registry-rate-limit")))
    await bot.run()
    await bot.wait(bot.later[0].delay)
    assert run.attempt == 2


async def test_two_pull_requests_of_one_commit_share_its_budget(bot, repo, pull):
    twin = repo.open_pull("The same, for the release branch", fork=True)
    twin.sha = pull.sha
    twin.announce("synchronize", twin.author, before=twin.base_sha, after=twin.sha)
    run = pull.run("CI", lost_agent())
    await bot.run()
    run.finish(lost_agent())
    await bot.run()
    assert run.attempt == 2


async def test_a_build_of_another_pull_request_earns_this_one_no_first_run(bot, box, repo, pull):
    bot.restart(azp=True)
    pull.build("Linux CI", lost_agent())
    pull.close()
    await bot.run()
    twin = repo.open_pull("The same commit, against another branch", fork=True)
    twin.sha = pull.sha
    twin.announce("synchronize", twin.author, before=twin.base_sha, after=twin.sha)
    box.hooks.take()
    await bot.say(twin, "/triage recheck", by="contributor")
    assert twin.azp_commands == []


async def test_first_time_contributors_together_are_no_outage(bot, repo, ci):
    repo.commit({CONFIG: "ci: {outage_after: 3}"})
    repo.contributors.add("regular")
    runs = []
    for author in ("stranger", "stranger", "sock-puppet", "regular", "regular"):
        runs.append(ci(repo.open_pull(by=author, fork=True), "CI", network_error()))
        await bot.run()
    assert [run.attempt for run in runs] == [2] * 5


async def test_a_persons_re_run_after_a_refusal_is_not_the_bots(bot, box, pull, ci):
    box.app.permissions["actions"], box.azure.read_only = "read", True
    started = ci(pull, "CI", lost_agent())
    await bot.run()
    again(started)
    await bot.run()
    assert "green again" in only_comment(pull)
    assert "Re-ran" not in only_comment(pull)
    assert decisions.totals(bot.engine)["reruns"] == {}


@pytest.mark.parametrize(("seen", "outcome"), [(True, "cancelled"), (False, "unknown")])
async def test_a_persons_re_run_after_the_bots_is_not_the_bots(bot, pull, ci, seen, outcome):
    started = ci(pull, "CI", lost_agent())
    await bot.run()
    started.finish(WorkflowJob("test", "cancelled") if seen else lost_agent())
    if seen:
        await bot.run()
    started.rerun("all") if hasattr(started, "rerun") else started.retry()
    started.finish()
    await bot.run()
    assert "it passed" not in only_comment(pull)
    assert decisions.totals(bot.engine)["reruns"] == {outcome: 1}


async def test_a_persons_azp_run_after_a_refusal_is_not_the_bots(bot, box, pull):
    bot.restart(azp=True)
    box.azure.refuse_next("filtered")
    pull.build("CI", lost_agent())
    await bot.run()
    assert "filtered out due to trigger conditions" in only_comment(pull)
    await bot.say(pull, "/azp run CI")
    pull.builds[-1].finish()
    await bot.run()
    assert decisions.totals(bot.engine)["reruns"] == {}


@pytest.mark.parametrize("act", ["push", "close"])
async def test_a_re_run_that_ends_after_a_push_or_a_merge_is_counted(bot, pull, ci, act):
    started = ci(pull, "CI", lost_agent())
    await bot.run()
    getattr(pull, act)()
    await bot.run()
    started.finish()
    await bot.run()
    assert decisions.totals(bot.engine)["reruns"] == {"passed": 1}


async def test_a_re_run_whose_end_is_never_reported_does_not_stay_pending(bot, pull):
    pull.run("CI", lost_agent())
    await bot.run()
    await bot.wait(86_401)
    assert decisions.totals(bot.engine)["reruns"] == {"unknown": 1}


@pytest.mark.parametrize("azp", [True, False])
@pytest.mark.parametrize("job", [lost_agent(), compile_error()])
async def test_a_refused_azure_retry_falls_back_to_a_comment(bot, box, pull, azp, job):
    bot.restart(azure=True, azp=azp)
    box.azure.read_only = True
    pull.build("Linux CI", job)
    await bot.run()
    if job.log:
        await bot.say(pull, "/triage ci failed")
    await bot.run_everything_again()
    assert pull.azp_commands == ["/azp run Linux CI"] * azp
    assert any("`/azp run Linux CI`" in comment.body for comment in pull.bot_comments) is not azp


async def test_a_cancelled_run_with_no_failed_job_is_re_run_whole(bot, pull):
    run = pull.run("CI", WorkflowJob("build", "cancelled"), WorkflowJob("docs"))
    await bot.say(pull, "/triage ci failed")
    assert run.reruns == ["all"]


@pytest.mark.parametrize("job", [lost_agent(), compile_error()])
async def test_no_comment_follows_a_retry_that_azure_accepted(bot, pull, job):
    bot.restart(azure=True, azp=True)
    build = pull.build("Linux CI", job)
    build.retry = lambda: None  # it waits for an agent, and shows no new check yet
    await bot.run()
    if job.log:
        await bot.say(pull, "/triage ci failed")
    await bot.wait(600)
    await bot.say(pull, "/triage recheck")
    assert any("no new check run appeared" in comment.body for comment in pull.bot_comments)
    assert pull.azp_commands == []
