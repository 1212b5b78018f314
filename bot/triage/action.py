"""One event of a GitHub Actions run, with a database that lasts only as long as the run."""

import asyncio
import tempfile
from pathlib import Path

import aiohttp

from bot.errors import TryLater
from bot.settings import Settings
from bot.store import database
from bot.tasks.task import Task
from bot.triage.handler import Triage

LONGEST_WAIT = 65  # seconds; a runner is paid for while it waits, so later looks are left out
MOST_ATTEMPTS = 4


async def _unguarded() -> None:
    """One run makes a handful of writes, and the workflow's `concurrency` keeps two runs apart."""


async def _handle(triage: Triage, task: Task) -> list[Task]:
    for attempt in range(1, MOST_ATTEMPTS):
        try:
            return await triage.handle(task, _unguarded)
        except TryLater as fault:
            if (fault.wait or 0) > LONGEST_WAIT:
                raise
            await asyncio.sleep(fault.wait or attempt)
    return await triage.handle(task, _unguarded)


async def run(task: Task, settings: Settings, own_workflow: str) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        engine = database.connect(f"sqlite:///{Path(scratch, 'run.sqlite')}")
        try:
            async with aiohttp.ClientSession() as session:
                triage, waiting, seen = (
                    Triage(settings, session, engine, has_store=False, own_workflow=own_workflow),
                    [task],
                    {task.id},
                )
                while waiting:
                    task = waiting.pop(0)
                    await asyncio.sleep(task.delay)
                    follow_ups = await _handle(triage, task)
                    waiting += [one for one in follow_ups if one.id not in seen and one.delay <= LONGEST_WAIT]
                    seen.update(one.id for one in follow_ups)
        finally:
            engine.dispose()
