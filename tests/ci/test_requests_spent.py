import pytest

from benchmarks import requests
from bot.errors import TryLater
from bot.triage.events import task_for
from tests.support.bot import CONFIG, OVERFLOW, OVERFLOW_LABELS, only_comment
from tests.support.ci_logs import compile_error


@pytest.mark.parametrize("work", requests.WORKS, ids=lambda work: work.play.__name__)
async def test_the_budget_holds(work):
    spent = await requests.measure(work)
    assert spent.requests <= work.requests, spent
    assert spent.writes <= work.writes, spent
    assert spent.first_comment <= requests.FIRST_COMMENT


async def test_a_commit_of_no_pull_request_is_searched_for_once(bot, box, repo):
    pull = repo.open_pull()
    pull.close()
    box.hooks.take()
    for name in "abc":
        pull.run(name, compile_error())
        await bot.run()
    assert [read.path for read in box.reads] == ["/repos/acme/widgets", "/repos/acme/widgets/pulls"]


async def test_a_second_look_costs_nothing_of_the_hourly_limit(bot, box, repo, ci):
    repo.commit({CONFIG: "mode: live"})
    ci(repo.open_pull(), "CI", compile_error())
    await bot.run()
    await bot.run_everything_again()
    before = len(box.reads)
    await bot.run_everything_again()
    assert {request.status for request in box.reads[before:]} == {304}


async def test_a_comment_behind_a_full_page_is_seen(bot, repo):
    issue = repo.open_issue("An idea")
    for _ in range(100):
        issue.comment("+1", by="bystander")
    await bot.run(bot.box.hooks.take()[-1:])
    assert "/triage" in await bot.say(issue, "/triage help")


async def test_a_recheck_past_its_limit_reads_no_checks(bot, box, repo, ci):
    pull = repo.open_pull(fork=True)
    ci(pull, "CI", compile_error())
    for _ in range(6):
        await bot.say(pull, "/triage recheck", by="contributor")
    before = len(box.requests)
    await bot.say(pull, "/triage recheck", by="contributor")
    assert len(box.requests) - before <= 4


async def test_near_the_limit_an_issue_goes_before_ci(bot, box, repo, ci):
    pull = repo.open_pull()
    box.used[f"installation {repo.installation.id}"] = 4500, 2**32
    await bot.run()
    ci(pull, "CI", compile_error())
    event, before = box.hooks.take()[-1], len(box.requests)
    with pytest.raises(TryLater, match="issues and commands"):
        await bot.triage.handle(task_for(event.guid, event.name, event.payload), None)
    assert len(box.requests) == before
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert issue.bot_comments


@pytest.mark.parametrize(
    ("status", "message", "more"),
    [
        (422, "Validation Failed", {"errors": [{"code": "unprocessable", "message": "was submitted too quickly"}]}),
        (403, "You have triggered an abuse detection mechanism.", {}),
    ],
)
async def test_too_fast_is_waited_out(bot, box, repo, status, message, more):
    box.faults.refuse("POST */comments", status, message, **more)
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert (len(box.faults.injected), "Known problem" in only_comment(issue)) == (1, True)


async def test_an_archived_label_does_not_lose_the_others(bot, repo):
    repo.create_label("build").archived_at = repo.created_at
    issue = repo.open_issue("Link error", OVERFLOW)
    await bot.run()
    assert (set(issue.labels), len(issue.bot_comments)) == (OVERFLOW_LABELS - {"build"}, 1)
