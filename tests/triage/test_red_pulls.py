import pytest

from bot.library import shipped_library
from bot.sandbox import Job
from bot.store import decisions
from tests.support.bot import only_comment
from tests.support.ci_logs import compile_error, failed, lost_agent, network_error

CONFIG = ".github/triagebot.yml"


@pytest.fixture
def pull(repo):
    return repo.open_pull("Add knobs", fork=True)


def example_of(problem):
    return shipped_library().problems[problem].examples.match[0]


async def test_a_green_pull_request_gets_no_comment(bot, pull):
    pull.run("CI", Job("build"))
    pull.build("Linux CI", Job("x64"))
    await bot.run()
    assert pull.bot_comments == []


async def test_one_comment_follows_the_pull_request_until_it_is_green(bot, box, pull):
    summary = failed("CI Summary", "The following jobs failed: build")
    pull.run("CI", compile_error(), Job("test", "skipped"), summary)
    await bot.run()
    comment = only_comment(pull)
    assert "**1 job failed" in comment
    assert "no member named 'frobnicate_all'" in comment
    assert "**New here.**" in comment
    assert "1 summary job folded" in comment
    assert "1 job skipped" in comment
    pull.build("Linux CI", compile_error("x64", "twiddle"))
    await bot.run()
    assert "**2 jobs failed" in only_comment(pull)
    assert "twiddle" in only_comment(pull)
    sha = pull.push()
    await bot.run()
    assert "frobnicate_all" not in only_comment(pull)
    assert "green" not in only_comment(pull)
    pull.run("CI", Job("build"))
    await bot.run()
    assert f"green again on {sha[:7]}" in only_comment(pull)
    assert "merge" not in only_comment(pull)


async def test_a_forks_pull_request_is_found_by_commit_with_no_stored_event(bot, box, pull):
    box.hooks.take()
    pull.run("CI", compile_error())
    await bot.run()
    assert "frobnicate_all" in only_comment(pull)


async def test_results_for_an_old_commit_are_dropped(bot, pull):
    run = pull.run("CI", lost_agent())
    pull.push()
    await bot.run()
    assert (pull.bot_comments, run.attempt) == ([], 1)


async def test_a_failure_of_the_base_branch_is_told_apart(bot, repo, pull):
    repo.run("CI", compile_error(), failed("lint"), compile_error("other", "twiddle"))
    pull.run("CI", compile_error(), failed("lint"), compile_error("other", "nudge"))
    await bot.run()
    rows = {row.split("`")[1]: row for row in only_comment(pull).split("\n") if row.startswith("| [")}
    assert {name for name, row in rows.items() if "Also failing on" in row} == {"CI / build"}
    assert "[`main`](http" in rows["CI / build"]


async def test_a_cupy_failure_is_explained_labelled_and_not_re_run(bot, pull):
    bot.restart(azp=True)
    pull.build("Linux ROCm CI", failed("test", example_of("cupy-rocm-incompatible")))
    await bot.run()
    assert "**Known problem:**" in only_comment(pull)
    assert "CuPy" in only_comment(pull)
    assert (pull.azp_commands, list(pull.labels)) == ([], ["problem:cupy-rocm-incompatible"])


async def test_expired_and_private_logs_are_called_unreadable(bot, box, pull):
    box.azure.private = True
    pull.run("CI", failed("build", expired=True))
    pull.build("Linux CI", compile_error("x64"))
    await bot.run()
    assert "unreadable: it has expired" in only_comment(pull)
    assert "unreadable: it is private" in only_comment(pull)
    bot.restart(azure=True)
    await bot.say(pull, "/triage recheck")
    assert "frobnicate_all" in only_comment(pull)


async def test_azures_token_goes_only_to_listed_organisations(bot, box, pull):
    bot.restart({"TRIAGEBOT_AZURE_ORGANIZATIONS": "someone-else"}, azure=True)
    build = pull.build("Linux CI", lost_agent())
    await bot.run()
    assert not any(request.login for request in box.requests if request.host == "azure")
    assert not build.retries
    assert "`/azp run Linux CI`" in only_comment(pull)


async def test_a_lost_agent_is_re_run_once_and_only_once(bot, pull):
    run = pull.run("CI", lost_agent(), Job("docs"))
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
        assert (started.retries if identity else started.attempt - 1) in (1, ["build"])


@pytest.mark.parametrize(
    ("jobs", "config", "said"),
    [
        ([network_error(), compile_error()], "", "another job of this run"),
        ([failed("build", "cp: error writing 'a.o': No space left on device")], "", "does not usually go away"),
        ([network_error()], "ci: {retries: 0}", "re-runs are off"),
        ([network_error(), Job("slow", None)], "", "once the rest of this run has finished"),
    ],
)
async def test_what_is_explained_but_not_re_run(bot, repo, pull, jobs, config, said):
    repo.commit({CONFIG: config})
    run = pull.run("CI", *jobs)
    await bot.run()
    assert said in only_comment(pull)
    assert run.attempt == 1


async def test_a_time_out_shown_as_cancelled_is_explained(bot, pull):
    note = "The job running on runner big-1 has exceeded the maximum execution time of 360 minutes."
    run = pull.run("CI", Job("build", "cancelled", annotations=(note,)))
    await bot.run()
    assert "**Infrastructure:**" in only_comment(pull)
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
    pulls = [repo.open_pull(f"Change {number}") for number in range(4)]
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


async def test_a_log_cannot_command_mention_or_break_the_table(bot, pull):
    bot.restart(azp=True)
    pull.run("CI", failed("a|b @everyone", "/triage ci all", "/azp run", "x.c:1:1: error: `a` | @everyone <b>"))
    await bot.run()
    assert pull.azp_commands == []
    (row,) = [line for line in only_comment(pull).split("\n") if "everyone" in line]
    assert row.replace("\\|", "").count("|") == 4


async def test_a_therock_job_is_followed_to_its_sub_projects_log(bot, box, pull):
    inner = "BEGIN\t1.0\n0.4\tconv.cpp:7:1: error: unknown type name 'Tensor9'\nEND\t2.0\t1.0\t1\n"
    index = box.host("run-1/logs/gfx94X/MIOpen_build.log", inner).replace("MIOpen_build.log", "index.html")
    pull.run("CI", failed("build", "[MIOpen FAILED WITH CODE 1 in 93 seconds]", f"[Build Logs]({index})"))
    await bot.run()
    assert "unknown type name 'Tensor9'" in only_comment(pull)
    assert "MIOpen_build.log" in only_comment(pull)


async def test_a_pull_requests_own_text_is_no_report_and_a_maintainers_diagnosis_is_only_labelled(bot, repo):
    pull = repo.open_pull("Fix CuPy on ROCm", body=example_of("cupy-rocm-incompatible"))
    await bot.run()
    assert not pull.labels
    await bot.say(pull, "The job fails because CuPy does not support ROCm 6.3 yet.")
    assert (list(pull.labels), pull.bot_comments) == (["problem:cupy-rocm-incompatible"], [])
