"""Pull requests' heads, pipelines seen, logs already read, and starts."""

import time
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from bot.store.database import upsert
from bot.store.tables import Row, ci_failures, findings, heads, of_thread, pipelines, starts

PIPELINE_LIFETIME = 30 * 86_400  # one that no pull request has run for this long is taken to be retired


def note_head(engine: sa.Engine, repo_id: int, number: int, sha: str, at: str, pushed: bool) -> None:
    with engine.begin() as connection:
        upsert(connection, heads, {"repo_id": repo_id, "number": number, "sha": sha, "at": at, "pushed": pushed})


def heads_of(engine: sa.Engine, repo_id: int, number: int) -> Sequence[Row]:
    with engine.connect() as connection:
        return connection.execute(
            sa.select(*heads.c["sha", "at", "pushed"]).where(of_thread(heads, repo_id, number))
        ).all()


def pulls_at(engine: sa.Engine, repo_id: int, sha: str) -> list[int]:
    noted, failed = (sa.select(one.c.number).filter_by(repo_id=repo_id, sha=sha) for one in (heads, ci_failures))
    with engine.connect() as connection:
        return sorted(set(connection.scalars(sa.union(noted, failed))) - {0})


def learn_pipelines(engine: sa.Engine, repo_id: int, seen: Iterable[str]) -> list[str]:
    """Notes those seen now, and returns all that are current."""
    now = time.time()
    with engine.begin() as connection:
        rows = connection.execute(sa.select(pipelines.c.name, pipelines.c.at).filter_by(repo_id=repo_id))
        known = {row.name: row.at for row in rows}
        for name in sorted(seen):
            if known.get(name, 0) < now - 3600:
                upsert(connection, pipelines, {"repo_id": repo_id, "name": name, "at": now})
                known[name] = now
    return sorted(name for name, at in known.items() if at > now - PIPELINE_LIFETIME)


def findings_of(engine: sa.Engine, repo_id: int, number: int, jobs: Sequence[str]) -> dict[str, Row]:
    query = sa.select(findings).where(of_thread(findings, repo_id, number), findings.c.job.in_(jobs))
    with engine.connect() as connection:
        return {row.job: row for row in connection.execute(query)}


def save_rows(engine: sa.Engine, table: sa.Table, rows: Iterable[Mapping[str, Any]]) -> None:
    """All or none."""
    with engine.begin() as connection:
        for row in rows:
            upsert(connection, table, row)


def starts_of(engine: sa.Engine, repo_id: int, number: int) -> list[str]:
    query = sa.select(starts.c.start).where(of_thread(starts, repo_id, number)).order_by(starts.c.at, starts.c.key)
    with engine.connect() as connection:
        return list(connection.scalars(query))
