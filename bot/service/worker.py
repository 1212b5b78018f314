"""A process's worker: it keeps its lease, starts the jobs that are due, and resumes those that nobody runs."""

import asyncio
import logging
import time
import uuid
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from contextlib import suppress

import sqlalchemy as sa

from bot.service import dispatch, durable
from bot.service.attempt import Attempts, Handler
from bot.service.blocking import in_thread, transact
from bot.service.stalls import Stalls
from bot.settings import Settings
from bot.store import queue, queue_workers, workflows
from bot.store.database import AWAY

JOBS_PER_REPOSITORY = 4  # at a time, for each worker
DRAIN = 18  # seconds
_LOOK_EVERY = 0.5  # for jobs that became due, or that another process stored
_BREATHER = 0.02  # between looks
_BREATHER_PER_JOB = 0.008  # a busy process starts its jobs in batches, which is cheaper

log = logging.getLogger(__name__)


async def survive(what: str, step: Callable[[], Awaitable[object]]) -> bool:
    """Run one round of an endless loop. Returns whether it went well."""
    try:
        await step()
    except AWAY as error:
        log.warning("%s: the database is away: %s", what, str(error).partition("\n")[0])
    except Exception:
        log.exception("%s failed", what)
    else:
        return True
    return False


class Worker:
    """Use it with `async with`; leaving drains it."""

    def __init__(self, settings: Settings, engine: sa.Engine, handle: Handler) -> None:
        self._settings, self._engine, self._handle = settings, engine, handle
        self._loop = asyncio.get_running_loop()
        self._work_to_do = asyncio.Event()
        self._stopping = asyncio.Event()
        self._running: set[asyncio.Task[None]] = set()
        self._executor: durable.Executor | None = None
        self._workers = 1
        self._stalls = Stalls(settings.lease)
        self.can_write = True  # whether the database took the latest heartbeat
        self._last_beat = self._last_look = time.monotonic()

    async def __aenter__(self) -> "Worker":
        await self._join()
        self._loops = [asyncio.create_task(self._keep_beating()), asyncio.create_task(self._keep_starting())]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._stopping.set()
        self.wake()
        await asyncio.gather(*self._loops)
        # After an interrupted job a write may be on its way, so the lease is left to run out.
        if await self._stop_executor(DRAIN if self._running else 0):
            await survive("leaving", lambda: transact(self._engine, queue_workers.leave, self._attempts.worker))

    def wake(self) -> None:
        self._work_to_do.set()

    @property
    def healthy(self) -> bool:
        silence = time.monotonic() - min(self._last_beat, self._last_look)
        return self._executor is not None and silence < self._settings.lease

    @property
    def queue_moves(self) -> bool:
        return not self._stalls.stalled

    async def purge(self) -> None:
        if self._executor:
            await in_thread(self._executor.purge)

    async def _join(self) -> None:
        """A worker that was presumed dead joins under a new id, so that nothing it had begun can write again."""
        attempts = Attempts(self._settings, self._engine, self._handle, uuid.uuid4().hex)
        self._attempts = attempts
        await transact(self._engine, queue_workers.join, attempts.worker, self._settings.lease)

        def execute(job_id: str, revision: int) -> None:
            with suppress(CancelledError):
                asyncio.run_coroutine_threadsafe(self._attempt(attempts, job_id, revision), self._loop).result()

        self._executor = await in_thread(durable.Executor, self._engine, attempts.worker, execute)
        log.info("worker started", extra={"worker": attempts.worker})

    async def _stop_executor(self, patience: int = 0) -> bool:
        """Returns whether every running job came to its end."""
        executor, self._executor = self._executor, None
        if executor:
            await in_thread(executor.stop, patience)
        for attempt in self._running:
            attempt.cancel()
        return not self._running

    async def _attempt(self, attempts: Attempts, job_id: str, revision: int) -> None:
        """If this records no outcome, the job is still in the backlog, and is started again."""
        this = asyncio.current_task()
        if this is None or self._stopping.is_set():
            return
        self._running.add(this)
        try:
            await survive("recording a job", lambda: attempts.make(job_id, revision))
        finally:
            self._running.discard(this)
            self.wake()

    async def _keep_beating(self) -> None:
        while not self._stopping.is_set():
            if await survive("the heartbeat", self._beat):
                self._last_beat = time.monotonic()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), self._settings.lease / 10)

    async def _beat(self) -> None:
        try:
            renewed = await transact(self._engine, self._attempts.renew)
        except AWAY:
            self.can_write = False
            raise
        self.can_write = True
        if renewed and self._executor:
            await in_thread(self._resume_lost_jobs, self._executor)
            return
        log.warning("this worker was presumed dead, and starts afresh", extra={"worker": self._attempts.worker})
        await self._stop_executor()
        await self._join()

    def _resume_lost_jobs(self, executor: durable.Executor) -> None:
        """Those of dead workers, and those that this one has dropped."""
        with self._engine.begin() as connection:
            for worker in queue_workers.expel_silent(connection):
                log.warning("a worker fell silent; its jobs resume", extra={"worker": worker})
        with self._engine.connect() as connection:
            taken = {workflow.id: workflow.worker for workflow in workflows.unfinished(connection)}
            alive = queue_workers.members(connection)  # read after the workflows, so that a newcomer is in it
            self._workers = max(1, len(alive))
            active = queue.active(connection)
            ready = {job.workflow for job in queue.ready(connection, active, JOBS_PER_REPOSITORY * self._workers)}
            others_wait = queue.has_due(connection, besides=active)
        executing = executor.executing
        idle = {id_ for id_, worker in taken.items() if worker == self._attempts.worker} - executing
        running = {id_ for id_, worker in taken.items() if worker in alive} - idle
        unattended = (ready | taken.keys()) - running if len(executing) < durable.SLOTS else set()
        self._stalls.note(unattended, running, others_wait)
        if abandoned := self._stalls.abandoned(idle):
            log.warning("nobody ran %d jobs that were on record as running; they resume", len(abandoned))
            executor.cancel(abandoned)
        if dead := set(taken.values()) - alive - {""}:
            executor.recover(dead)

    async def _keep_starting(self) -> None:
        while not self._stopping.is_set():
            self._work_to_do.clear()
            if await survive("starting jobs", self._start_ready_jobs):
                self._last_look = time.monotonic()
            await asyncio.sleep(max(_BREATHER, _BREATHER_PER_JOB * len(self._running)))
            with suppress(TimeoutError):
                await asyncio.wait_for(self._work_to_do.wait(), _LOOK_EVERY)

    async def _start_ready_jobs(self) -> None:
        if self._executor:
            share = JOBS_PER_REPOSITORY * self._workers
            await in_thread(dispatch.start_ready_jobs, self._engine, self._executor, share)
