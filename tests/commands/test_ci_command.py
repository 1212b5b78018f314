import pytest

from bot.sandbox import WorkflowJob
from bot.sandbox.accounts import MACHINE_USER
from bot.sandbox.threads import IssueEvent
from tests.support.bot import CONFIG
from tests.support.ci_logs import compile_error

PIPELINES = ["Linux CPU CI Pipeline", "Linux GPU CI Pipeline", "Linux ROCm CI Pipeline", "Windows CPU CI Pipeline"]


@pytest.fixture
def pull(bot, repo):
    bot.restart(azp=True)
    repo.pipelines += PIPELINES
    repo.commit({CONFIG: f"ci:\n  pipelines: {PIPELINES}\n  groups: {{amd: [Linux ROCm CI Pipeline]}}"})
    return repo.open_pull("Add knobs", fork=True)


@pytest.fixture
def many(bot, repo):
    bot.restart(azp=True)
    names = [f"Pipeline {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTU"]
    repo.pipelines += names
    repo.commit({CONFIG: f"ci:\n  pipelines: {names}"})
    pull = repo.open_pull("Add knobs", fork=True)
    for name in names[:3]:
        pull.build(name, WorkflowJob("x64"))
    return pull, [f"/azp run {', '.join(batch)}" for batch in (names[3:13], names[13:])]


async def test_21_pipelines_with_3_passed_give_comments_of_10_and_8(bot, many):
    pull, expected = many
    assert await bot.say(pull, "/triage ci") == ""
    await bot.run_everything_again()
    await bot.wait(400)
    assert (pull.azp_commands, len(pull.started), pull.bot_comments) == (expected, 18, [])


@pytest.mark.parametrize("fault", ["error", "error_after", "drop", "secondary_limit"])
@pytest.mark.parametrize("skip", [0, 1])
async def test_a_doubtful_post_is_looked_for_and_not_repeated(bot, box, many, fault, skip):
    pull, expected = many
    box.azure.silent = True
    box.faults.add(fault, "POST */comments", skip=skip, seconds=0)
    await bot.say(pull, "/triage ci")
    assert pull.azp_commands == expected


async def test_a_push_between_two_comments_stops_the_second(bot, box, many):
    pull, expected = many
    box.faults.before("POST */comments", pull.push)
    assert "did not start: the head moved" in await bot.say(pull, "/triage ci")
    assert pull.azp_commands == expected[:1]


async def test_without_a_machine_user_the_commands_are_offered_for_pasting(bot, many):
    pull, expected = many
    bot.restart()
    answer = await bot.say(pull, "/triage ci")
    assert all(f"\n{command}\n" in answer for command in expected)
    assert not pull.started


@pytest.mark.parametrize(
    ("text", "by"),
    [
        ("/triage ci", "contributor"),
        ("/triage ci", "helper"),
        ("> /triage ci\n\nDone?", "maintainer"),
        ("```\n/triage ci\n```", "maintainer"),
        ("<!--\n/triage ci\n-->", "maintainer"),
        ("Please run /triage ci", "maintainer"),
    ],
)
async def test_what_starts_nothing(bot, repo, pull, text, by):
    repo.roles["helper"] = "triage"
    await bot.say(pull, text, by=by)
    assert pull.azp_commands == []


@pytest.mark.parametrize(
    ("argument", "started"),
    [
        ("", [0, 2]),
        ("failed", [0]),
        ("all", [0, 1, 2]),
        ("amd", [2]),
        ("rocm, linux-gpu", [2, 1]),
        ("Linux CPU CI Pipline,", [0]),
    ],
)
async def test_choosing(bot, pull, argument, started):
    pull.build(PIPELINES[0], compile_error())
    pull.build(PIPELINES[1], WorkflowJob("x64"))
    pull.build(PIPELINES[3], WorkflowJob("x64", None))
    await bot.say(pull, f"/triage ci {argument}")
    assert pull.azp_commands == [f"/azp run {', '.join(PIPELINES[index] for index in started)}"]


@pytest.mark.parametrize(
    ("argument", "said"),
    [
        ("rocm, cpu", "could be `Linux CPU CI Pipeline`, `Windows CPU"),
        ("Windows GPU CI Pipeline", "no pipeline is called"),
    ],
)
async def test_a_doubtful_name_starts_nothing(bot, pull, argument, said):
    assert said in await bot.say(pull, f"/triage ci {argument}")
    assert pull.azp_commands == []


async def test_nothing_left_never_becomes_a_bare_azp_run(bot, pull):
    assert "Nothing to start" in await bot.say(pull, "/triage ci failed")
    assert pull.azp_commands == []


async def test_pipelines_are_learnt_from_other_pull_requests(bot, repo):
    bot.restart(azp=True)
    repo.pipelines += ["Big (Models)"]
    repo.open_pull("Earlier").build("Big (Models)", WorkflowJob("x64"))
    pull = repo.open_pull("Later", fork=True)
    await bot.say(pull, "/triage ci")
    assert list(pull.started) == ["Big (Models)"]


async def test_actions_and_azure_are_re_run_through_their_apis(bot, pull):
    bot.restart(azure=True)
    run, build = pull.run("CI", compile_error(), WorkflowJob("docs")), pull.build(PIPELINES[0], compile_error())
    await bot.say(pull, "/triage ci failed")
    assert (run.attempt, build.attempt, pull.azp_commands) == (2, 2, [])


@pytest.mark.parametrize("push_arrives", ["first", "last"])
async def test_a_push_after_the_command_starts_nothing(bot, box, pull, push_arrives):
    await bot.run()
    pull.comment("/triage ci", by="maintainer")
    pull.push()
    await bot.run(box.hooks.take()[:: 1 if push_arrives == "last" else -1])
    assert pull.azp_commands == []
    assert "may not be the commit that you saw" in pull.bot_comments[0].body


async def test_a_push_in_the_same_second_counts_as_unseen(bot, box, pull):
    with box.clock.same_second():
        pull.push()
        pull.comment("/triage ci", by="maintainer")
    await bot.run()
    assert pull.azp_commands == []


async def test_a_fork_with_no_stored_event_needs_the_full_sha(bot, box, pull):
    sha = pull.push()
    box.hooks.take()
    for argument in ("", sha[:7], "0" * 40):
        assert "Nothing was started" in await bot.say(pull, f"/triage ci {argument}")
    await bot.say(pull, f"/triage ci amd {sha}")
    assert pull.azp_commands == ["/azp run Linux ROCm CI Pipeline"]


async def test_a_closed_pull_request_and_an_issue_start_nothing(bot, repo, pull):
    pull.close()
    assert "closed" in await bot.say(pull, "/triage ci")
    assert "works on pull requests" in await bot.say(repo.open_issue("A question", "?"), "/triage ci")


async def test_a_writers_own_azp_run_is_not_repeated_but_an_outsiders_holds_nothing_back(bot, box, pull):
    box.azure.hold = True
    pull.comment(f"/azp run {PIPELINES[0]}, {PIPELINES[1]},", by="maintainer")
    pull.comment(f"/azp run {PIPELINES[2]}", by="contributor")
    await bot.say(pull, "/triage ci")
    assert pull.azp_commands[2:] == [f"/azp run {PIPELINES[2]}, {PIPELINES[3]}"]
    assert "Nothing to start" in await bot.say(pull, "/triage ci")


async def test_azures_refusal_is_reported_and_not_retried(bot, box, pull):
    box.azure.refuse_next("updated")
    assert "updated after the run command" in await bot.say(pull, "/triage ci amd")
    await bot.wait(400)
    assert len(pull.azp_commands) == len(pull.bot_comments) == 1


async def test_a_start_that_no_check_run_confirms_is_reported(bot, box, pull):
    box.azure.hold = True
    assert await bot.say(pull, "/triage ci amd") == ""
    await bot.wait(400)
    assert "no new check run appeared" in pull.bot_comments[0].body


async def test_a_head_that_left_and_came_back_unheard_is_not_approved(bot, box, repo, pull):
    repo.pipelines += ["Linux CI"]
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI]}"})
    unread = pull.sha
    await bot.run()
    pull.push()  # what the writer reads
    pull.comment("/triage ci", by="maintainer")
    with box.act() as now:
        before, pull.sha, pull.pushed_at = pull.sha, unread, now
        pull.events.append(IssueEvent(box.next_id(), "head_ref_force_pushed", pull.author, now))
        pull.announce("synchronize", pull.author, before=before, after=unread)
    await bot.run([event for event in box.hooks.take() if event.name == "issue_comment"])  # as polling finds it
    assert pull.azp_commands == []


async def test_two_workflows_of_one_name_are_both_seen(bot, pull):
    red, green = pull.run("CI", compile_error()), pull.run("CI", WorkflowJob("docs"))
    green.workflow_id += 1
    answer = await bot.say(pull, "/triage ci failed")
    assert red.attempt == 2, answer


async def test_a_machine_users_token_that_lapses_while_running_is_reported(bot, box, repo, pull):
    repo.pipelines += ["Linux CI"]
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI]}"})
    await bot.run()
    box.tokens = {token: caller for token, caller in box.tokens.items() if caller.login != MACHINE_USER}
    assert "Linux CI" in await bot.say(pull, "/triage ci")


async def test_the_answer_about_approval_survives_a_fault(bot, box, repo, pull):
    repo.pipelines += ["Linux CI"]
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI]}"})
    pull.run("CI", WorkflowJob("build", "action_required"))
    await bot.run()
    box.faults.add("error", "POST */comments")
    assert "Approve and run" in await bot.say(pull, "/triage ci")


async def test_the_refusal_of_an_outsiders_azp_run_is_not_ours(bot, box, repo, pull):
    repo.pipelines += ["Linux CI"]
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI]}"})
    box.azure.hold = True
    await bot.say(pull, "/triage ci")
    box.azure.hold = False  # its answers come out of order
    assert "did not start" not in await bot.say(pull, "/azp run", by="contributor")


async def test_a_bare_ci_command_leaves_out_what_only_a_group_names(bot, repo, pull):
    repo.pipelines += ["Linux CI", "Nightly"]
    repo.commit({CONFIG: "ci: {pipelines: [Linux CI], groups: {slow: [Nightly]}}"})
    await bot.say(pull, "/triage ci")
    assert pull.azp_commands == ["/azp run Linux CI"]
