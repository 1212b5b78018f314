"""The ledger of jobs: every delivery that was acknowledged, and how far it got."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from bot.store.database import insert
from bot.store.queue_tables import jobs


class State(StrEnum):
    WAITING = "waiting"  # later jobs of its thread wait behind it
    LIMITED = "limited"  # waits for a rate limit or the pace, and its repository with it
    DEFERRED = "deferred"  # waits, and lets later jobs of its thread pass
    ACTIVE = "active"  # handed to the workers
    PARKED = "parked"
    DONE = "done"


PENDING = (State.WAITING, State.LIMITED, State.DEFERRED)
UNFINISHED = (*PENDING, State.ACTIVE, State.PARKED)
_IN_LINE = (State.WAITING, State.LIMITED, State.ACTIVE)


@dataclass(frozen=True)
class Job:
    """A row of the table `jobs`."""

    id: str
    task: str
    event: str
    repo_id: int
    repo: str
    number: int
    thread: str
    state: str
    since: float
    at: float
    run: int = 0
    failures: int = 0
    error: str = ""


_COLUMNS = [jobs.c[field.name] for field in fields(Job)]


def _select(connection: sa.Connection, *conditions: sa.ColumnElement[bool], limit: int | None = None) -> list[Job]:
    query = sa.select(*_COLUMNS).where(*conditions).order_by(jobs.c.arrival).limit(limit)
    return [Job(*row) for row in connection.execute(query)]


def add(connection: sa.Connection, new: Sequence[Job]) -> None:
    """A job whose id is already known is dropped."""
    if new:
        connection.execute(insert(connection, jobs).on_conflict_do_nothing(), [vars(job) for job in new])


def find(connection: sa.Connection, job_id: str) -> Job | None:
    return next(iter(_select(connection, jobs.c.id == job_id)), None)


def in_state(connection: sa.Connection, *states: State) -> list[Job]:
    return _select(connection, jobs.c.state.in_(states))


def parked(engine: sa.Engine) -> list[Job]:
    with engine.connect() as connection:
        return in_state(connection, State.PARKED)


def move(connection: sa.Connection, job: Job, state: State, **changes: Any) -> bool:
    """Change a job, unless somebody else has since it was read."""
    unchanged = (jobs.c.id == job.id, jobs.c.state == job.state, jobs.c.run == job.run)
    return connection.execute(jobs.update().where(*unchanged).values(state=state, **changes)).rowcount > 0


def _finished() -> dict[str, Any]:
    """Only the id needs to outlast the work, to recognise a repeat."""
    return {"task": "", "repo": "", "error": "", "at": time.time()}


def finish(connection: sa.Connection, job: Job) -> bool:
    return move(connection, job, State.DONE, **_finished())


def retry(connection: sa.Connection, job: Job) -> bool:
    now = time.time()
    return move(connection, job, State.WAITING, failures=0, error="", since=now, at=now)


def ready(connection: sa.Connection, per_repository: int) -> list[Job]:
    """The jobs to start now: due, first in their thread, and so few for each repository that none crowds others out."""
    now = time.time()
    earlier = jobs.alias("earlier")
    behind_another = sa.exists().where(
        earlier.c.thread == jobs.c.thread, earlier.c.state.in_(_IN_LINE), earlier.c.arrival < jobs.c.arrival
    )
    found = []
    for repo_id, room, states in _repositories_with_room(connection, per_repository, now):
        startable = (jobs.c.repo_id == repo_id, jobs.c.at <= now, ~behind_another)
        # One query a state reads the index in order and stops early, however long the backlog is.
        heads = [job for state in states for job in _select(connection, jobs.c.state == state, *startable, limit=room)]
        found += sorted(heads, key=lambda job: job.since)[:room]
    return found


def _repositories_with_room(connection: sa.Connection, most: int, now: float) -> list[tuple[int, int, list[State]]]:
    busy = sa.select(jobs.c.repo_id, sa.func.count()).where(jobs.c.state == State.ACTIVE).group_by(jobs.c.repo_id)
    active = dict(connection.execute(busy).all())
    paused = set(connection.scalars(sa.select(jobs.c.repo_id).where(jobs.c.state == State.LIMITED, jobs.c.at > now)))
    states: dict[int, list[State]] = {}
    pending = sa.select(jobs.c.state, jobs.c.repo_id).where(jobs.c.state.in_(PENDING)).distinct()
    for state, repo_id in connection.execute(pending):
        if repo_id not in paused and active.get(repo_id, 0) < most:
            states.setdefault(repo_id, []).append(state)
    return [(repo_id, most - active.get(repo_id, 0), states[repo_id]) for repo_id in sorted(states)]


def drop_before(connection: sa.Connection, job: Job, repo_ids: Sequence[int], number: int = 0) -> bool:
    """Drop what arrived before `job` for these repositories, or for one thread. False while some of it still runs."""
    arrival = connection.scalar(sa.select(jobs.c.arrival).where(jobs.c.id == job.id))
    scope = [jobs.c.repo_id.in_(repo_ids), jobs.c.arrival < arrival, *([jobs.c.number == number] if number else [])]
    idle = jobs.c.state.in_((*PENDING, State.PARKED))
    connection.execute(jobs.update().where(*scope, idle).values(state=State.DONE, **_finished()))
    return not _select(connection, *scope, jobs.c.state == State.ACTIVE, limit=1)


def depth(connection: sa.Connection) -> dict[State, int]:
    counts = sa.select(jobs.c.state, sa.func.count()).where(jobs.c.state.in_(UNFINISHED)).group_by(jobs.c.state)
    return dict.fromkeys(UNFINISHED, 0) | dict(connection.execute(counts).all())


def oldest_age(connection: sa.Connection) -> float:
    """Seconds since the oldest job that is neither done nor parked could first have run."""
    since = connection.scalar(sa.select(sa.func.min(jobs.c.since)).where(jobs.c.state.in_((*PENDING, State.ACTIVE))))
    return max(0.0, time.time() - since) if since else 0.0


def purge(connection: sa.Connection, before: float) -> None:
    connection.execute(jobs.delete().where(jobs.c.state.in_((State.DONE, State.PARKED)), jobs.c.at < before))
