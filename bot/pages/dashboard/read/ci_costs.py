"""The dashboard's lists of flaky tests and open failures, dearest first. Nothing here writes."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from bot.ci import flaky
from bot.ci.watch.watched import WatchedFailure
from bot.pages.dashboard.read.overview import Scope, in_repository
from bot.store.tables import ci_failures, repositories, watched_failures

WEEK = 7 * 86_400
WEEKS = 4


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
    cost: Cost


class OpenFailure(NamedTuple):
    repo: str
    title: str  # the workflows or pipelines
    error: str
    url: str  # of its latest run
    issue: int  # 0 in shadow mode, or past the daily cap
    since: float
    cost: Cost


def _in_scope(table: sa.Table, scope: Scope) -> sa.Select[Any]:
    query = sa.select(table, repositories.c.name.label("repo"))
    query = query.join_from(table, repositories, table.c.repo_id == repositories.c.id)
    return query.where(in_repository(table, scope))


def _cost(rows: Sequence[sa.Row[Any]], now: float) -> Cost:
    attempts = {(row.sha, row.series, row.job, row.ended): row for row in rows}.values()  # each once, whatever failed
    ages = [int(max(now - row.at, 0) // WEEK) for row in attempts]
    return Cost(
        round(sum(row.seconds for row in attempts) / 60),
        len({row.number for row in rows} - {0}),
        len({row.run_id for row in rows}),
        len(attempts),
        tuple(ages.count(age) for age in reversed(range(WEEKS))),
    )


def flaky_tests(connection: sa.Connection, scope: Scope, now: float) -> list[FlakyTest]:
    """By the rule that the comments go by, so over 30 days whatever the scope's period."""
    table = ci_failures.c
    recent = table.at > now - flaky.WINDOW
    often = sa.select(table.repo_id, table.subject).where(recent, table.passed).group_by(table.repo_id, table.subject)
    chosen = often.having(sa.func.count(table.sha.distinct()) >= flaky.LEAST_COMMITS).subquery()
    same = (chosen.c.repo_id == table.repo_id) & (chosen.c.subject == table.subject)
    groups = defaultdict(list)
    for row in connection.execute(_in_scope(ci_failures, scope).join(chosen, same).where(recent).order_by(table.at)):
        groups[row.repo, row.subject].append(row)
    tests = []
    for (repo, subject), rows in groups.items():
        name = subject.removeprefix("test:") if subject.startswith("test:") else ""
        commits = len({row.sha for row in rows if row.passed})
        tests.append(FlakyTest(repo, name, rows[-1].error, rows[-1].url, commits, _cost(rows, now)))
    return sorted(tests, key=lambda test: test.cost, reverse=True)


def open_failures(connection: sa.Connection, scope: Scope, now: float) -> list[OpenFailure]:
    """Watched failures that have not passed again, unless a person closed their issue."""
    found = []
    for stored in connection.execute(_in_scope(watched_failures, scope).where(~watched_failures.c.over)).all():
        failure = WatchedFailure.model_validate_json(stored.failure)
        red = [streak for streak in failure.streaks.values() if not streak.good_again]
        if red and not failure.closed:
            query = sa.select(ci_failures).filter_by(repo_id=stored.repo_id)
            query = query.where(ci_failures.c.family.in_(failure.subjects), ci_failures.c.at > now - flaky.WINDOW)
            rows = [row for row in connection.execute(query) if failure.covers(row.family, row.problem)]
            cost, finding = _cost(rows, now), failure.findings[0]
            title, latest = ", ".join(streak.name for streak in red), max(red, key=lambda streak: streak.last.at).last
            error = finding.error or finding.headline
            found.append(OpenFailure(stored.repo, title, error, latest.url, failure.issue, failure.since, cost))
    return sorted(found, key=lambda one: one.cost, reverse=True)
