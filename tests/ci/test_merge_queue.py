import pytest

from bot.sandbox import WorkflowJob
from tests.support.bot import only_comment
from tests.support.ci_logs import compile_error, failing_tests, lost_agent, opening


async def test_a_failure_in_the_queue_is_explained_on_its_pull_request_until_a_push(bot, box, repo, ci):
    ci(repo, "CI", WorkflowJob("build"))
    pull = repo.open_pull(fork=True)
    ci(pull, "CI", WorkflowJob("build"))
    started = ci(pull.enqueue(), "CI", compile_error(), lost_agent())
    await bot.run()
    await bot.say(pull, "Why was it dropped?", by="contributor")
    assert opening(pull) == "1 failure is new here; 1 is not yours."
    assert all(part in only_comment(pull) for part in ("frobnicate_all", "in the merge queue", "to the queue again"))
    assert (started.attempt, [one for one in box.requests if one.path.endswith("/pulls")]) == (1, [])
    pull.push()
    await bot.run()
    assert "queue" not in only_comment(pull)


async def test_a_failure_that_a_pull_request_ahead_brought_is_not_blamed_on_the_next(bot, repo, ci):
    first, second = repo.open_pull(), repo.open_pull()
    ci(ahead := first.enqueue(), "CI", compile_error())
    ci(second.enqueue(ahead), "CI", compile_error())
    await bot.run()
    assert (opening(first), opening(second)) == ("1 failure is new here.", "1 failure is not yours.")
    assert "without this pull request" in only_comment(second)


@pytest.mark.parametrize("same_tree", [True, False])
async def test_a_failure_and_then_a_pass_on_the_same_tree_is_a_flake(bot, repo, ci, same_tree):
    for _ in range(3):
        ci((pull := repo.open_pull()).enqueue(), "CI", failing_tests())
        await bot.run()
        if not same_tree:
            repo.commit({})
        ci(entry := pull.enqueue(), "CI", WorkflowJob("test"))
        pull.merge(entry)
        await bot.run()
    ci(pull := repo.open_pull(), "CI", failing_tests())
    await bot.run()
    # Nothing runs on a push, so the queue's last run is the base.
    assert ("**Flaky:**" if same_tree else "**New here.**") in only_comment(pull)


async def test_a_forks_branch_that_is_named_like_the_queues_is_no_part_of_it(bot, repo, ci):
    other, pull = repo.open_pull(), repo.open_pull(fork=True)
    pull.branch = f"gh-readonly-queue/main/pr-{other.number}-{repo.sha}"
    ci(pull, "CI", compile_error())
    await bot.run()
    assert (other.bot_comments, "queue" in only_comment(pull)) == ([], False)
