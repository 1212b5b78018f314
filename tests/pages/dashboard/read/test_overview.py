import time

import pytest

from bot.issues.standing.store import save_standing
from bot.pages.dashboard.read import attention, overview, unknown_failures
from bot.pages.dashboard.read.overview import Scope, Search
from tests.support.overview import WIDGETS, decide, fill, stand


@pytest.fixture
def connection(engine):
    fill(engine)
    with engine.connect() as connection:
        yield connection


def test_decisions_are_found_newest_first(connection):
    def numbers(scope, **search):
        return [row.number for row in overview.recent_decisions(connection, scope, Search(**search), 0, 10)]

    assert numbers(Scope(0)) == [3, 2, 1, 1]
    assert numbers(Scope(0, "acme/widgets")) == [2, 1, 1]
    assert numbers(Scope(0), with_comment=True) == [3, 1]
    assert numbers(Scope(0), text="LINK 100") == numbers(Scope(0), text="%") == numbers(Scope(0), text="#1") == [1, 1]
    assert numbers(Scope(0), problem="build-hang") == numbers(Scope(0), mode="shadow") == [3]
    assert numbers(Scope(0), problem="build") == numbers(Scope(0), text="9" * 30) == numbers(Scope(time.time())) == []


def test_threads_hits_corrections_and_reruns_are_counted(connection):
    assert overview.activity(connection, Scope(0)) == (3, 2)
    assert overview.problem_counts(connection, Scope(0)) == {
        "link-relocation-overflow": {"hits": 1, "wrong": 1},
        "build-hang": {"hits": 1, "off": 1},
    }
    assert list(overview.problem_counts(connection, Scope(0, "acme/gears"))) == ["build-hang"]
    assert overview.rerun_counts(connection, Scope(0)) == {
        "flaky-mirror": {"passed": 3, "failed": 1, "pending": 1, "cancelled": 1}
    }


def test_a_failure_recurs_only_across_threads_and_only_while_unknown(connection):
    found = unknown_failures.recurring(connection, Scope(0), 10)
    assert [(one.numbers, one.in_ci) for one in found] == [([6, 5, 4], False), ([12, 11], True)]
    assert [one.error for one in unknown_failures.recurring(connection, Scope(0, "acme/gears"), 10)] == [
        "fatal: shared"
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ошибка", [6]),
        ("STRASSE", [6]),
        ("acme/widgets#6", [6]),
        ("Widgets#6", [6]),
        ("https://github.com/acme/widgets/issues/6#issuecomment-9", [6]),
        ("https://github.com/acme/widgets/pull/6/files", [6]),
        ("acme/gears", [3]),
        ("acme/gears#6", []),
        ("dgets#6", []),
    ],
)
def test_search_knows_every_case_and_each_way_to_name_a_thread(engine, connection, text, found):
    decide(engine, WIDGETS, 6, "Ошибка in Straße")
    assert [row.number for row in overview.recent_decisions(connection, Scope(0), Search(text), 0, 10)] == found


def test_what_somebody_waits_for_is_listed_whatever_the_period(engine, connection):
    now = time.time()
    stand(engine, 1)
    stand(engine, 2, by_maintainer=True)
    stand(engine, 3, is_open=False, disputed=["a"])
    stand(engine, 4, similar_to=1, guess="a")
    stand(engine, 5, days_ago=40)
    stand(engine, 6, days_ago=40, overdue_at=now - 1, disputed=["a"])
    stand(engine, 7, days_ago=40, reporter_answered_at=now)
    stand(engine, 8, overdue_at=now + 60, bot_replied=True)
    scope = Scope(now - 30 * 86_400)
    lists = {"new": [1, 8], "answered": [7], "overdue": [6], "duplicates": [4], "guesses": [4], "disputed": [6]}
    for name, numbers in lists.items():
        assert [row.number for row in attention.listed(connection, scope, now, name, 0, 9).rows] == numbers
    assert (attention.total(connection, scope, now), attention.total(connection, Scope(0, "acme/gears"), now)) == (5, 0)


@pytest.mark.parametrize(
    ("days_ago", "weeks"),
    [
        ([20, 3, 2, 1], [(0, 1, 0, 3)]),
        ([20, 2, 1], []),
        ([3, 2, 1], []),  # nothing to compare with
        ([26, 24, 18, 16, 10, 9, 3, 2, 1], []),
        ([90, 80, 70, 60], []),  # old issues, diagnosed today
    ],
)
def test_a_problem_rises_against_the_weeks_before(engine, connection, days_ago, weeks):
    for number, days in enumerate(days_ago, 30):
        stand(engine, number, days)
        decide(engine, WIDGETS, number, "It hangs", "gpu-hang")
    assert [one.weeks for one in attention.rising(connection, Scope(0), time.time())] == weeks


def test_what_became_of_replies_is_summed(engine, connection):
    reply = {"problem": "a", "comment_id": 1, "at": 5, "thumbs_up": 2, "thumbs_down": 1, "corrected": False}
    for number in (1, 2):
        save_standing(engine, WIDGETS, number, stand(engine, number), [reply | {"closed_by_reporter": number == 1}])
    sums = {"replies": 2, "thumbs_up": 4, "thumbs_down": 2, "closed_by_reporter": 1, "corrected": 0}
    assert (overview.reply_counts(connection, Scope(0)), overview.reply_counts(connection, Scope(6))) == (
        {"a": sums},
        {},
    )
