"""Which issue a pull request's failure is said to be tracked in."""

import pytest

from bot.ci.tracking import read
from tests.support.bot import CONFIG, only_comment
from tests.support.ci_logs import compile_error, failing_tests, lost_agent, network_error

TEST = "tests/gpu/test_stream.py::TestCopies::test_overlapping_copies"


@pytest.fixture
def pull(repo):
    return repo.open_pull("Add knobs", fork=True)


@pytest.mark.parametrize(
    ("named", "is_same"),
    [
        ("test_overlapping_copies", True),
        ("TestCopies.test_overlapping_copies", True),
        ("test_overlapping_copies (__main__.TestCopies)", True),
        (f"/home/me/widgets/{TEST}[4711]", True),
        (TEST.replace("/", "\\"), True),
        (TEST.replace("gpu", "cpu"), False),
        ("TestMoves::test_overlapping_copies", False),
        ("test_overlapping_copies (__main__.TestMoves)", False),
        ("tests/test_queue.py::test_overlapping_copies", False),
    ],
)
async def test_an_issue_must_name_the_same_test(bot, repo, pull, named, is_same):
    issue = repo.open_issue("A test fails", f"It is `{named}`, now and then.")
    pull.run("CI", failing_tests(f"{TEST}[17]"))
    await bot.run()
    assert (f"It is tracked in #{issue.number}." in only_comment(pull)) is is_same


@pytest.mark.parametrize("by", ["a person", "the bot"])
async def test_an_issue_that_names_only_some_tests_tracks_a_part(bot, repo, pull, by):
    other = "tests/test_knob.py::test_turning_twice"
    repo.commit({CONFIG: "ci: {watch: [Nightly]}"})
    repo.open_issue(f"{TEST} fails") if by == "a person" else repo.run("Nightly", failing_tests(TEST))
    await bot.run()
    pull.run("CI", failing_tests(TEST, other))
    await bot.run()
    assert "Part of it is tracked in #2." in only_comment(pull)
    both = repo.open_issue("Two tests fail", f"{TEST} and {other}")
    await bot.say(pull, "/triage recheck")
    assert f"It is tracked in #{both.number}." in only_comment(pull)


async def test_an_outages_issue_tracks_only_the_problems_that_it_shows(bot, repo, ci, pull):
    repo.commit({CONFIG: "ci: {watch: [Nightly], retries: 0}"})
    ci(repo, "Nightly", lost_agent())
    await bot.run()
    issue, alike = repo.issues[2], repo.open_pull()
    ci(pull, "CI", network_error())
    ci(alike, "CI", lost_agent())
    await bot.run()
    await bot.wait(60)
    assert ("tracked in" in only_comment(pull), "tracked in #2." in only_comment(alike)) == (False, True)
    assert "1 pull request." in issue.body

    repo.commit({})
    ci(repo, "Nightly", network_error())
    await bot.run()
    await bot.say(pull, "/triage recheck")
    assert ("Could not resolve host" in issue.body, "tracked in #2." in only_comment(pull)) == (True, True)


async def test_an_older_issue_with_the_same_error_is_linked(bot, repo, ci, pull, monkeypatch):
    monkeypatch.setattr(read, "PAGE", 1)
    issue = repo.open_issue(
        "It does not build", "```\n/x/knob.cpp:99:1: error: no member named 'frobnicate_all' in 'Knob'\n```"
    )
    await bot.run()
    repo.open_issue("Something newer")
    ci(pull, "CI", compile_error())
    await bot.run()
    assert f"tracked in #{issue.number}." in only_comment(pull)
