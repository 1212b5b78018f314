"""When an issue is in the dashboard's queue."""

import time

import pytest
import sqlalchemy as sa

from bot.analysis.thread import seconds
from bot.store import tables
from tests.support.bot import CONFIG, OVERFLOW, VAGUE

DAY = 86_400
PROBLEM = "link-relocation-overflow"
PLAIN = ("Stream over WebSocket", "Would you take a patch that adds it?")


def row(bot, issue):
    with bot.engine.connect() as connection:
        return connection.execute(sa.select(tables.issues).filter_by(number=issue.number)).one()


async def need(bot, issue, *comments):
    """After those comments, each a text or a login with a text."""
    await bot.run()
    for comment in comments:
        await bot.say(issue, *([comment] if isinstance(comment, str) else reversed(comment)))
    found = row(bot, issue)
    return "waiting" if found.need == "overdue" and found.need_at > time.time() else found.need


async def test_it_stays_through_all_that_tells_its_reporter_nothing(bot, repo):
    repo.contributors.add("patcher")
    issue = repo.open_issue(*PLAIN)
    for comment in (
        "/triage why",
        "/triage recheck",
        "/triage knwon build-hang",
        "/traige reply no-plans",
        "/triage reply none-such",
        "/triage duplicate #99",
        "/triage learn x-y\nmatch: not in this thread\nreply: Try again.",
        "/triage mute",
        "+1, cc @alice :eyes:",
        "Hi @alice, could you take this one?",
        ("stranger", "/triage ask log"),
        ("stranger", "+1, I need this too"),
        ("patcher", "Same here"),
        ("reporter", "Anybody?"),
    ):
        assert await need(bot, issue, comment) == "new", comment


@pytest.mark.parametrize("mode", ["live", "shadow"])
async def test_a_command_clears_it_only_where_its_answer_is_posted(bot, repo, mode):
    repo.commit({CONFIG: f"mode: {mode}\nreplies: {{no-plans: We do not plan this.}}"})
    repo.open_issue("The first", "Ours.", by="maintainer")
    commands = {"reply no-plans": "", "duplicate #1": "", f"known {PROBLEM}": "", "ask Why so?": "waiting"}
    for command, cleared in commands.items():
        assert await need(bot, repo.open_issue(*PLAIN), f"/triage {command}") == (cleared if mode == "live" else "new")


async def test_whatever_the_reporter_says_next_brings_it_back_except_bare_thanks(bot, repo):
    issue = repo.open_issue(*PLAIN)
    assert await need(bot, issue, "Use the proxy.") == ""
    assert await need(bot, issue, ("reporter", "That was it. Thanks a lot!")) == ""
    assert await need(bot, issue, ("reporter", "Thanks, same error")) == "answered"
    assert await need(bot, issue, "/triage why", ("stranger", "Me too")) == "answered"
    assert await need(bot, issue, "Tell me the version.", ("reporter", "6.4.2")) == "answered"
    for pasted in ("/usr/bin/proxy: no such port", "> error: no such port"):
        assert await need(bot, issue, "@alice knows. @Reporter, try again.") == ""
        assert await need(bot, issue, ("reporter", pasted)) == "answered"
    assert await need(bot, issue, "Does the proxy work?") == ""
    assert await need(bot, issue, ("reporter", "It works")) == "answered"
    issue.close()
    assert await need(bot, issue) == ""


async def test_a_reopened_issue_is_back_until_somebody_writes(bot, repo):
    issue = repo.open_issue(*PLAIN)
    issue.comment("Done in the next release.")
    issue.close()
    issue.reopen(by="reporter")
    assert await need(bot, issue) == "reopened"
    assert await need(bot, issue, "I will look again.") == ""


async def test_an_issue_is_back_when_its_only_reply_is_deleted(bot, repo):
    issue = repo.open_issue("Link error", OVERFLOW)
    assert await need(bot, issue) == ""
    issue.bot_comments[0].delete()
    assert (await need(bot, issue), issue.bot_comments) == ("new", [])


async def test_the_projects_own_issues_are_not_unanswered(bot, repo):
    for author in ("maintainer", "dependabot[bot]"):
        assert await need(bot, repo.open_issue(*PLAIN, by=author), ("stranger", "+1")) == ""


@pytest.mark.parametrize("question", ["", "/triage ask dmesg", "Which card is it?"])
async def test_an_answer_by_edit_is_dated_by_the_edit(bot, box, repo, question):
    box.clock.advance(-5 * DAY)
    issue = repo.open_issue(*VAGUE)
    assert await need(bot, issue, *filter(None, [question])) in ("waiting", "", "overdue")
    box.clock.advance(3 * DAY)
    issue.edit(body=f"{issue.body} It is an MI210.")
    edited_at = seconds(issue.updated_at)
    await bot.run()
    box.clock.advance(DAY)
    assert (await need(bot, issue, ("stranger", "+1")), row(bot, issue).need_at) == ("answered", edited_at)
    assert await need(bot, issue, "Thanks, we will look.") in ("", "waiting")


@pytest.mark.parametrize("asks", [[], ["/triage ask dmesg"]])
async def test_a_request_is_overdue_until_it_is_made_again_or_its_label_is_taken_off(bot, box, repo, asks):
    box.clock.advance(-20 * DAY)
    nudged, called_off = repo.open_issue(*VAGUE), repo.open_issue(*VAGUE)
    for issue in (nudged, called_off):
        assert await need(bot, issue, *asks, ("stranger", "+1"), "/triage why") == "overdue"
    box.clock.advance(20 * DAY)
    called_off.unlabel("needs-info")
    assert await need(bot, called_off) == ""
    assert await need(bot, nudged, "/triage ask dmesg") == "waiting"


@pytest.mark.parametrize(
    ("ruling", "left"),
    [
        (f"/triage known {PROBLEM}", ""),
        ("/triage known build-hang", ""),
        ("It is the overflow all the same.", ""),
        ("/triage wrong", "new"),
        ("/triage why", "disputed"),
    ],
)
async def test_a_dispute_lasts_until_a_maintainer_rules_or_answers(bot, repo, ruling, left):
    flagged, thumbed = repo.open_issue("Link error", OVERFLOW), repo.open_issue("Link error", OVERFLOW)
    assert await need(bot, flagged) == ""
    thumbed.bot_comments[0].react("-1", by="reporter")
    await bot.wait(2 * DAY)
    assert await need(bot, flagged, ("reporter", "/triage wrong")) == await need(bot, thumbed) == "disputed"
    assert await need(bot, flagged, ruling) == await need(bot, thumbed, ruling) == left
