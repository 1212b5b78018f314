"""A public repository builds in a private Azure project, which the operator's token can read."""

import pytest

from tests.support.bot import LINKER_LOG
from tests.support.ci_logs import failed

QUOTE = "R_X86_64_PC32"


@pytest.fixture
def build(bot, box, repo):
    box.azure.private = True
    bot.restart(azure=True)
    return repo.build("Nightly", failed("link", LINKER_LOG))


def said(thread):
    return "\n".join(comment.body for comment in thread.bot_comments) + " ".join(thread.labels)


@pytest.mark.parametrize("stranger", ["reporter", "triager"])
async def test_only_a_writers_link_opens_a_private_log(bot, repo, build, stranger):
    repo.roles["triager"] = "triage"
    by_writer = repo.open_issue("The nightly fails", build.html_url, by="maintainer")
    await bot.run()
    assert QUOTE in await bot.say(by_writer, "/triage why")
    issue = repo.open_issue("The nightly fails", build.html_url, by=stranger)
    await bot.say(issue, "/triage why", by=stranger)
    await bot.say(issue, "/triage recheck")
    assert "it is private or gone" in said(issue)
    assert QUOTE not in said(issue) and "relocation" not in said(issue)


async def test_anyones_link_to_a_public_build_or_an_actions_run_is_read(bot, box, repo, build):
    box.azure.private = False
    links = build.html_url, repo.run("CI", failed("link", LINKER_LOG)).html_url
    issues = [repo.open_issue("The nightly fails", link) for link in links]
    await bot.run()
    assert all("problem:link-relocation-overflow" in issue.labels for issue in issues)


@pytest.mark.parametrize(("author", "is_quoted"), [("contributor", False), ("maintainer", True)])
async def test_a_pull_request_at_a_branchs_commit_does_not_own_its_builds(bot, repo, build, author, is_quoted):
    pull = repo.open_pull(by=author, fork=True)
    pull.sha = build.head.sha
    await bot.say(pull, "/triage recheck", by=author)
    await bot.say(pull, "/triage why", by=author)
    assert "Nightly" in said(pull)
    assert (QUOTE in said(pull)) == is_quoted


async def test_a_strangers_pull_request_is_shown_its_own_log_and_not_the_base_branchs(bot, repo, build):
    pull = repo.open_pull(fork=True)
    pull.build("Nightly", failed("link", "knob.cpp:1:1: error: frobnicator table is sealed"))
    await bot.say(pull, "/triage why", by="contributor")
    assert "table is sealed" in said(pull)
    assert QUOTE not in said(pull)
