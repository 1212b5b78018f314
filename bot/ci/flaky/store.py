"""CI's memory: what failed where, and the watched runs and failures of the default branch."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.ci.flaky import family
from bot.store.database import upsert
from bot.store.tables import (
    Row,
    branch_runs,
    ci_failures,
    findings,
    history,
    of_thread,
    starts,
    threads,
    watched_failures,
)

KEPT = 90 * 86_400
RECENT_RUNS = 50  # of one series


class Reported(NamedTuple):
    """The failures already seen on one commit of a pull request."""

    looks: int
    series: int
    last_at: float


def save_failures(engine: sa.Engine, repo_id: int, failures: Iterable[Mapping[str, Any]]) -> None:
    with engine.begin() as connection:
        for one in failures:
            identity = repr([one[name] for name in ("sha", "series", "job", "ended", "subject")])
            key = hashlib.sha256(identity.encode()).hexdigest()[:32]  # names can be too long for an index
            upsert(connection, ci_failures, {"repo_id": repo_id, "key": key, "family": family(one["subject"]), **one})


def _rows(engine: sa.Engine, query: sa.Executable) -> Sequence[Row]:
    with engine.connect() as connection:
        return connection.execute(query).all()


def failures_on(engine: sa.Engine, repo_id: int, shas: Collection[str], names: Sequence[str]) -> Sequence[Row]:
    columns = (ci_failures.c[name] for name in names)
    return _rows(engine, sa.select(*columns).filter_by(repo_id=repo_id).where(ci_failures.c.sha.in_(shas)))


def flakes(engine: sa.Engine, repo_id: int, since: float, head: str) -> dict[str, tuple[int, int]]:
    """For each subject that has ever passed after failing: on how many other commits, and on how many it failed."""
    table = ci_failures.c
    passed = sa.func.count(sa.case((table.passed, table.sha)).distinct())
    query = sa.select(table.subject, passed, sa.func.count(table.sha.distinct())).filter_by(repo_id=repo_id)
    rows = _rows(engine, query.where(table.at > since, table.sha != head).group_by(table.subject).having(passed > 0))
    return {subject: (passes, failures) for subject, passes, failures in rows}


def failing_alike(engine: sa.Engine, repo_id: int, since: float) -> dict[str, set[str]]:
    """The authors whose pull requests have shown each problem."""
    query = sa.select(*ci_failures.c["problem", "author"]).distinct().filter_by(repo_id=repo_id)
    authors = defaultdict(set)
    for problem, author in _rows(engine, query.where(ci_failures.c.at > since, ci_failures.c.problem != "")):
        authors[problem].add(author)
    return dict(authors)


def reported(engine: sa.Engine, repo_id: int, number: int, sha: str) -> Reported:
    table = ci_failures.c
    counts = sa.select(
        sa.func.count(table.at.distinct()), sa.func.count(table.series.distinct()), sa.func.max(table.at)
    )
    ((looks, series, last_at),) = _rows(engine, counts.where(of_thread(ci_failures, repo_id, number), table.sha == sha))
    return Reported(looks, series, last_at or 0)


def has_record(engine: sa.Engine, repo_id: int, number: int) -> bool:
    """Whether a pull request has ever had a failure, a start, a comment or a label of the bot's."""
    exists = (sa.exists().where(of_thread(table, repo_id, number)) for table in (findings, starts, threads))
    return bool(_rows(engine, sa.select(sa.or_(*exists)))[0][0])


def hits(engine: sa.Engine, repo_id: int, families: Collection[str]) -> Sequence[Row]:
    query = sa.select(*ci_failures.c["family", "problem", "number", "run_id", "at"]).distinct()
    return _rows(engine, query.filter_by(repo_id=repo_id).where(ci_failures.c.family.in_(families)))


def issues_like(
    engine: sa.Engine, repo_id: int, fingerprints: Collection[str], phrases: Collection[str], most: int
) -> Sequence[Row]:
    """The newest stored issues that show one of these errors or hold one of these phrases."""
    text = history.c.title + "\n" + history.c.body
    alike = sa.or_(history.c.fingerprint.in_(fingerprints), *(text.contains(one, autoescape=True) for one in phrases))
    query = sa.select(history.c.number, history.c.fingerprint).where(history.c.repo_id == repo_id, alike)
    return _rows(engine, query.order_by(history.c.number.desc()).limit(most))


def recent_runs(engine: sa.Engine, repo_id: int, series: str) -> list[str]:
    query = sa.select(branch_runs.c.run).filter_by(repo_id=repo_id, series=series)
    return [row.run for row in _rows(engine, query.order_by(branch_runs.c.run_id.desc()).limit(RECENT_RUNS))]


def watched(engine: sa.Engine, repo_id: int, over_too: bool = False) -> list[str]:
    query = sa.select(watched_failures.c.failure).filter_by(repo_id=repo_id)
    query = query if over_too else query.filter_by(over=False)
    return [row.failure for row in _rows(engine, query.order_by(*watched_failures.c["since", "key"]))]


def issues_opened(engine: sa.Engine, repo_id: int, since: float) -> int:
    query = sa.select(sa.func.count()).where(
        watched_failures.c.repo_id == repo_id, watched_failures.c.opened_at > since
    )
    return int(_rows(engine, query)[0][0])


def purge(engine: sa.Engine, now: float) -> None:
    with engine.begin() as connection:
        for table in (ci_failures, branch_runs, watched_failures):
            connection.execute(table.delete().where(table.c.at < now - KEPT))
