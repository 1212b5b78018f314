"""Pull requests' commits, pipelines seen, jobs' verdicts, what failed, and starts."""

import hashlib
import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import sqlalchemy as sa

from bot.ci.results import family
from bot.core.checks import Failed, Start
from bot.store.database import upsert
from bot.store.tables import Row, ci_failures, heads, job_verdicts, of_thread, pipelines, queue_commits, starts, threads

PIPELINE_LIFETIME = 30 * 86_400  # one that no pull request has run for this long is taken to be retired


def rows(engine: sa.Engine, query: sa.Executable) -> Sequence[Row]:
    with engine.connect() as connection:
        return connection.execute(query).all()


def save_rows(engine: sa.Engine, table: sa.Table, values: Iterable[Mapping[str, Any]], update: bool = True) -> None:
    """All or none."""
    with engine.begin() as connection:
        for row in values:
            upsert(connection, table, row, update=update)


def note_head(engine: sa.Engine, repo_id: int, number: int, sha: str, at: str, pushed: bool) -> None:
    save_rows(engine, heads, [{"repo_id": repo_id, "number": number, "sha": sha, "at": at, "pushed": pushed}])


def heads_of(engine: sa.Engine, repo_id: int, number: int) -> Sequence[Row]:
    return rows(engine, sa.select(*heads.c["sha", "at", "pushed"]).where(of_thread(heads, repo_id, number)))


def note_queued(engine: sa.Engine, repo_id: int, number: int, sha: str, at: str) -> None:
    save_rows(engine, queue_commits, [{"repo_id": repo_id, "number": number, "sha": sha, "at": at}], update=False)


def last_queued(engine: sa.Engine, repo_id: int, number: int, since: str) -> str:
    query = sa.select(queue_commits.c.sha).where(of_thread(queue_commits, repo_id, number), queue_commits.c.at >= since)
    return next((row.sha for row in rows(engine, query.order_by(queue_commits.c.at.desc()))), "")


def pulls_at(engine: sa.Engine, repo_id: int, sha: str) -> list[int]:
    noted, failed = (sa.select(one.c.number).filter_by(repo_id=repo_id, sha=sha) for one in (heads, ci_failures))
    return sorted({row.number for row in rows(engine, sa.union(noted, failed))} - {0})


def learn_pipelines(engine: sa.Engine, repo_id: int, seen: Iterable[str]) -> list[str]:
    """Notes those seen now, and returns all that are current."""
    now = time.time()
    with engine.begin() as connection:
        stored = connection.execute(sa.select(pipelines.c.name, pipelines.c.at).filter_by(repo_id=repo_id))
        known = {row.name: row.at for row in stored}
        for name in sorted(seen):
            if known.get(name, 0) < now - 3600:
                upsert(connection, pipelines, {"repo_id": repo_id, "name": name, "at": now})
                known[name] = now
    return sorted(name for name, at in known.items() if at > now - PIPELINE_LIFETIME)


def verdicts_of(engine: sa.Engine, repo_id: int, number: int, jobs: Sequence[str]) -> dict[str, Row]:
    query = sa.select(job_verdicts).where(of_thread(job_verdicts, repo_id, number), job_verdicts.c.job.in_(jobs))
    return {row.job: row for row in rows(engine, query)}


def starts_of(engine: sa.Engine, repo_id: int, numbers: Collection[int]) -> tuple[Start, ...]:
    query = sa.select(starts.c.start).filter_by(repo_id=repo_id).where(starts.c.number.in_(numbers))
    return tuple(Start.model_validate_json(row.start) for row in rows(engine, query.order_by(*starts.c["at", "key"])))


def save_failures(engine: sa.Engine, repo_id: int, failures: Iterable[Failed]) -> None:
    def row(one: Failed) -> dict[str, Any]:
        key = hashlib.sha256(repr([*one.identity]).encode()).hexdigest()[:32]  # names can be too long for an index
        return {"repo_id": repo_id, "key": key, "family": family(one.subject), **one._asdict()}

    save_rows(engine, ci_failures, map(row, failures))


def failures_on(engine: sa.Engine, repo_id: int, shas: Collection[str], number: int, tree: str) -> tuple[Failed, ...]:
    """With that pull request's on the same tree, if one is given."""
    query = sa.select(*ci_failures.c[Failed._fields]).filter_by(repo_id=repo_id)
    same_tree = rows(engine, query.filter_by(number=number, tree=tree)) if tree else ()
    return tuple({Failed(*row) for row in (*rows(engine, query.where(ci_failures.c.sha.in_(shas))), *same_tree)})


def failing_alike(engine: sa.Engine, repo_id: int, since: float) -> dict[str, set[str]]:
    """The authors whose pull requests have shown each problem."""
    query = sa.select(*ci_failures.c["problem", "author"]).distinct().filter_by(repo_id=repo_id)
    authors = defaultdict(set)
    for problem, author in rows(engine, query.where(ci_failures.c.at > since, ci_failures.c.problem != "")):
        authors[problem].add(author)
    return dict(authors)


def reported(engine: sa.Engine, repo_id: int, number: int, sha: str) -> Row:
    """Of the failures already seen on one commit of a pull request: in how many looks and series, and when last."""
    table = ci_failures.c
    counts = sa.func.count(table.at.distinct()), sa.func.count(table.series.distinct()), sa.func.max(table.at)
    return rows(engine, sa.select(*counts).where(of_thread(ci_failures, repo_id, number), table.sha == sha))[0]


def has_record(engine: sa.Engine, repo_id: int, number: int) -> bool:
    """Whether a pull request has ever had a failure, a start, a comment or a label of the bot's."""
    exists = (sa.exists().where(of_thread(table, repo_id, number)) for table in (job_verdicts, starts, threads))
    return bool(rows(engine, sa.select(sa.or_(*exists)))[0][0])
