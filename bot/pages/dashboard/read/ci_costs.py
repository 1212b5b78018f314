"""The dashboard's lists of flaky tests and open failures, dearest first. Nothing here writes."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from bot.ci import flaky
from bot.ci.flaky.store import MOST_LOOKED_UP, evidence
from bot.ci.results import OUTAGE
from bot.ci.watch.watched import WatchedFailure
from bot.pages.dashboard.read.overview import Scope, in_repository, with_repository
from bot.store.tables import ci_failures, declared_flakes, watched_failures

WEEK = 7 * 86_400
WEEKS = 4
MOST_FLAKY = 100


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
    name: str  # of the test; empty where the failure is known by its error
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


def _sums(attempts: sa.FromClause, now: float) -> list[sa.ColumnElement[Any]]:
    column, count = attempts.c, sa.func.count
    totals = sa.func.sum(column.seconds), count(sa.func.nullif(column.number, 0).distinct())
    since = (count(sa.case((column.at > now - weeks * WEEK, 1))) for weeks in range(WEEKS, 0, -1))
    return [*totals, count(column.run_id.distinct()), count(), *since]


def _cost(sums: Sequence[Any]) -> Cost:
    seconds, pulls, runs, failures, *since = sums
    weeks = tuple(one - later for one, later in zip(since, (*since[1:], 0), strict=True))
    return Cost(round((seconds or 0) / 60), pulls, runs, failures, weeks)


def flaky_subjects(connection: sa.Connection, scope: Scope, now: float) -> dict[tuple[int, str], int]:
    """By the rule that the comments go by, so over 30 days whatever the scope's period. Each with its commits."""
    where = in_repository(ci_failures, scope), ci_failures.c.at > now - flaky.WINDOW, ci_failures.c.witness != ""
    found = sorted(evidence(connection, *where), key=lambda one: one[2].passed)
    return {(repo_id, subject): flake.passed for repo_id, (subject, _), flake in found if flaky.is_proven(flake)}


def flaky_tests(connection: sa.Connection, scope: Scope, now: float) -> list[FlakyTest]:
    table, proven = ci_failures.c, flaky_subjects(connection, scope, now)
    named = connection.execute(sa.select(declared_flakes).where(in_repository(declared_flakes, scope)))
    declared = {(row.repo_id, f"test:{row.test}"): row.number for row in named}
    keys, recent = table["repo_id", "family", "subject"], table.at > now - flaky.WINDOW
    may_be = (sa.func.max(table.witness) != "") | table.family.in_([family for _, family in declared])
    query = sa.select(*keys, *_sums(ci_failures, now)).where(in_repository(ci_failures, scope), recent)
    costs = [
        (_cost(sums), repo_id, family, subject)
        for repo_id, family, subject, *sums in connection.execute(query.group_by(*keys).having(may_be))
        if (repo_id, subject) in proven or (repo_id, family) in declared
    ]
    tests = []
    for cost, repo_id, family, subject in sorted(costs, reverse=True)[:MOST_FLAKY]:
        same = with_repository(ci_failures).where(table.repo_id == repo_id, table.family == family)
        last = connection.execute(same.where(table.subject == subject).order_by(table.at.desc()).limit(1)).one()
        name = subject.removeprefix("test:") if subject.startswith("test:") else ""
        grounds = proven.get((repo_id, subject), 0), declared.get((repo_id, family), 0)
        tests.append(FlakyTest(last.repo, name, last.error, last.url, *grounds, cost))
    return tests


def open_failures(connection: sa.Connection, scope: Scope, now: float) -> list[OpenFailure]:
    """Watched failures that have not passed again, unless a person closed their issue."""
    table, found = ci_failures.c, []
    query = with_repository(watched_failures).where(in_repository(watched_failures, scope), ~watched_failures.c.over)
    for stored in connection.execute(query).all():
        failure = WatchedFailure.model_validate_json(stored.failure)
        red = [streak for streak in failure.streaks.values() if not streak.good_again]
        if red and not failure.closed:
            attempts = sa.select(*table["number", "run_id", "job", "ended", "seconds", "at"]).distinct()
            own = table.repo_id == stored.repo_id, table.family.in_(failure.subjects[:MOST_LOOKED_UP])
            covered = (table.family != OUTAGE) | table.problem.in_(failure.problems)
            hit = attempts.where(*own, covered, table.at > now - flaky.WINDOW).subquery()
            cost, verdict = _cost(connection.execute(sa.select(*_sums(hit, now))).one()), failure.verdicts[0]
            title, latest = ", ".join(streak.name for streak in red), max(red, key=lambda streak: streak.last.at).last
            error = verdict.error or next(iter(verdict.tests), verdict.headline)
            found.append(OpenFailure(stored.repo, title, error, latest.url, failure.issue, failure.since, cost))
    return sorted(found, key=lambda one: one.cost, reverse=True)
