"""The backlog: every delivery that was acknowledged, and when it may run. Whether it is running, only DBOS knows."""

import json
import time
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from bot.store import workflows
from bot.store.database import insert_new
from bot.store.queue_tables import jobs
from bot.store.tables import repositories


class State(StrEnum):
    WAITING = "waiting"  # later jobs of its thread wait behind it
    LIMITED = "limited"  # waits for a rate limit or the pace, and its repository with it
    DEFERRED = "deferred"  # waits, and lets later jobs of its thread pass
    ACTIVE = "active"  # only shown, never stored: DBOS has a workflow for it
    PARKED = "parked"
    DONE = "done"


PENDING = (State.WAITING, State.LIMITED, State.DEFERRED)
UNFINISHED = (*PENDING, State.ACTIVE, State.PARKED)
_IN_LINE = (State.WAITING, State.LIMITED)
UNTIL_MENDED = ":mended:"  # in the id of a job that waits for a broken configuration


@dataclass(frozen=True)
class Job:
    """A task in the queue: a row of the table `jobs`."""

    id: str
    task: str
    event: str
    repo_id: int
    repo: str
    number: int
    partition: str
    state: str
    since: float
    at: float
    revision: int = 0
    failures: int = 0
    error: str = ""

    @property
    def workflow(self) -> str:
        return workflows.id_for(self.id, self.revision)


# The statements of every job are built once: building one costs more than running it.
_JOBS = sa.select(*(jobs.c[field.name] for field in fields(Job))).order_by(jobs.c.arrival)
_BY_ID = _JOBS.where(jobs.c.id.in_(sa.bindparam("ids", expanding=True)))
_MOVE = jobs.update().where(jobs.c.id == sa.bindparam("job"), jobs.c.revision == sa.bindparam("read"))
_EARLIER = jobs.alias("earlier")
_STARTABLE = _JOBS.where(
    jobs.c.state == sa.bindparam("state"),
    jobs.c.repo_id == sa.bindparam("repo_id"),
    jobs.c.at <= sa.bindparam("now"),
    jobs.c.partition.not_in(sa.bindparam("busy", expanding=True)),
    ~sa.exists().where(
        _EARLIER.c.partition == jobs.c.partition, _EARLIER.c.state.in_(_IN_LINE), _EARLIER.c.arrival < jobs.c.arrival
    ),
).limit(sa.bindparam("room"))
_WITH_WORK = sa.select(jobs.c.state, jobs.c.repo_id).where(jobs.c.state.in_(PENDING)).distinct()
_PAUSED = sa.select(jobs.c.repo_id).where(jobs.c.state == State.LIMITED, jobs.c.at > sa.bindparam("now"))


def _select(connection: sa.Connection, query: sa.Executable, **parameters: object) -> list[Job]:
    return [Job(*row) for row in connection.execute(query, parameters)]


def add(connection: sa.Connection, new: Sequence[Job]) -> None:
    """A job whose id is already known is dropped."""
    if new:
        connection.execute(insert_new(connection, jobs), [vars(job) for job in new])


def find(connection: sa.Connection, job_id: str) -> Job | None:
    return next(iter(_select(connection, _BY_ID, ids=[job_id])), None)


def active(connection: sa.Connection) -> list[Job]:
    """The jobs that DBOS runs, or is about to."""
    running = {workflow.id: workflow.job_id for workflow in workflows.unfinished(connection)}
    found = _select(connection, _BY_ID, ids=list(running.values())) if running else []
    return [job for job in found if job.workflow in running]


def in_state(connection: sa.Connection, *states: State) -> list[Job]:
    """Jobs as people are shown them: `active` where DBOS says so, and under their repository's present name."""
    running = {job.id for job in active(connection)} if workflows.exist(connection) else set()
    names = dict(connection.execute(sa.select(repositories.c.id, repositories.c.name)).all())

    def shown(job: Job) -> Job:
        repo = job.repo and names.get(job.repo_id, job.repo)
        return replace(job, state=State.ACTIVE if job.id in running else job.state, repo=repo)

    stored = {*states, *PENDING} if State.ACTIVE in states else set(states)
    return [
        job for job in map(shown, _select(connection, _JOBS.where(jobs.c.state.in_(stored)))) if job.state in states
    ]


def parked(engine: sa.Engine, repo_id: int | None = None) -> list[Job]:
    with engine.connect() as connection:
        return [job for job in in_state(connection, State.PARKED) if repo_id in (None, job.repo_id)]


def move(connection: sa.Connection, job: Job, state: State, **changes: Any) -> bool:
    """Change a job, unless somebody else has since it was read."""
    values = {"job": job.id, "read": job.revision, "revision": job.revision + 1, "state": state, **changes}
    return connection.execute(_MOVE, values).rowcount > 0


def _finished() -> dict[str, Any]:
    """Only the id needs to outlast the work, to recognise a repeat."""
    return {"task": "", "repo": "", "error": "", "at": time.time()}


def finish(connection: sa.Connection, job: Job) -> bool:
    return move(connection, job, State.DONE, **_finished())


def dismiss(connection: sa.Connection, job: Job) -> bool:
    """Give a parked job up for good. A repeat of its delivery is still recognised."""
    return job.state == State.PARKED and finish(connection, job)


def retry(connection: sa.Connection, job: Job) -> bool:
    now = time.time()
    return job.state != State.DONE and move(connection, job, State.WAITING, failures=0, error="", since=now, at=now)


def end_waits_for_mending(connection: sa.Connection, repo_id: int) -> None:
    waiting = jobs.c.repo_id == repo_id, jobs.c.state == State.DEFERRED, jobs.c.id.contains(UNTIL_MENDED)
    now = time.time()
    connection.execute(jobs.update().where(*waiting, jobs.c.at > now).values(since=now, at=now))


def gather(connection: sa.Connection, job: Job, key: str) -> int:
    """Finish the jobs that `job`, which is about to read their thread, stands in for. Returns how many."""
    others = _JOBS.where(jobs.c.partition == job.partition, jobs.c.state.in_(PENDING), jobs.c.id != job.id)
    alike = [other for other in _select(connection, others) if json.loads(other.task).get("gather") == key]
    return sum(finish(connection, other) for other in alike)


def ready(connection: sa.Connection, running: Collection[Job], per_repository: int) -> list[Job]:
    """The jobs to start now: due, first in their thread, and so few for each repository that none crowds others out."""
    now, taken = time.time(), Counter(job.repo_id for job in running)
    paused = set(connection.scalars(_PAUSED, {"now": now}))
    busy = {job.partition for job in running}
    heads = []
    # One query a state reads the index in order and stops early, however long the backlog is.
    for state, repo_id in connection.execute(_WITH_WORK).all():
        if repo_id not in paused and (room := per_repository - taken[repo_id]) > 0:
            heads += _select(connection, _STARTABLE, state=state, repo_id=repo_id, now=now, busy=list(busy), room=room)
    found = []
    for job in sorted(heads, key=lambda job: job.since):
        if job.partition not in busy and taken[job.repo_id] < per_repository:
            busy.add(job.partition)
            taken[job.repo_id] += 1
            found.append(job)
    return found


def _before(job: Job, repo_ids: Sequence[int], number: int) -> sa.ColumnElement[bool]:
    arrival = sa.select(_EARLIER.c.arrival).where(_EARLIER.c.id == job.id).scalar_subquery()
    thread = jobs.c.number == number if number else sa.true()
    return jobs.c.repo_id.in_(repo_ids) & thread & (jobs.c.arrival < arrival)


def drop_before(connection: sa.Connection, job: Job, repo_ids: Sequence[int], number: int = 0) -> None:
    """Drop what arrived before `job` for these repositories, or for one thread."""
    dropped = jobs.update().where(_before(job, repo_ids, number), jobs.c.state.in_(UNFINISHED))
    connection.execute(dropped.values(state=State.DONE, revision=jobs.c.revision + 1, **_finished()))


def runs_before(connection: sa.Connection, job: Job, repo_ids: Sequence[int], number: int = 0) -> bool:
    """Whether a job that `drop_before` dropped had begun, and has not ended yet."""
    begun = [workflow.job_id for workflow in workflows.unfinished(connection) if workflow.worker]
    return bool(_select(connection, _BY_ID.where(_before(job, repo_ids, number)), ids=begun))


def depth(connection: sa.Connection) -> dict[State, int]:
    query = sa.select(jobs.c.state, sa.func.count()).where(jobs.c.state.in_(UNFINISHED)).group_by(jobs.c.state)
    running = active(connection) if workflows.exist(connection) else []
    counts = Counter[str](dict(connection.execute(query).all())) - Counter(job.state for job in running)
    return {state: counts[state] for state in UNFINISHED} | {State.ACTIVE: len(running)}


def has_due(connection: sa.Connection, besides: Collection[Job]) -> bool:
    due = jobs.c.state.in_(PENDING), jobs.c.at <= time.time(), jobs.c.id.not_in([job.id for job in besides])
    return bool(connection.scalar(sa.select(sa.exists().where(*due))))


def oldest_age(connection: sa.Connection) -> float:
    """Seconds since the oldest job that is neither done nor parked could first have run."""
    since = connection.scalar(sa.select(sa.func.min(jobs.c.since)).where(jobs.c.state.in_(PENDING)))
    return max(0.0, time.time() - since) if since else 0.0


def purge(connection: sa.Connection, before: float) -> None:
    connection.execute(jobs.delete().where(jobs.c.state.in_((State.DONE, State.PARKED)), jobs.c.at < before))
