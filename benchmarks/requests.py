"""Requests that CI and a new issue cost, counted at the stand-in: to GitHub, Azure and log storage, 304s included.

The bot's own handler does the work over HTTP. Its queue is simulated on a clock that skips the waits, so that twenty
minutes take seconds. `python -m benchmarks.requests --real-time` plays the same through `triagebot serve`.
"""

import asyncio
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple
from unittest import mock

import aiohttp

from benchmarks.table import row
from bot.demo.process import running_service
from bot.sandbox import Repository, Sandbox, WorkflowJob
from bot.settings import from_environment
from bot.store import database
from bot.tasks import context
from bot.tasks.task import Task
from bot.triage.events import task_for
from bot.triage.handler import Triage

EXIT = "##[error]Process completed with exit code 1."
FIRST_COMMENT = 15  # seconds
Wait = Callable[[float], Awaitable[None]]


class SimulatedQueue:
    def __init__(self, box: Sandbox, triage: Triage) -> None:
        self.now, self._box, self._triage = time.time(), box, triage
        self._due: list[tuple[float, Task]] = []
        self._seen: set[str] = set()

    def _add(self, task: Task | None) -> None:
        if task and task.id not in self._seen:
            self._seen.add(task.id)
            self._due.append((self.now + task.delay, task))

    async def wait(self, seconds: float) -> None:
        end = self.now + seconds
        while True:
            for event in self._box.hooks.take():
                self._add(task_for(event.guid, event.name, event.payload))
            self._due.sort(key=lambda pair: pair[0])
            if not self._due or self._due[0][0] > end:
                self.now = end
                return
            self.now, task = self._due.pop(0)
            gathered = task.partition, task.gather or None
            self._due = [(at, one) for at, one in self._due if (one.partition, one.gather) != gathered]
            for follow_up in await self._triage.handle(task, partial(asyncio.sleep, 0)):
                self._add(follow_up)


@asynccontextmanager
async def _bot(box: Sandbox, real_time: bool) -> AsyncIterator[Wait]:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        if real_time:
            stack.enter_context(running_service(box, Path(folder)))
            yield asyncio.sleep
            return
        engine = database.connect(f"sqlite:///{folder}/bot.sqlite")
        stack.callback(engine.dispose)
        async with aiohttp.ClientSession() as session:
            queue = SimulatedQueue(box, Triage(from_environment(box.environment(azure=True)), session, engine))
            stack.enter_context(mock.patch.object(context, "time", SimpleNamespace(time=lambda: queue.now)))
            yield queue.wait


async def passing_build(repo: Repository, wait: Wait) -> float:
    build = repo.pulls[0].build("Linux CI", *(WorkflowJob(f"job {number}", None) for number in range(100)))
    for number in range(100):
        build.finish_job(WorkflowJob(f"job {number}"))
        await wait(0.2)
    await wait(FIRST_COMMENT)
    return 0


async def _failing_matrix(repo: Repository, wait: Wait, azure: bool) -> float:
    pull, first = repo.pulls[0], float("inf")
    started = (pull.build if azure else pull.run)("CI", *(WorkflowJob(f"job {number}", None) for number in range(200)))
    for number in range(200):
        name = "".join(chr(ord("g") + int(digit)) for digit in f"{number:03}")  # no two errors are alike
        log = f"knob.cpp:1:1: error: no member named 'knob_{name}' in 'Knob'\n{EXIT}"
        started.finish_job(WorkflowJob(f"job {number}", "failure", log=log))
        for second in range(1, 7):
            await wait(1)
            first = min(first, 6 * number + second) if pull.bot_comments else first
    await wait(200)
    if "200 jobs failed" not in pull.bot_comments[0].body:
        raise AssertionError("the comment has not caught up")
    return first


async def failing_run(repo: Repository, wait: Wait) -> float:
    return await _failing_matrix(repo, wait, azure=False)


async def failing_build(repo: Repository, wait: Wait) -> float:
    return await _failing_matrix(repo, wait, azure=True)


async def new_issue(repo: Repository, wait: Wait) -> float:
    repo.open_issue("Feature request: export plans as JSON", "It would help our tools.")
    await wait(FIRST_COMMENT)
    return 0


class Work(NamedTuple):
    title: str
    play: Callable[[Repository, Wait], Awaitable[float]]  # gives the seconds until the first comment
    requests: int
    writes: int


WORKS = (
    Work("100 Azure jobs pass, 0.2 s apart", passing_build, 40, 0),
    Work("200 Actions jobs fail, one by one over 20 minutes", failing_run, 500, 15),
    Work("200 Azure jobs fail, one by one over 20 minutes", failing_build, 500, 15),
    Work("A new issue, repository already seen", new_issue, 3, 0),
)


class Spent(NamedTuple):
    requests: int
    writes: int
    first_comment: float


async def measure(work: Work, real_time: bool = False) -> Spent:
    with Sandbox() as box:
        repo = box.repository(files={".github/triagebot.yml": "mode: live"})
        async with _bot(box, real_time) as wait:
            repo.open_pull(fork=True)
            await wait(FIRST_COMMENT)
            requests, writes = len(box.requests), len(box.writes)
            first_comment = await work.play(repo, wait)
            return Spent(len(box.requests) - requests, len(box.writes) - writes, first_comment)


def main() -> int:
    verdicts = []
    for work in WORKS:
        spent = asyncio.run(measure(work, "--real-time" in sys.argv))
        holds = spent.requests <= work.requests and spent.writes <= work.writes and spent.first_comment <= FIRST_COMMENT
        shown, target = f"{spent.requests} requests", f"{work.requests} requests"
        if work.writes:
            shown += f", {spent.writes} writes, first comment within {spent.first_comment:g} s"
            target += f", {work.writes} writes, {FIRST_COMMENT} s"
        print(row(work.title, shown, "", target, holds=holds), flush=True)
        verdicts.append(holds)
    return int(not all(verdicts))


if __name__ == "__main__":
    sys.exit(main())
