import time
from types import SimpleNamespace

import pytest

from bot.core.actions import RuleOnDraft
from bot.core.drafts import Draft
from bot.issues.drafts.store import keep_drafts, save_verdict
from bot.pages.dashboard.read import desk, overview, rising, unknown_failures, verdicts
from bot.pages.dashboard.read.overview import Scope, Search
from bot.store import tables
from tests.support.overview import WIDGETS, decide, fill, stand, store

REPLY = {"repo_id": WIDGETS, "problem": "a", "comment_id": 1, "at": 5, "thumbs_up": 2, "thumbs_down": 1}
REPLY |= {"corrected": False, "closed_by_reporter": False}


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


def test_the_queue_has_no_period_and_a_request_enters_it_when_it_is_due(engine, connection):
    now = time.time()
    stand(engine, 1, drafted=True, need="answered")
    stand(engine, 2, need="")
    stand(engine, 3, days_ago=400)
    stand(engine, 4, need="overdue", need_at=now - 1)
    stand(engine, 5, need="overdue", need_at=now + 60)
    whole = desk.Queue(Scope(now), [], now)
    assert [row.number for row in desk.rows(connection, whole, 0, 9)] == [1, 4, 3]
    assert desk.counts(connection, whole) == {"queue": 3, "drafts": 1, "answered": 1, "new": 1, "overdue": 1}
    assert not desk.counts(connection, whole._replace(retired=[WIDGETS]))


@pytest.mark.parametrize(
    ("listed", "states", "objected", "line"),
    [
        (None, ["posted"] * 9 + ["edited"], 0, "[default, gpu-hang]"),
        (["*", "!gpu-hang"], ["posted"] * 10, 0, '["*"]'),
        (None, ["posted"] * 9, 0, None),
        (None, ["posted"] * 8 + ["edited", "rejected"], 0, None),
        (None, ["posted"] * 10, 2, None),
        (["default", "gpu-hang"], ["posted"] * 10, 0, None),
        (["default", "gpu-hang"], ["posted"] * 18 + ["edited"] * 2, 0, None),
        (["default", "gpu-hang"], ["rejected"], 1, "[default]"),
        (["gpu-*"], [], 2, '["gpu-*", "!gpu-hang"]'),
    ],
)
def test_a_problem_earns_and_loses_its_place_in_auto_reply(engine, connection, listed, states, objected, line):
    for number, state in enumerate(states):
        draft = Draft("d", "rules", "", "", problems=["gpu-hang"])
        keep_drafts(engine, WIDGETS, number, [draft])
        save_verdict(engine, WIDGETS, number, RuleOnDraft("d", state, "maintainer"))
    for number in range(objected):
        store(engine, tables.replies, **REPLY | {"problem": "gpu-hang", "number": number, "corrected": True})
    repo = SimpleNamespace(name="", auto_reply=listed, label_only=None)
    advice = verdicts.advice(repo, verdicts.records(connection, Scope(0))[WIDGETS])
    assert [one.line for one in advice] == [f"auto_reply: {line}"] * bool(line)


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
    assert [one.weeks for one in rising.problems(connection, Scope(0), time.time())] == weeks


def test_what_became_of_replies_is_summed(engine, connection):
    for number in (1, 2):
        store(engine, tables.replies, **REPLY | {"number": number, "closed_by_reporter": number == 1})
    sums = {"replies": 2, "thumbs_up": 4, "thumbs_down": 2, "closed_by_reporter": 1, "corrected": 0}
    assert (overview.reply_counts(connection, Scope(0)), overview.reply_counts(connection, Scope(6))) == (
        {"a": sums},
        {},
    )
