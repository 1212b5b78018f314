"""The watched runs and failures of the default branch, and the pull requests that its failures have hit."""

import time
from collections.abc import Collection, Iterable

import sqlalchemy as sa

from bot.ci.flaky.store import MOST_LOOKED_UP
from bot.ci.results.store import rows, save_rows
from bot.ci.watch.watched import BranchRun, Hit, WatchedFailure
from bot.store.tables import branch_runs, ci_failures, history, watched_failures

KEPT = 90 * 86_400
RECENT_RUNS = 50  # of one series


def recent_runs(engine: sa.Engine, repo_id: int, series: str) -> list[BranchRun]:
    query = sa.select(branch_runs.c.run).filter_by(repo_id=repo_id, series=series)
    recent = rows(engine, query.order_by(branch_runs.c.run_id.desc()).limit(RECENT_RUNS))
    return [BranchRun.model_validate_json(row.run) for row in recent]


def save_runs(engine: sa.Engine, repo_id: int, runs: Iterable[BranchRun]) -> None:
    keyed = ({"series": run.series, "run_id": run.id, "at": run.at, "run": run.model_dump_json()} for run in runs)
    save_rows(engine, branch_runs, (row | {"repo_id": repo_id} for row in keyed))


def watched(engine: sa.Engine, repo_id: int, over_too: bool = False) -> list[WatchedFailure]:
    query = sa.select(watched_failures.c.failure).filter_by(repo_id=repo_id)
    query = (query if over_too else query.filter_by(over=False)).order_by(*watched_failures.c["since", "key"])
    return [WatchedFailure.model_validate_json(row.failure) for row in rows(engine, query)]


def save_watched(engine: sa.Engine, repo_id: int, *failures: WatchedFailure) -> None:
    values = [
        {"repo_id": repo_id, "over": one.is_over, "at": time.time(), "failure": one.model_dump_json()}
        | one.model_dump(include={"key", "since", "opened_at"})
        for one in failures
    ]
    save_rows(engine, watched_failures, values)


def issues_opened(engine: sa.Engine, repo_id: int, since: float) -> int:
    recent = watched_failures.c.repo_id == repo_id, watched_failures.c.opened_at > since
    return int(rows(engine, sa.select(sa.func.count()).where(*recent))[0][0])


def issues_like(
    engine: sa.Engine, repo_id: int, fingerprints: Collection[str], phrases: Collection[str], most: int
) -> dict[int, str]:
    """The newest stored issues that show one of these errors or hold one of these phrases, with their fingerprints."""
    text = history.c.title + "\n" + history.c.body
    alike = sa.or_(history.c.fingerprint.in_(fingerprints), *(text.contains(one, autoescape=True) for one in phrases))
    query = sa.select(history.c.number, history.c.fingerprint).where(history.c.repo_id == repo_id, alike)
    return {row.number: row.fingerprint for row in rows(engine, query.order_by(history.c.number.desc()).limit(most))}


def hits(engine: sa.Engine, repo_id: int, families: Collection[str]) -> tuple[Hit, ...]:
    table = ci_failures.c
    keys, wanted = table["family", "problem", "number"], table.family.in_(sorted(families)[:MOST_LOOKED_UP])
    query = sa.select(*keys, sa.func.max(table.at)).where(table.repo_id == repo_id, table.number != 0, wanted)
    return tuple(Hit(*row) for row in rows(engine, query.group_by(*keys)))


def blocked(engine: sa.Engine, repo_id: int, since: float, sha: str) -> tuple[tuple[int, str], ...]:
    """Each pull request that no other commit has mended, with the job that blocks it; the most recent first."""
    table = ci_failures.c
    waiting = table.repo_id == repo_id, table.at > since, table.blocked_by != "", table.mended_by.in_(("", sha))
    query = sa.select(*table["number", "blocked_by"]).where(*waiting).group_by(*table["number", "blocked_by"])
    return tuple((number, job) for number, job in rows(engine, query.order_by(sa.func.max(table.at).desc())))


def note_mended(engine: sa.Engine, repo_id: int, numbers: Collection[int], jobs: Collection[str], sha: str) -> None:
    table = ci_failures.c
    mended = table.repo_id == repo_id, table.number.in_(numbers), table.blocked_by.in_(jobs), table.mended_by == ""
    with engine.begin() as connection:
        connection.execute(ci_failures.update().where(*mended).values(mended_by=sha))


def purge_ci(engine: sa.Engine, now: float) -> None:
    """A failure stays for as long as its issue may be open."""
    table = watched_failures.c
    with engine.begin() as connection:
        for old in (ci_failures, branch_runs):
            connection.execute(old.delete().where(old.c.at < now - KEPT))
        connection.execute(watched_failures.delete().where(table.at < now - KEPT, table.over | (table.opened_at == 0)))
