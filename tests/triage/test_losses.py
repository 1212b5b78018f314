"""What was read, taught or decided outlasts an expired log, a removal from the App, and a transfer."""

import time
from dataclasses import replace

import pytest

from bot.store import erasure, tables
from tests.support.bot import CONFIG, LINKER_LOG, OVERFLOW, OVERFLOW_LABELS, VAGUE, only_comment
from tests.support.ci_logs import failed
from tests.support.service import LIVE, Service

DAY = 86_400
CHATTER = "".join(f"[{step}/9000] Building CXX object {step}.o\n" for step in range(3000))
KNOB = "`make` gives:\n```\n/home/marmalade/knob.cpp:1:1: error: frobnicator table is sealed\n```"
LEARN = "/triage learn sealed\nmatch: table is sealed\nreply: Unseal it."


def stored(engine):
    with engine.connect() as connection:
        return str([connection.execute(table.select()).all() for table in tables.metadata.sorted_tables])


def expire(run):
    for check in run.jobs:
        check.job = replace(check.job, expired=True)


def test_a_diagnosis_outlasts_its_log_and_a_restart(box, repo, database_url):
    run = repo.run(
        "Nightly", failed("link", f"{CHATTER}FAILED: libbig.so\n{LINKER_LOG}\n{CHATTER}ninja: build stopped.")
    )
    with Service(box.environment() | LIVE, database_url) as service:
        service.connect(box)
        issue = repo.open_issue("Build fails", f"{box.attach('a.log', 'All is well.')} {run.html_url}")
        service.settle(box)
        before = only_comment(issue), set(issue.labels)
        assert "R_X86_64_PC32" in before[0] and before[1] >= OVERFLOW_LABELS
        expire(run)
        service.kill()
        service.start().connect(box)
        issue.comment("Same here", by="passer-by")
        issue.close()
        service.settle(box)
    assert (only_comment(issue), set(issue.labels)) == before


@pytest.mark.parametrize("change", ["expired", "renamed", "transferred", "crowded out", "never stored"])
async def test_what_was_once_read_stays_known(bot, box, repo, ci, change):
    run = ci(repo, "Nightly", failed("link", LINKER_LOG))
    earlier = " ".join(box.attach(f"{name}.log", "All is well.") for name in "ab")
    issue = repo.open_issue("The nightly fails", f"{earlier} {run.html_url}")
    other = box.repository("acme/other")
    other.open_issue("An idea")
    await bot.run()
    before = only_comment(issue)
    assert "R_X86_64_PC32" in before
    expire(run)
    bot.restart(azure=True)
    if change == "renamed":
        repo.rename("gadgets")
    elif change == "transferred":
        issue = issue.transfer(other)
    elif change == "crowded out":
        issue.comment(" ".join(box.attach(f"{name}.log", "All is well.") for name in "cde"), by="reporter")
    elif change == "never stored":  # as by release 0.2
        with bot.engine.begin() as connection:
            connection.execute(tables.linked_logs.delete())
    await bot.say(issue, "Same here", by="passer-by")
    assert only_comment(issue) == before
    assert "problem:link-relocation-overflow" in issue.labels


async def test_a_kept_log_is_masked_can_be_taught_from_and_goes_with_its_link(bot, box, repo):
    token = "ghp_" + "a1B2" * 9
    run = repo.run("Nightly", failed("make", f"knob.cpp:1:1: error: frobnicator table is sealed by {token}"))
    issue = repo.open_issue("The nightly fails", run.html_url)
    await bot.run()
    expire(run)
    await bot.say(issue, LEARN)
    assert "problem:sealed" in issue.labels
    assert token not in stored(bot.engine)
    issue.edit(body="Never mind the log.")
    await bot.run()
    with bot.engine.connect() as connection:
        assert connection.execute(tables.linked_logs.select()).all() == []


async def test_a_private_repositorys_log_does_not_follow_a_transfer(bot, box):
    private, other = box.repository(private=True), box.repository("acme/other", private=True)
    run = private.run("Nightly", failed("make", "knob.cpp:1:1: error: frobnicator table is sealed"))
    issue = private.open_issue("The nightly fails", run.html_url)
    other.open_issue("An idea")
    assert "table is sealed" in await bot.say(issue, "/triage why")
    assert "table is sealed" not in await bot.say(issue.transfer(other), "/triage why")


def test_taught_rules_wait_for_a_repository_that_is_put_back(box, repo, database_url):
    with Service(box.environment() | LIVE | {"TRIAGEBOT_REPOSITORIES": "acme/*"}, database_url) as service:
        service.connect(box)
        repo.open_issue("Porridge", KNOB).comment(LEARN, by="maintainer")
        service.settle(box)
        assert "marmalade" in stored(service.engine)
        repo.uninstall()
        service.settle(box)
        assert "marmalade" not in stored(service.engine) and "Porridge" not in stored(service.engine)
        erasure.purge(service.engine, time.time() + 29 * DAY)
        box.install(repo)
        service.settle(box)
        erasure.purge(service.engine, time.time() + 31 * DAY)
        issue = repo.open_issue("Knobs", KNOB)
        service.settle(box)
        assert "Unseal it." in only_comment(issue)
        box.uninstall("acme")
        service.settle(box)
        erasure.purge(service.engine, time.time() + 31 * DAY)
        with service.engine.connect() as connection:
            assert [table.name for table in tables.BY_REPOSITORY if connection.execute(table.select()).all()] == []


def test_a_transferred_issue_stays_muted(box, repo, database_url):
    other = box.repository("acme/other")
    with Service(box.environment() | LIVE, database_url) as service:
        service.connect(box)
        issue = repo.open_issue("An idea")
        issue.comment("/triage mute", by="maintainer")
        service.settle(box)
        moved = issue.transfer(other)
        moved.edit(title="Link error", body=OVERFLOW)
        service.settle(box)
        assert (moved.bot_comments, moved.labels) == ([], [])
        with service.engine.connect() as connection:
            assert [row.repo_id for row in connection.execute(tables.threads.select())] == [other.id]


@pytest.mark.parametrize("order", [1, -1], ids=["left first", "arrived first"])
async def test_a_transfer_brings_no_deleted_reply_back_and_no_second_reminder(bot, box, repo, order):
    settings = {CONFIG: "issues: {remind_after: 7}"}
    repo.commit(settings)
    other = box.repository("acme/other", files=settings, labels=["build"])
    answered, reminded, asked = repo.open_issue("Link error", OVERFLOW), repo.open_issue(*VAGUE), repo.open_issue("Hm")
    await bot.say(asked, "/triage ask dmesg")
    answered.bot_comments[0].delete()
    answered.unlabel("build")
    await bot.wait(8 * DAY)
    assert [len(issue.bot_comments) for issue in (answered, reminded, asked)] == [0, 2, 2]
    moved = [issue.transfer(other) for issue in (answered, reminded, asked)]
    await bot.run(box.hooks.take()[::order])
    await bot.run_everything_again()
    await bot.wait(60 * DAY)
    assert [len(issue.bot_comments) for issue in moved] == [0, 2, 2]
    assert [issue.labels for issue in moved] == [["problem:link-relocation-overflow"], ["needs-info"], ["needs-info"]]
