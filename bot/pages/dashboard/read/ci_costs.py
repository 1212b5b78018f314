"""The dashboard's lists of flaky tests and open failures, dearest first. Nothing here writes."""

from collections import Counter
from typing import Literal, NamedTuple

import sqlalchemy as sa

from bot.ci import flaky
from bot.ci.flaky.store import MOST_LOOKED_UP, evidence
from bot.ci.results import OUTAGE, family
from bot.ci.watch.watched import WatchedFailure
from bot.pages.dashboard.read.overview import Scope, in_repository, with_repository
from bot.store.tables import ci_failures, declared_flakes, repositories, watched_failures

WEEK = 7 * 86_400
WEEKS = 4
MOST_FLAKY = 100
_ATTEMPTS = sa.select(*ci_failures.c["seconds", "number", "run_id", "at", "job", "attempt"])


class Cost(NamedTuple):
    """Of the last 30 days."""

    minutes: int  # that the failed jobs ran
    pulls: int
    runs: int
    failures: int  # attempts of jobs
    weeks: tuple[int, ...]  # failures in each of the last four, oldest first

    @property
    def trend(self) -> Literal["rising", "falling", "steady"]:
        before, last = self.weeks[-2:]
        return "rising" if last > before else "falling" if last < before else "steady"


class FlakyTest(NamedTuple):
    repo: str
    name: str  # of the test, without its parameters; empty where the failure is known by its error
    error: str
    url: str  # of its latest failure
    commits: int  # on which it failed and then passed
    issue: int  # where a writer declared it
    cost: Cost


class OpenFailure(NamedTuple):
    repo: str
    title: str  # the workflows or pipelines
    error: str
    url: str  # of its latest run
    issue: int  # 0 in shadow mode, past the daily cap, or while it may go away by itself
    since: float
    cost: Cost


def _cost(connection: sa.Connection, now: float, *where: sa.ColumnElement[bool]) -> Cost:
    """Each attempt of a job counts once, whatever failed in it."""
    attempts = set(connection.execute(_ATTEMPTS.where(*where, ci_failures.c.at > now - flaky.WINDOW)))
    seconds, numbers, runs, times = ([row[index] for row in attempts] for index in range(4))
    ages = Counter(int(max(now - at, 0) // WEEK) for at in times)
    weeks = tuple(ages[age] for age in reversed(range(WEEKS)))
    return Cost(round(sum(seconds) / 60), len(set(numbers) - {0}), len(set(runs)), len(attempts), weeks)


def flaky_families(connection: sa.Connection, scope: Scope, now: float) -> dict[tuple[int, str], int]:
    """By the rule that the comments go by, so over 30 days whatever the scope's period. Each with its commits."""
    table = ci_failures.c
    known = table.repo_id.in_(sa.select(repositories.c.id))  # lets the rows be read by time, as they lie on the disk
    where = known, in_repository(ci_failures, scope), table.at > now - flaky.WINDOW, table.witness != ""
    found = sorted(evidence(connection, *where), key=lambda one: one[2].passed)
    return {
        (repo_id, family(subject)): flake.passed for repo_id, (subject, _), flake in found if flaky.is_proven(flake)
    }


def flaky_tests(connection: sa.Connection, scope: Scope, now: float) -> list[FlakyTest]:
    table, proven = ci_failures.c, flaky_families(connection, scope, now)
    named = connection.execute(sa.select(declared_flakes).where(in_repository(declared_flakes, scope)))
    declared = {(row.repo_id, family(f"test:{row.test}")): row.number for row in named}
    keys, recent = table["repo_id", "family"], (in_repository(ci_failures, scope), table.at > now - flaky.WINDOW)
    ranked = sa.select(*keys).where(*recent).group_by(*keys).order_by(sa.func.sum(table.seconds).desc())
    listed = [(id_, one) for id_, one in connection.execute(ranked) if (id_, one) in proven or (id_, one) in declared]
    tests, latest = [], with_repository(ci_failures).order_by(table.at.desc()).limit(1)
    for key in listed[:MOST_FLAKY]:
        same = table.repo_id == key[0], table.family == key[1]
        last, grounds = connection.execute(latest.where(*same)).one(), (proven.get(key, 0), declared.get(key, 0))
        name = last.family.removeprefix("test:") if last.family.startswith("test:") else ""
        tests.append(FlakyTest(last.repo, name, last.error, last.url, *grounds, _cost(connection, now, *same)))
    return sorted(tests, key=lambda test: test.cost, reverse=True)


def open_failures(connection: sa.Connection, scope: Scope, now: float) -> list[OpenFailure]:
    """Watched failures that have not passed again, unless a person closed their issue."""
    table, found = ci_failures.c, []
    query = with_repository(watched_failures).where(in_repository(watched_failures, scope), ~watched_failures.c.over)
    for stored in connection.execute(query).all():
        failure = WatchedFailure.model_validate_json(stored.failure)
        red = [streak for streak in failure.streaks.values() if not streak.good_again]
        if red and not failure.closed:
            own = table.repo_id == stored.repo_id, table.family.in_(failure.subjects[:MOST_LOOKED_UP])
            covered = (table.family != OUTAGE) | table.problem.in_(failure.problems)
            cost, verdict = _cost(connection, now, *own, covered), failure.verdicts[0]
            title, latest = ", ".join(streak.name for streak in red), max(red, key=lambda streak: streak.last.at).last
            error = verdict.error or next(iter(verdict.tests), verdict.headline)
            found.append(OpenFailure(stored.repo, title, error, latest.url, failure.issue, failure.since, cost))
    return sorted(found, key=lambda one: one.cost, reverse=True)
