import re

import pytest

from bot.sandbox import WorkflowJob
from tests.support.bot import CONFIG, only_comment
from tests.support.ci_logs import again, compile_error, example_of, failed, gtests, lost_agent, opening


@pytest.fixture
def pull(repo):
    return repo.open_pull("Add knobs", fork=True)


async def test_a_green_pull_request_gets_no_comment(bot, pull):
    pull.run("CI", WorkflowJob("build"))
    pull.build("Linux CI", WorkflowJob("x64"))
    await bot.run()
    assert pull.bot_comments == []


async def test_one_comment_follows_the_pull_request_until_it_is_green(bot, repo, pull):
    repo.run("CI", WorkflowJob("build"))
    summary = failed("CI Summary", "The following jobs failed: build")
    pull.run("CI", compile_error(), WorkflowJob("test", "skipped"), summary)
    await bot.run()
    comment = only_comment(pull)
    assert "**1 failure is new here.** 1 job failed" in comment
    assert "no member named 'frobnicate_all'" in comment
    assert "**New here.**" in comment
    assert "1 summary job folded" in comment
    assert "1 job skipped" in comment
    pull.build("Linux CI", compile_error("x64", "twiddle"))
    await bot.run()
    assert "2 jobs failed" in only_comment(pull)
    assert "twiddle" in only_comment(pull)
    sha = pull.push()
    await bot.run()
    assert "frobnicate_all" not in only_comment(pull)
    assert "green" not in only_comment(pull)
    pull.run("CI", WorkflowJob("build"))
    await bot.run()
    assert "not run on this commit yet: `Linux CI`" in only_comment(pull)
    assert "green" not in only_comment(pull)
    pull.build("Linux CI", WorkflowJob("x64"))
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
    assert build.attempt == 1
    assert "`/azp run Linux CI`" in only_comment(pull)


async def test_a_time_out_shown_as_cancelled_is_explained(bot, pull):
    note = "The job running on runner big-1 has exceeded the maximum execution time of 360 minutes."
    run = pull.run("CI", WorkflowJob("build", "cancelled", annotations=(note,)))
    await bot.run()
    assert ("**Infrastructure:**" in only_comment(pull), "cancelled" in only_comment(pull)) == (True, False)
    assert run.attempt == 1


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


async def test_it_is_not_green_beside_a_red_commit_status(bot, pull):
    run = pull.run("CI", compile_error())
    pull.status("continuous-integration/jenkins", "failure")
    await bot.run()
    run.rerun()
    run.finish()
    await bot.run()
    assert "green" not in only_comment(pull)


@pytest.mark.parametrize("base", ["running", "expired", "absent"])
async def test_a_failure_is_called_new_only_after_a_comparison(bot, repo, pull, base):
    if base == "running":
        repo.run("CI", compile_error(), WorkflowJob("slow", None))
    elif base == "expired":
        repo.run("CI", failed("build", expired=True))
    pull.run("CI", compile_error())
    await bot.run()
    assert "**New here.**" not in only_comment(pull)


async def test_reads_grow_with_the_workflows_and_not_with_their_square(bot, box, repo):
    async def reads(workflows):
        pull = repo.open_pull("All green")
        runs = [pull.run(f"Workflow {number}", WorkflowJob("build", None)) for number in range(workflows)]
        await bot.run()
        before = len(box.reads)
        for run in runs:
            run.finish()
            await bot.run()
        return len(box.reads) - before

    few, many = await reads(3), await reads(30)
    assert many <= 11 * few, (few, many)


async def test_a_command_does_not_strip_a_pull_requests_label(bot, repo, pull):
    repo.commit({CONFIG: "mode: labels"})
    pull.run("CI", failed("test", example_of("cupy-rocm-incompatible")))
    await bot.run()
    assert pull.labels == ["problem:cupy-rocm-incompatible"]
    await bot.say(pull, "/triage help", by="passer-by")
    assert pull.labels == ["problem:cupy-rocm-incompatible"]


async def test_why_on_a_pull_request_does_not_deny_its_known_problem(bot, pull):
    pull.run("CI", failed("test", example_of("cupy-rocm-incompatible")))
    await bot.run()
    answer = await bot.say(pull, "/triage why")
    assert "None of the" not in answer
    assert "cupy-rocm-incompatible" in answer


async def test_a_jobs_name_is_no_link_in_why(bot, pull):
    pull.run("CI", compile_error("see https://example.org/prize"))
    await bot.run()
    assert "https://example.org" not in re.sub("`[^`]*`", "", await bot.say(pull, "/triage why"))


KNOB_PROBLEM = """
id: knob-kernel
title: The knob kernel is missing
area: build
signatures: [{match: no knob kernel was built}]
advice: [{text: "Build with `-DGPU_TARGETS={gfx}`."}]
fixed_in: {rocm: "6.2"}
examples: {match: ["error: no knob kernel was built"]}
"""


async def test_a_pull_request_gets_the_advice_that_an_issue_gets(bot, repo, pull):
    repo.commit({".github/triagebot/problems/knob-kernel.yaml": KNOB_PROBLEM})
    log = "+ /opt/rocm-6.4.1/bin/rocminfo\n  Name:    gfx942\nerror: no knob kernel was built"
    pull.run("CI", failed("build", log))
    issue = repo.open_issue("The build fails", f"```\n{log}\n```")
    await bot.run()
    for comment in map(only_comment, (issue, pull)):
        assert "GPU_TARGETS=gfx942" in comment
        assert "may be a regression" in comment


async def test_a_pipeline_that_a_path_filter_left_out_is_no_pass(bot, repo):
    repo.build("Linux CI", compile_error())
    for _ in range(2):
        repo.commit({"README.md": "Only the docs"})
        repo.build("Linux CI", WorkflowJob("", "neutral"))
    pull = repo.open_pull()
    pull.build("Linux CI", compile_error())
    await bot.run()
    assert "Also failing on" in only_comment(pull)


async def test_a_workflow_is_known_whatever_its_run_name(bot, repo, pull):
    repo.run("CI", WorkflowJob("build"), run_name="CI for main")
    pull.run("CI", compile_error(), run_name="CI for the first commit")
    await bot.run()
    assert all(part in only_comment(pull) for part in ("`CI / build`", "**New here.**"))
    pull.push()
    pull.run("CI", run_name="CI for the second commit")
    await bot.run()
    assert "green again" in only_comment(pull)


async def test_it_is_not_green_beside_a_failed_run_of_another_event(bot, pull):
    run, codeql = pull.run("CI", compile_error()), pull.run("CodeQL", lost_agent(), event="dynamic")
    await bot.run()
    again(run)
    await bot.run()
    assert ("green" in only_comment(pull), "CodeQL" in only_comment(pull), codeql.attempt) == (False, True, 1)
    again(codeql)
    await bot.run()
    assert "green again" in only_comment(pull)


async def test_a_fine_grained_token_carries_on_with_actions(bot, box, repo, pull):
    bot.restart({"GITHUB_TOKEN": box.token("triagebot-user", fine_grained=True)}, token=True)
    repo.run("CI", compile_error("old", "twiddle"))
    run = pull.run("CI", compile_error(), failed("lint"))
    await bot.run()
    assert "frobnicate_all" in only_comment(pull)
    again(run)
    await bot.run()
    assert "cannot see other apps' checks" in only_comment(pull)


async def test_the_one_job_of_another_kind_is_read_and_no_unread_one_is_excused(bot, repo, pull):
    alike, other = [compile_error(f"build ({number})") for number in range(70)], compile_error("docs", "twiddle")
    repo.run("CI", alike[0], WorkflowJob("docs"))
    run = pull.run("CI", *alike, WorkflowJob("docs", None))
    await bot.run()
    run.finish(other)
    await bot.run()
    assert opening(pull) == "1 failure is new here; 60 are not yours; 10 are of unknown origin."
    assert "twiddle" in next(row for row in only_comment(pull).split("\n") if row.startswith("| ["))


async def test_the_base_branch_excuses_only_what_fails_there_alike_in_the_same_job(bot, repo, ci, pull):
    ci(repo, "CI", gtests("Pad.Odd", name="linux"), gtests("Pad.Big", name="windows"), WorkflowJob("macos"))
    for job, whose in (
        (gtests("Pad.Odd", name="linux"), "not yours"),
        (gtests("Pad.Odd", name="only for pull requests"), "not yours"),
        (gtests("Pad.Odd", name="macos"), "new here"),
        (gtests("Pad.Odd", "Pad.Big", name="linux"), "new here"),
        (gtests(crash="Pad.Odd", name="linux"), "new here"),
        (failed("linux", "cp: error writing 'a.o': No space left on device"), "of unknown origin"),
    ):
        pull.push()
        ci(pull, "CI", job)
        await bot.run()
        assert opening(pull) == f"1 failure is {whose}.", job


async def test_the_base_branch_excuses_no_further_error_and_no_test_that_fails_otherwise(bot, repo, ci, pull):
    def lint(*names):
        return failed("lint", *(f"knob.py:3:1: error: Name '{name}' is not defined  [name-defined]" for name in names))

    def entry(line):
        summary = "The following tests FAILED:\n\t  1 - test_all (Failed)"
        return failed("test", "1/1 Test #1: test_all .......***Failed  0.02 sec", line, summary)

    ci(repo, "CI", lint("frobnicate", "twiddle"), known := entry("error: the golden images differ"))
    for job, whose in (
        (lint("twiddle", "frobnicate"), "not yours"),
        (known, "not yours"),
        (entry("error while loading shared libraries: libknob.so: cannot open shared object"), "of unknown origin"),
        (lint("frobnicate", "twiddle", "mangle"), "new here"),
    ):
        pull.push()
        ci(pull, "CI", job)
        await bot.run()
        assert opening(pull) == f"1 failure is {whose}.", job
    assert "but not `knob.py:3:1: error: Name 'mangle'" in only_comment(pull)


async def test_the_pull_requests_that_the_base_blocked_hear_once_that_it_is_mended(bot, box, repo, ci, pull):
    ci(repo, "CI", compile_error())
    own = repo.open_pull()
    ci(pull, "CI", compile_error())
    ci(own, "CI", compile_error(symbol="twiddle"))
    await bot.run()
    for _ in range(2):
        box.requests.clear()
        repo.commit({})
        ci(repo, "CI", WorkflowJob("build"))
        await bot.run()
        assert not [one for one in box.requests if one.path.endswith(f"/{own.number}")]
    assert ("**Mended on** `main`" in only_comment(pull), opening(pull)) == (True, "1 failure is not yours.")
    assert not [one for one in box.requests if "/pulls" in one.path or "/check-runs" in one.path]
    ci(pull, "CI", compile_error())  # a new run has the fix
    await bot.run()
    assert opening(pull) == "1 failure is new here."
