"""What needs a person: the dashboard's lists of open issues, and the problems that are rising. Nothing here writes."""

from collections import defaultdict
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.pages.dashboard.read.overview import Rows, Scope, in_repository, with_repository
from bot.store.tables import corrections, diagnoses, history, issues, repositories

WEEK = 7 * 86_400
WEEKS = 4
LEAST_RISING = 3  # threads in the last week
RISING_FACTOR = 2  # times the mean of the weeks before


class Listed(NamedTuple):
    total: int
    rows: Rows


class Rising(NamedTuple):
    repo: str
    problem: str
    weeks: tuple[int, ...]  # threads in each, oldest first
    numbers: list[int]  # those of the last week, newest first


def _lists(scope: Scope, now: float) -> dict[str, tuple[sa.ColumnElement[bool], list[Any]]]:
    """Which issues each list holds, and in what order. What somebody waits for is listed whatever the period."""
    issue = issues.c
    recent, newest = issue.opened_at >= scope.since, issue.opened_at.desc()
    lists: dict[str, tuple[sa.ColumnElement[bool], list[Any]]] = {
        "answered": (issue.reporter_answered_at.is_not(None), [issue.reporter_answered_at]),
        "overdue": (issue.overdue_at.is_not(None) & (issue.overdue_at < now), [issue.overdue_at]),
        "duplicates": (recent & ~issue.answered & (issue.similar_to != 0), [newest]),
        "guesses": (recent & ~issue.muted & (issue.guess != ""), [newest]),
        "disputed": (sa.cast(issue.disputed, sa.Text) != "[]", [newest]),
    }
    elsewhere = sa.or_(*(holds for holds, _ in lists.values()))
    return {"new": (recent & ~issue.answered & ~issue.by_maintainer & ~elsewhere, [issue.bot_replied, newest])} | lists


def _open(scope: Scope) -> sa.ColumnElement[bool]:
    return issues.c.is_open & in_repository(issues, scope)


def _count(connection: sa.Connection, *conditions: sa.ColumnElement[bool]) -> int:
    return connection.scalar(sa.select(sa.func.count()).select_from(issues).where(*conditions)) or 0


def total(connection: sa.Connection, scope: Scope, now: float) -> int:
    """Each issue once, though it may be in several lists."""
    return _count(connection, _open(scope), sa.or_(*(holds for holds, _ in _lists(scope, now).values())))


def listed(connection: sa.Connection, scope: Scope, now: float, name: str, skip: int, limit: int) -> Listed:
    """Rows of `issues`, each with its `repo`, its specific `error` line and the `similar_title`."""
    holds, order = _lists(scope, now)[name]

    def stored(column: sa.Column[str], number: sa.Column[int]) -> sa.ColumnElement[str]:
        same = history.c.repo_id == issues.c.repo_id, history.c.number == number
        return sa.func.coalesce(sa.select(column).where(*same).scalar_subquery(), "")

    query = with_repository(issues).add_columns(
        stored(history.c.error, issues.c.number).label("error"),
        stored(history.c.title, issues.c.similar_to).label("similar_title"),
    )
    query = query.where(_open(scope), holds).order_by(*order, issues.c.repo_id, issues.c.number)
    return Listed(_count(connection, _open(scope), holds), connection.execute(query.offset(skip).limit(limit)).all())


def rising(connection: sa.Connection, scope: Scope, now: float) -> list[Rising]:
    """An issue counts when it was opened, so that rechecking old ones is no rise. Hits marked wrong do not count."""
    at = sa.func.coalesce(issues.c.opened_at, diagnoses.c.at)
    same_thread = (issues.c.repo_id == diagnoses.c.repo_id) & (issues.c.number == diagnoses.c.number)
    same_hit = (corrections.c[key] == diagnoses.c[key] for key in ("repo_id", "number", "problem"))
    wrong = sa.exists().where(corrections.c.verdict == "wrong", *same_hit)
    hits = with_repository(diagnoses).outerjoin(issues, same_thread).where(in_repository(diagnoses, scope))
    firsts = hits.with_only_columns(repositories.c.name, sa.func.min(at)).group_by(repositories.c.name)
    first_hit = dict(connection.execute(firsts).all())
    recent = hits.add_columns(at.label("seen")).where(at > now - WEEKS * WEEK, diagnoses.c.number != 0, ~wrong)
    threads: defaultdict[tuple[str, str], list[list[int]]] = defaultdict(lambda: [[] for _ in range(WEEKS)])
    for hit in connection.execute(recent.order_by(at.desc())):
        threads[hit.repo, hit.problem][-1 - int(max(now - hit.seen, 0) // WEEK)].append(hit.number)
    found = []
    for (repo, problem), weeks in threads.items():
        *before, last = counts = tuple(map(len, weeks))
        # Just after the bot is installed, there is nothing to compare with.
        known_weeks = min((now - first_hit[repo]) / WEEK, WEEKS) - 1
        if known_weeks >= 1 and last >= max(LEAST_RISING, RISING_FACTOR * sum(before) / known_weeks):
            found.append(Rising(repo, problem, counts, weeks[-1]))
    return sorted(found, key=lambda one: (-one.weeks[-1], one.repo, one.problem))
