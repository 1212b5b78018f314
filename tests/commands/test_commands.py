import pytest

from bot.sandbox.accounts import BOT_USER
from bot.store import teaching
from bot.triage.events import task_for
from tests.support.bot import CONFIG, OVERFLOW, OVERFLOW_LABELS, POST_ALL, VAGUE, only_comment

KNOB = "With ROCm 6.4 on Ubuntu 24.04, `make` gives:\n```\nknob.cpp:12:3: error: frobnicator (v2) table is sealed\n```"
LESSON = "/triage learn sealed-table\nmatch: frobnicator (v2) table is sealed\nreply: Run `unseal` first.\nlabel: knobs"


@pytest.fixture
async def issue(bot, repo):
    repo.roles["helper"] = "triage"
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    return issue


@pytest.fixture
async def unknown(bot, repo):
    issue = repo.open_issue("Knob trouble", KNOB)
    await bot.run()
    return issue


async def test_help_is_for_anyone_and_is_answered_once(bot, issue):
    assert "`/triage learn ID`" in await bot.say(issue, "/triage help", by="passer-by")
    await bot.run_everything_again()
    assert len(issue.bot_comments) == 2
    assert len(issue.comments[1].reactions) == 1


async def test_a_typo_gets_the_nearest_command(bot, issue):
    assert "Did you mean `/triage recheck`?" in await bot.say(issue, "/triage rechek")


async def test_edited_in_and_deleted_commands_do_not_run(bot, issue):
    issue.comment("Hello", by="maintainer").edit("/triage help")
    issue.comment("/triage help", by="maintainer").delete()
    await bot.run()
    assert len(issue.bot_comments) == 1


async def test_one_person_cannot_make_it_answer_without_end(bot, issue):
    answers = [await bot.say(issue, "/triage help", by="passer-by") for _ in range(5)]
    assert list(map(bool, answers)) == [True, True, True, False, False]


async def test_a_tokens_owner_gives_commands_but_the_bots_own_words_do_not(bot, box, issue):
    bot.restart(token=True)
    owner = BOT_USER
    issue.repo.roles[owner] = "write"
    issue.comment("/triage learn other-problem", by=owner)
    await bot.run()
    assert sum("Nothing is learnt yet" in comment.body for comment in issue.comments) == 1


@pytest.mark.parametrize(
    ("command", "by"), [("why", "passer-by"), ("known gpu-hang", "reporter"), ("forget gpu-hang", "helper")]
)
async def test_each_command_has_its_least_role(bot, issue, command, by):
    assert " is for " in await bot.say(issue, f"/triage {command}", by=by)
    assert set(issue.labels) == OVERFLOW_LABELS


async def test_why(bot, repo, issue):
    later = repo.open_issue("Link error again", OVERFLOW)
    answer = await bot.say(later, "/triage why", by="reporter")
    assert "| `link-relocation-overflow` | signature |" in answer
    assert f"`#{issue.number}` (same error line)" in answer


async def test_known_applies_a_problem_and_keeps_the_example(bot, unknown):
    assert "Did you mean `gpu-hang`?" in await bot.say(unknown, "/triage known gpu-hnag")
    assert "A maintainer identified it." in await bot.say(unknown, "/triage known gpu-hang")
    assert "problem:gpu-hang" in unknown.labels
    assert [(row.problem, row.positive) for row in teaching.examples(bot.engine, "acme/widgets")] == [
        ("gpu-hang", True)
    ]


async def test_wrong_survives_an_edit_a_recheck_and_a_restart(bot, issue):
    issue.label("bug")
    await bot.say(issue, "/triage wrong", by="helper")
    bot.restart()
    issue.edit(body=OVERFLOW + "\nStill there.")
    await bot.say(issue, "/triage recheck")
    await bot.run_everything_again()
    assert "withdrawn" in only_comment(issue)
    assert list(issue.labels) == ["bug"]
    assert [row.positive for row in teaching.examples(bot.engine, "acme/widgets")] == [False]


async def test_wrong_from_the_author_only_flags(bot, issue):
    assert "flagged" in await bot.say(issue, "/triage wrong", by="reporter")
    assert set(issue.labels) == OVERFLOW_LABELS
    assert teaching.examples(bot.engine, "acme/widgets") == []


async def test_learn_back_tests_applies_and_stays_in_its_repository(bot, box, repo, unknown):
    second = repo.open_issue("More knob trouble", KNOB)
    answer = await bot.say(second, LESSON)
    assert f"1 would get the reply: #{unknown.number}." in answer
    assert "Run `unseal` first." in answer
    assert unknown.bot_comments == []
    bot.restart()
    here, elsewhere = repo.open_issue("Again", KNOB), box.repository("acme/other").open_issue("Again", KNOB)
    await bot.run()
    assert "Run `unseal` first." in only_comment(here)
    assert set(here.labels) == {"problem:sealed-table", "knobs"}
    assert elsewhere.bot_comments == []


async def test_a_back_test_says_what_each_earlier_issue_would_get(bot, repo, unknown):
    request = repo.open_issue("[Feature]: Please add a way to unseal the table", f"It would be nice to have.\n{KNOB}")
    quoting = repo.open_issue("The wheel is slow", "Someone wrote:\n\n> frobnicator (v2) table is sealed")
    answer = await bot.say(repo.open_issue("More knob trouble", KNOB), LESSON)
    assert (
        "matches 3 of 3 earlier issues. Nothing is posted on them now. Had they come today:\n\n"
        f"- 1 would get the reply: #{unknown.number}.\n"
        f"- 1 would get nothing (the line is quoted from someone else): #{quoting.number}.\n"
        f"- 1 would get only the label (this is a request for a change): #{request.number}.\n"
    ) in answer


async def test_a_lesson_is_applied_to_its_thread_though_the_worker_dies_before_it_queues_that(bot, box, unknown):
    unknown.comment(LESSON)
    (event,) = box.hooks.take()
    await bot.handle(task_for(event.guid, event.name, event.payload))  # the tasks that should follow are lost
    assert "problem:sealed-table" not in unknown.labels
    bot.restart()
    await bot.run([event])
    assert "problem:sealed-table" in unknown.labels


async def test_learn_takes_a_pattern_and_a_release(bot, unknown):
    lesson = "/triage learn sealed\npattern: `frobnicator \\(v\\d\\) table`\nreply: Upgrade.\nfixed-in: 6.3"
    assert "may be a regression" in await bot.say(unknown, lesson)


async def test_a_taught_runtime_error_is_named_beside_another(bot, repo):
    repo.commit({CONFIG: POST_ALL})
    crash = "```\nRuntimeError: the frobnicator lost its marbles\n```"
    await bot.say(
        repo.open_issue("Training crashes", crash), "/triage learn marbles\nmatch: lost its marbles\nreply: Find them."
    )
    later = repo.open_issue(
        "Training crashes", "On ROCm 6.4:\n```\nRuntimeError: HIP error: invalid device function\n```"
    )
    await bot.run()
    assert "Known problem" in only_comment(later)
    await bot.say(later, crash, by="reporter")
    assert "problem:marbles" in later.labels


async def test_an_id_in_the_configuration_that_names_no_problem_is_reported(bot, repo, issue):
    repo.commit({CONFIG: "disabled_problems: [gpu-hnag]\nci: {retry_also: [ci-disk-ful]}"})
    answer = await bot.say(issue, "/triage why")
    assert "disabled_problems: no problem has the id 'gpu-hnag'. Did you mean 'gpu-hang'?" in answer
    assert "ci.retry_also: no problem has the id 'ci-disk-ful'" in answer


async def test_learn_without_a_match_proposes_lines(bot, unknown):
    assert "- `frobnicator (v2) table is sealed`" in await bot.say(unknown, "/triage learn sealed-table")


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ("sealed\nmatch:\nreply: x", "is empty"),
        ("sealed\nmatch: error\nreply: x", "too generic"),
        ("sealed\nmatch: Process completed with exit code 1\nreply: x", "too generic"),
        ("sealed\npattern: .*\\w+.*\\w+.*\nreply: x", "too generic"),
        ("sealed\npattern: frobnicator|error\nreply: x", "too generic"),
        ("sealed\npattern: frobnicator(?= table)\nreply: x", "not an RE2 pattern"),
        ("sealed\npattern: frobnicator (\\w{1,900}){9}\nreply: x", "Not learnt"),
        ("sealed\nmatch: frobnicator .* is sealed\nreply: x", "no line of this thread matches"),
        ("sealed\nmatch: table is sealed", "add a `reply:`"),
        ("sealed\nmatch: table is sealed\nreply: x\nretry: maybe", "yes or no"),
        ("sealed\nmatch: table is sealed\nreply: x\nlabel: knobs\nassign: @alice", "the line `assign:`"),
        ("sealed\nmatch: table is sealed\nreply: x\nassign: @alice", "the line `assign:`"),
        ("sealed\nmatch: table is sealed\nreply: x\nlabel: knobs\nThanks!", "the line `Thanks!`"),
        ("gpu-hang\nmatch: table is sealed\nreply: x", "already has the id"),
        ("Bad_Id!\nmatch: table is sealed\nreply: x", "give the problem an id"),
    ],
)
async def test_learn_refuses_with_the_reason(bot, repo, unknown, lines, reason):
    assert reason in await bot.say(unknown, f"/triage learn {lines}")
    assert teaching.lessons_of(bot.engine, repo.id) == []


async def test_learn_refuses_a_rule_that_the_history_shows_too_broad(bot, repo, unknown):
    for number in range(11):
        repo.open_issue(f"Note {number}", "With ROCm 6.4 on Ubuntu 24.04 all is well.")
    answer = await bot.say(unknown, "/triage learn broad\nmatch: on Ubuntu 24.04\nreply: x")
    assert "too broad. It matches 11 of 11" in answer


async def test_forget_switches_off_taught_and_shipped_problems(bot, repo, unknown):
    await bot.say(unknown, LESSON)
    await bot.say(unknown, "/triage forget sealed-table\n/triage forget link-relocation-overflow")
    knob, linker = repo.open_issue("Again", KNOB), repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert knob.bot_comments == linker.bot_comments == []
    await bot.say(knob, "/triage learn link-relocation-overflow")
    assert "Known problem" in await bot.say(linker, "/triage recheck")


async def test_a_repositorys_problem_files_load_and_a_broken_one_is_skipped(bot, repo, unknown):
    good = (
        "id: sealed\ntitle: The table is sealed\nsignatures: [{match: table is sealed}]\nadvice: [{text: Unseal it.}]"
    )
    repo.commit({".github/triagebot/problems/sealed.yaml": good, ".github/triagebot/problems/broken.yaml": "id: ["})
    answer = await bot.say(unknown, "/triage recheck\n/triage why")
    assert "Unseal it." in answer
    assert "Skipped: `.github/triagebot/problems/broken.yaml" in answer


async def test_ask_posts_the_request_and_waits_for_the_reporter(bot, unknown):
    assert "I can ask for" in await bot.say(unknown, "/triage ask coffee")
    answer = await bot.say(unknown, "/triage ask dmesg")
    assert answer.startswith("@reporter, could you")
    assert "journalctl -k" in answer
    assert "needs-info" in unknown.labels
    await bot.say(unknown, "It prints nothing.", by="reporter")
    assert "needs-info" not in unknown.labels


async def test_duplicate_takes_an_address_or_another_repositorys_issue(bot, box, repo, issue, unknown):
    for written, answer in {
        f"{issue.html_url}#issuecomment-5": f"Duplicate of #{issue.number}\n",
        f"of {repo.full_name.upper()}#{issue.number}.": f"Duplicate of #{issue.number}\n",
        f"<{box.web_url}/acme/gears.js/pull/7/files>": "Duplicate of acme/gears.js#7\n",
        f"acme/gears#{unknown.number}": f"Duplicate of acme/gears#{unknown.number}\n",
        f"{repo.html_url}/issues/999": "This repository has no issue 999",
        unknown.html_url: "Usage",
        "https://example.org/acme/gears/issues/7": "Usage",
    }.items():
        assert (await bot.say(unknown, f"/triage duplicate {written}")).startswith(answer)
    assert not any("gears" in one.path for one in box.requests)


async def test_duplicate_links_and_labels_but_does_not_close(bot, box, issue, unknown):
    assert "no issue 999" in await bot.say(unknown, "/triage duplicate #999")
    assert f"Duplicate of #{issue.number}" in await bot.say(unknown, f"/triage duplicate #{issue.number}")
    assert "duplicate" in unknown.labels
    assert not [write for write in box.writes if write.method == "PATCH"]


async def test_mute_and_unmute(bot, unknown):
    await bot.say(unknown, "/triage mute", by="reporter")
    unknown.edit(body=OVERFLOW)
    await bot.run()
    assert (unknown.bot_comments, list(unknown.labels)) == ([], [])
    assert "Known problem" in await bot.say(unknown, "/triage unmute", by="reporter")
    await bot.say(unknown, "/triage mute")
    assert "only a maintainer" in await bot.say(unknown, "/triage unmute", by="reporter")


async def test_mute_and_unmute_out_of_order(bot, box, unknown):
    unknown.comment("/triage mute", by="maintainer")
    unknown.comment("/triage unmute", by="maintainer")
    await bot.run(box.hooks.take()[::-1])
    unknown.edit(body=OVERFLOW)
    await bot.run()
    assert "Known problem" in only_comment(unknown)


async def test_known_and_wrong_hold_in_the_order_written(bot, box, repo):
    issue = repo.open_issue("A question", "Is this expected?")
    await bot.run()
    issue.comment("/triage known gpu-hang", by="maintainer")
    issue.comment("/triage wrong gpu-hang", by="maintainer")
    await bot.run(box.hooks.take()[::-1])
    assert issue.labels == []


async def test_an_ask_in_shadow_mode_earns_no_label_once_live(bot, repo):
    bot.restart({"TRIAGEBOT_MODE": "shadow"})
    issue = repo.open_issue("A question", "Is this expected?")
    await bot.say(issue, "/triage ask dmesg")
    bot.restart()
    await bot.say(issue, "Any news?", by="passer-by")
    assert (issue.labels, issue.bot_comments) == ([], [])


async def test_wrong_survives_a_transfer(bot, box, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    await bot.say(issue, "/triage wrong")
    moved = issue.transfer(box.repository("acme/other"))
    await bot.run()
    assert "Known problem" not in only_comment(moved)


async def test_wrong_for_a_problem_never_named_does_not_withdraw_a_request(bot, repo):
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    await bot.say(issue, "/triage wrong gpu-hang")
    assert "marked my diagnosis as wrong" not in issue.bot_comments[0].body
