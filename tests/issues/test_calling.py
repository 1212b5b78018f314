"""Nobody is mentioned, reminded or told to update without cause."""

import json

import pytest
import sqlalchemy as sa

from bot.store import tables, teaching
from tests.support.bot import CONFIG, OVERFLOW, VAGUE, only_comment
from tests.support.ci_logs import failed

DAY = 86_400
FIXED = "/triage fixed link-relocation-overflow 6.4"
SEALED = "knob.cpp:12:3: error: frobnicator table is sealed by the quartermaster"


async def test_a_rule_stored_with_a_mention_calls_nobody_wherever_it_is_posted(bot, repo):
    repo.commit({CONFIG: "ci: {watch: CI}"})
    rule = {
        "id": "sealed",
        "title": "Sealed, as @bob found",
        "area": "build",
        "signatures": [{"match": "is sealed by"}],
    }
    rule |= {"advice": [{"text": "Ask @alice or @acme/core, or add `@unseal`."}], "examples": {"match": [SEALED]}}
    teaching.teach(bot.engine, repo.id, "sealed", json.dumps(rule))
    issue, pull = repo.open_issue("make fails", f"```\n{SEALED}\n```"), repo.open_pull()
    pull.run("CI", failed("build", SEALED)), repo.run("CI", failed("build", SEALED))
    await bot.run()
    await bot.wait(600)
    for text in (only_comment(issue), only_comment(pull), repo.threads[-1].body):
        assert "Ask @\u200balice or @\u200bacme/core, or add `@unseal`." in text
        assert "@bob" not in text


async def test_a_team_counts_as_notified_only_once_the_app_may_mention_it(bot, repo):
    repo.commit({CONFIG: "routes: [{notify: [acme/core, bob]}]"})
    repo.installation.withheld.add("members")
    issue = repo.open_issue("A question", "Is this expected?")
    await bot.run()
    assert "cc @bob\n" in only_comment(issue) and "acme/core" not in only_comment(issue)
    repo.commit({CONFIG: "routes: [{when: {title: question}, notify: [acme/core, bob]}]"})
    assert "acme/core is not notified" in await bot.say(issue, "/triage recheck\n/triage why")
    repo.installation.withheld.clear()
    bot.restart()
    assert (await bot.say(issue, "/triage recheck")).startswith("cc @acme/core\n")


@pytest.mark.parametrize("ask", ["", "dmesg", "Which board is it?"])
async def test_no_reminder_once_the_request_is_called_off_or_answered_by_an_edit(bot, repo, ask):
    repo.commit({CONFIG: "issues: {remind_after: 7}"})
    issues = [repo.open_issue(*(("A question", "Is this expected?") if ask else VAGUE)) for _ in range(8)]
    silent, retitled, unlabelled, commanded, labelled, remarked, edited, amended = issues
    earlier = amended.comment("I will add more.", by="reporter")
    for issue in issues if ask else ():
        issue.comment(f"/triage ask {ask}")
    await bot.run()
    assert all(issue.labels == ["needs-info"] for issue in issues)
    retitled.edit(title=f"[Bug] {retitled.title}", by="maintainer")
    unlabelled.unlabel("needs-info")
    commanded.comment("/triage duplicate #1"), labelled.label("Duplicate"), remarked.comment("Duplicate of #1")
    edited.edit(body=f"{edited.body}\n\nThe board is an X570, and nothing is printed.")
    earlier.edit("The board is an X570.")
    await bot.run()
    await bot.wait(8 * DAY)
    assert [issue for issue in issues if "triagebot:reminder" in issue.bot_comments[-1].body] == [silent, retitled]
    assert edited.labels == amended.labels == ([] if ask.endswith("?") else ["needs-info"])


async def test_an_edit_that_gives_what_a_maintainer_asked_for_takes_the_label_off(bot, repo):
    issue = repo.open_issue("A question", "Is this expected?")
    await bot.say(issue, "/triage ask gpu")
    issue.edit(body="Is this expected on my MI300X?")
    await bot.run()
    assert issue.labels == []


async def test_a_maintainer_who_asks_again_after_an_edit_or_the_labels_removal_is_waited_for(bot, repo):
    repo.commit({CONFIG: "issues: {remind_after: 7}"})
    issue = repo.open_issue(*VAGUE)
    await bot.run()
    issue.unlabel("needs-info"), issue.edit(body="It still dies.")
    await bot.say(issue, "/triage ask dmesg")
    await bot.wait(8 * DAY)
    assert "triagebot:reminder" in issue.bot_comments[-1].body


@pytest.mark.parametrize("seen", [True, False])
async def test_a_fix_is_told_only_to_those_who_still_wait_on_an_older_version(bot, box, repo, seen):
    repo.commit({CONFIG: "issues: {notices: Known Issue}"})

    def report(words="", by="reporter"):
        issue = repo.open_issue("Link error", OVERFLOW)
        issue.comment(words or "Any news?", by=by)
        return issue

    waiting = [report("My kernel is Linux 6.5.0, and CMake 3.28."), report("6.4.2 fails for me.", by="bystander")]
    moved = report("I went back to 6.1.2, with no luck.")
    needless = [repo.open_issue("[SOLVED] Link error", OVERFLOW), repo.open_issue("Linking", OVERFLOW, by="maintainer")]
    needless.append(report())
    needless[-1].label("Known Issue")
    needless += map(report, ("6.4.2 fails too.", "Same with ROCm 6.4.2.", "Tried v7.0, no change.", "Never mind."))
    needless.append(repo.open_issue("Link error", f"{OVERFLOW}\n\nEdit: 6.4.2 fails too."))
    await bot.run(None if seen else box.hooks.take()[:0])
    desk = repo.open_issue("Release notes", "To do.", by="maintainer")
    listed = (await bot.say(desk, FIXED)).partition("To tell each")[0]
    assert [issue for issue in needless[: None if seen else 3] if f"`#{issue.number}`" in listed] == []
    await bot.say(desk, f"{FIXED} confirm")

    def told(issue):
        return "".join(comment.body for comment in issue.bot_comments if "triagebot:fixed" in comment.body)

    assert all("You are on 6.2.0" in told(issue) for issue in waiting)
    assert "If yours is older" in told(moved)
    assert [issue.number for issue in needless if told(issue)] == []


async def test_taking_a_label_off_ends_the_wait_and_wakes_nothing(bot, box, repo):
    unseen = repo.open_issue("Link error", OVERFLOW)
    unseen.label("bug")
    box.hooks.take()
    asked = repo.open_issue(*VAGUE)
    await bot.run()
    repo.commit({CONFIG: "routes: [{when: {title: '.'}, notify: bob}]"})
    writes = len(box.writes)
    asked.unlabel("needs-info"), unseen.unlabel("bug")
    await bot.run()
    with bot.engine.connect() as connection:
        assert connection.scalars(sa.select(tables.issues.c.need)).all() == [""]
    assert len(box.writes) == writes
