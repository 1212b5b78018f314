"""One attempt at one job: run it behind the guard, and record what came of it."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from itertools import chain, repeat

import sqlalchemy as sa

from bot.errors import TryLater
from bot.service import logs, metrics, retries
from bot.service.blocking import in_thread, transact
from bot.service.inbox import job_for
from bot.settings import Settings
from bot.store import queue, queue_workers, repositories
from bot.store.queue import Job, State
from bot.tasks.task import PartlyRefused, Task, WriteGuard

Handler = Callable[[Task, WriteGuard], Awaitable[list[Task]]]

TIME_LIMIT = 900
PATIENCE = 10  # a longer wait for the pace gives up the job's slot
PATIENCE_ONCE_BEGUN = 60  # starting over repeats some writes, and at a slow pace would never get past them

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Attempts:
    """Makes attempts in the name of one lease."""

    settings: Settings
    engine: sa.Engine
    handle: Handler
    worker: str

    async def make(self, job_id: str, revision: int) -> None:
        logs.delivery.set(job_id)
        job = await transact(self.engine, queue.find, job_id)
        if job is None or job.revision != revision or job.state not in queue.PENDING:
            return  # it was dropped or gathered meanwhile, or its last worker died after recording the outcome
        try:
            async with asyncio.timeout(TIME_LIMIT):
                follow_ups = await self._work(job)
        except Exception as error:
            await self._failed(job, error)
        else:
            if await transact(self.engine, self._finish, job, follow_ups):
                seconds = time.time() - job.since
                metrics.ATTEMPTS.labels(State.DONE).inc()
                metrics.LATENCY.observe(seconds)
                log.info("done", extra={**_about(job), "seconds": round(seconds, 3)})

    async def _work(self, job: Job) -> list[Job]:
        task = Task.model_validate_json(job.task)
        if task.kind.startswith("erase_"):
            repo_ids = [task.repo_id] if task.kind == "erase_thread" else list(task.repo_ids)
            if task.event == "installation.deleted":  # GitHub may leave out its list of repositories
                known = await in_thread(repositories.known, self.engine)
                repo_ids += [repo.id for repo in known if repo.installation == task.installation]
            await transact(self.engine, queue.drop_before, job, repo_ids, task.number)
            if await transact(self.engine, queue.runs_before, job, repo_ids, task.number):
                raise TryLater("a job that is still running could store text again")
        elif not task.is_housekeeping and not self.settings.serves(task.repo):
            return []  # the operator withdrew the repository while this waited
        if task.gather:
            metrics.GATHERED.inc(await transact(self.engine, queue.gather, job, task.gather))
        return [job_for(follow_up) for follow_up in await self.handle(task, self._guard_for(task))]

    def _guard_for(self, task: Task) -> WriteGuard:
        patience = chain([PATIENCE], repeat(PATIENCE_ONCE_BEGUN))
        return lambda: self._guard(task, next(patience))

    async def _guard(self, task: Task, patience: float) -> None:
        if per_minute := self.settings.writes_per_minute:
            writer = task.installation or 0, task.repo_id
            wait = await transact(
                self.engine, queue_workers.reserve_write, *writer, per_minute, patience, task.background
            )
            if wait > patience:
                raise TryLater("waiting for the pace of writes", wait)
            await asyncio.sleep(wait)
        # Renewing last gives the write a whole lease to land in, before any successor can start.
        asked = time.monotonic()
        if not await transact(self.engine, self.renew):
            raise TryLater("this worker was presumed dead")
        if time.monotonic() - asked > self.settings.lease / 4:
            raise TryLater("this worker stalled just before a write")

    def renew(self, connection: sa.Connection) -> bool:
        return queue_workers.renew(connection, self.worker, self.settings.lease)

    def _finish(self, connection: sa.Connection, job: Job, follow_ups: list[Job]) -> bool:
        finished = self.renew(connection) and queue.finish(connection, job)
        if finished:
            queue.add(connection, follow_ups)
        return finished

    async def _failed(self, job: Job, error: Exception) -> None:
        state, failures, wait = retries.next_try(job, error, time.time())
        expected = retries.is_expected(error)
        reason = logs.redact(str(error) if expected else repr(error), self.settings.credentials)
        reason = " ".join(reason.replace("\0", " ").split())[:300]

        def record(connection: sa.Connection) -> bool:
            changes = {"failures": failures, "error": reason, "at": time.time() + wait}
            moved = self.renew(connection) and queue.move(connection, job, state, **changes)
            if moved and isinstance(error, PartlyRefused):
                queue.add(connection, [*map(job_for, error.follow_ups)])
            return moved

        if not await transact(self.engine, record):
            log.warning("left to another worker: %s", reason, extra=_about(job))
            return
        metrics.ATTEMPTS.labels(state).inc()
        level = logging.ERROR if state == State.PARKED else logging.WARNING if failures > job.failures else logging.INFO
        details = {**_about(job), "failures": failures, "seconds": round(wait, 1)}
        log.log(level, "%s: %s", state, reason, extra=details, exc_info=None if expected else error)


def _about(job: Job) -> dict[str, object]:
    return {"event": job.event, "repo": job.repo, "number": job.number}
