"""The problems that are rising. Nothing here writes."""

from collections import defaultdict
from typing import NamedTuple

import sqlalchemy as sa

from bot.pages.dashboard.read.overview import Scope, in_repository, with_repository
from bot.store.tables import corrections, diagnoses, issues, repositories

WEEK = 7 * 86_400
WEEKS = 4
LEAST_RISING = 3  # threads in the last week
RISING_FACTOR = 2  # times the mean of the weeks before


class Rising(NamedTuple):
    repo: str
    problem: str
    weeks: tuple[int, ...]  # threads in each, oldest first
    numbers: list[int]  # those of the last week, newest first


def problems(connection: sa.Connection, scope: Scope, now: float) -> list[Rising]:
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
