"""What is recorded of each issue, reply and action."""

import pytest
import sqlalchemy as sa

from bot.errors import Refused
from bot.sandbox import WorkflowJob
from bot.store import tables
from tests.support.bot import CONFIG, LINKER_LOG, OVERFLOW, OVERFLOW_LABELS
from tests.support.service import MISSING_PIC, failing_build

DAY = 86_400
PROBLEM = "link-relocation-overflow"


def rows(bot, table, thread):
    with bot.engine.connect() as connection:
        return connection.execute(sa.select(table).filter_by(number=thread.number)).all()


def standing(bot, issue):
    return rows(bot, tables.issues, issue)[0]


def outcomes(bot, thread):
    return {one["what"]: one["outcome"] for row in rows(bot, tables.decisions, thread) for one in row.actions}


async def test_refused_writes_are_recorded_as_refused_and_as_done_once_retried(bot, box, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    box.app.permissions["issues"] = "read"
    with pytest.raises(Refused):
        await bot.run()
    writes = ["comment", *(f"add label {name}" for name in OVERFLOW_LABELS)]
    assert outcomes(bot, issue) == dict.fromkeys(writes, "refused")
    assert (rows(bot, tables.diagnoses, issue), standing(bot, issue).need) == ([], "new")
    box.app.permissions["issues"] = "write"
    bot.restart()
    await bot.run_everything_again()
    assert outcomes(bot, issue) == dict.fromkeys(writes, "done")
    assert [hit.problem for hit in rows(bot, tables.diagnoses, issue)] == [PROBLEM]


async def test_a_write_waits_while_github_is_down_and_is_done_though_its_answer_was_lost(bot, box, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    box.faults.add("error", "POST */comments", times=None)
    with pytest.raises(AssertionError, match="never succeeded"):
        await bot.run()
    assert (outcomes(bot, issue)["comment"], outcomes(bot, issue)["add label build"]) == ("waiting", "done")
    box.faults.clear()
    box.faults.add("error_after", "POST */comments")
    await bot.run_everything_again()
    assert (outcomes(bot, issue)["comment"], len(issue.bot_comments)) == ("done", 1)


async def test_what_the_mode_withholds_is_recorded_as_that(bot, repo):
    bot.restart({"TRIAGEBOT_MODE": "labels"})
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert (outcomes(bot, issue)["comment"], outcomes(bot, issue)["add label build"]) == ("withheld", "done")


@pytest.mark.parametrize("by", ["maintainer", "reporter"])
@pytest.mark.parametrize("command", ["mute", "help"])
async def test_mute_or_help_on_an_old_issue_names_nothing_and_counts_no_hit(bot, box, repo, command, by):
    issue = repo.open_issue("Link error", OVERFLOW)
    box.hooks.take()
    await bot.say(issue, f"/triage {command}", by=by)
    assert (rows(bot, tables.diagnoses, issue), issue.labels, standing(bot, issue).need) == ([], [], "new")


@pytest.mark.parametrize("mode", ["shadow", "labels"])
async def test_a_bare_wrong_on_a_red_pull_request_counts_without_a_comment(bot, repo, mode):
    bot.restart({"TRIAGEBOT_MODE": mode})
    pull = repo.open_pull()
    pull.run("CI", WorkflowJob("build", "failure", log=f"{LINKER_LOG}\n##[error]Process completed with exit code 1.\n"))
    await bot.run()
    assert pull.labels == [f"problem:{PROBLEM}"] * (mode == "labels")
    await bot.say(pull, "/triage wrong")
    assert [(row.problem, row.verdict) for row in rows(bot, tables.corrections, pull)] == [(PROBLEM, "wrong")]
    assert pull.labels == []


async def test_what_became_of_each_reply(bot, repo):
    liked, cured, helped, wrong = issues = [repo.open_issue("Link error", OVERFLOW) for _ in range(4)]
    await bot.run()
    for login, content in (("a", "+1"), ("b", "-1"), ("c", "-1")):
        liked.bot_comments[0].react(content, by=login)
    cured.close(by="reporter")
    helped.comment("Try a Release build.")
    helped.close(by="reporter")
    await bot.say(wrong, "/triage wrong")
    await bot.wait(2 * DAY)
    replies = [rows(bot, tables.replies, issue)[0] for issue in issues]
    assert [(one.thumbs_up, one.thumbs_down, one.closed_by_reporter, one.corrected) for one in replies] == [
        (1, 2, False, False),
        (0, 0, True, False),
        (0, 0, False, False),
        (0, 0, False, True),
    ]
    assert (standing(bot, cured).is_open, standing(bot, liked).need) == (False, "disputed")


@pytest.mark.parametrize(
    "commands", [["known missing-fpic", f"wrong {PROBLEM}"], [f"wrong {PROBLEM}", "known missing-fpic"]]
)
async def test_thumbs_and_the_correction_stay_with_the_problem_that_was_wrong(bot, repo, commands):
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    issue.bot_comments[0].react("-1", by="reporter")
    for command in commands:
        await bot.say(issue, f"/triage {command}")
    counted = {one.problem: (one.thumbs_down, one.corrected) for one in rows(bot, tables.replies, issue)}
    assert counted == {PROBLEM: (1, True), "missing-fpic": (0, False)}


async def test_a_comment_that_comes_to_name_another_problem_does_not_bring_its_thumbs(bot, repo):
    repo.commit({CONFIG: 'issues: {auto_reply: ["*"]}'})
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    issue.bot_comments[0].react("-1", by="reporter")
    issue.edit(body=failing_build(MISSING_PIC))
    await bot.run()
    await bot.wait(2 * DAY)
    assert {one.problem: one.thumbs_down for one in rows(bot, tables.replies, issue)} == {PROBLEM: 1, "missing-fpic": 0}


async def test_a_label_only_problem_gets_its_labels_and_no_comment(bot, repo):
    repo.commit({CONFIG: f"issues: {{label_only: [{PROBLEM}]}}"})
    issue = repo.open_issue("Link error", f"```\n{LINKER_LOG}\n```")
    await bot.run()
    assert (set(issue.labels), issue.bot_comments) == (OVERFLOW_LABELS, [])
    assert [hit.problem for hit in rows(bot, tables.diagnoses, issue)] == [PROBLEM]
    assert f"{PROBLEM} gets its label only: it is label-only" in await bot.say(issue, "/triage why")
