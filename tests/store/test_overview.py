import time

import pytest

from bot.store import overview
from bot.store.overview import Scope, Search
from tests.support.overview import fill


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
    assert overview.rerun_counts(connection, Scope(0)) == {"flaky-mirror": {"passed": 3, "failed": 1, "pending": 1}}


def test_a_failure_recurs_only_across_threads_and_only_while_unknown(connection):
    found = overview.unknown_failures(connection, Scope(0), 10)
    assert [(one.numbers, one.in_ci) for one in found] == [([6, 5, 4], False), ([12, 11], True)]
    assert [one.error for one in overview.unknown_failures(connection, Scope(0, "acme/gears"), 10)] == ["fatal: shared"]
