"""Storing tasks. Those that arrive together share one commit, and so one wait for the disk."""

import asyncio
import time
from collections.abc import Callable

import sqlalchemy as sa

from bot.service.blocking import transact
from bot.store import queue
from bot.store.queue import Job, State
from bot.tasks.task import Task


def job_for(task: Task) -> Job:
    """Raises ValueError for a task that the database would refuse, so that it cannot fail those stored with it."""
    numbers = (task.repo_id, task.number, task.installation or 0, *task.repo_ids)
    if not all(0 <= number < 2**63 for number in numbers):
        raise ValueError("a number is out of range")
    if not all(len(name) <= 500 and name.isprintable() for name in (task.id, task.event, task.repo, task.partition)):
        raise ValueError("an id or a name is too long or not printable")
    due = time.time() + task.delay
    return Job(
        id=task.id,
        task=task.model_dump_json(exclude_defaults=True),
        event=task.event,
        repo_id=task.repo_id,
        repo=task.repo,
        number=task.number,
        partition=task.partition,
        state=State.DEFERRED if task.delay else State.WAITING,
        since=due,
        at=due,
    )


class Inbox:
    def __init__(self, engine: sa.Engine, on_stored: Callable[[], None]) -> None:
        self._engine = engine.execution_options(urgent=True)
        self._on_stored = on_stored
        self._waiting: dict[asyncio.Future[None], Job] = {}
        self._writer: asyncio.Task[None] | None = None

    async def store(self, job: Job) -> None:
        """Returns only once the job is committed."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting[stored] = job
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write())
        await stored

    async def _add(self, jobs: list[Job]) -> None:
        try:
            await transact(self._engine, queue.add, jobs)
        except sa.exc.OperationalError:  # such as a deadlock with a process that stores the same repeats
            await transact(self._engine, queue.add, jobs)

    async def _write(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                await self._add(list(batch.values()))
            except Exception as error:
                for stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
            else:
                self._on_stored()
                for stored in batch:
                    if not stored.done():
                        stored.set_result(None)
