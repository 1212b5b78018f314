"""The bot in this process, on SQLite, against the stand-in over HTTP: `await bot.run()` handles what has happened."""

import time
from types import SimpleNamespace

import aiohttp
import pytest

from bot.errors import TryLater
from bot.settings import from_environment
from bot.tasks import context
from bot.triage.events import task_for
from bot.triage.handler import Triage
from tests.support.databases import quick_sqlite

LINKER_LOG = (
    "ld.lld: error: big.o: relocation R_X86_64_PC32 out of range: 2247663974 is not in [-2147483648, 2147483647]"
)
OVERFLOW = f"Linking fails on ROCm 6.2.0 with an MI250X on Ubuntu 22.04, built by `make -j`:\n\n```\n{LINKER_LOG}\n```"
OVERFLOW_LABELS = {"problem:link-relocation-overflow", "build"}
CONFIG = ".github/triagebot.yml"
POST_ALL = 'issues: {auto_reply: ["*"]}'
VAGUE = ("PyTorch crashes on ROCm", "It just dies when I start training.")
SOON = 10  # seconds: a follow-up due by then is run at once


class Bot:
    def __init__(self, box, session, engine, monkeypatch):
        self.box, self.engine, self._session, self._monkeypatch = box, engine, session, monkeypatch
        self.later, self.handled, self._seen = [], [], set()
        self.restart()

    def restart(self, variables=(), **identity):
        """A new process on the same database. `identity` goes to `box.environment()`."""
        environment = self.box.environment(**identity) | {"TRIAGEBOT_MODE": "live"} | dict(variables)
        self.triage = Triage(from_environment(environment), self._session, self.engine)

    async def handle(self, task):
        async def unguarded():
            pass

        for _ in range(5):
            try:
                return await self.triage.handle(task, unguarded)
            except TryLater:
                continue
        raise AssertionError(f"{task.event} never succeeded")

    async def run(self, events=None, tasks=()):
        waiting = list(tasks)
        events = self.box.hooks.take() if events is None else events
        while events or waiting:
            waiting += filter(None, (task_for(event.guid, event.name, event.payload) for event in events))
            waiting.sort(key=lambda task: task.delay)
            if waiting and (task := waiting.pop(0)).id not in self._seen:
                alike = (
                    one
                    for one in (*waiting, *self.later)
                    if (one.partition, one.gather) == (task.partition, task.gather)
                )
                self._seen.update([task.id, *(one.id for one in alike if one.gather)])  # as the queue gathers them
                self.handled.append(task)
                for follow_up in await self.handle(task):
                    (waiting if follow_up.delay <= SOON else self.later).append(follow_up)
            events = self.box.hooks.take()

    async def run_everything_again(self):
        """As after a crash: every task so far runs a second time."""
        for task in list(self.handled):
            await self.handle(task)
        await self.run()

    async def wait(self, seconds):
        self._monkeypatch.setattr(context, "time", SimpleNamespace(time=lambda: time.time() + seconds))
        due = [task for task in self.later if task.delay <= seconds]
        self.later = [task for task in self.later if task.delay > seconds]
        await self.run(tasks=due)

    async def say(self, thread, text, by="maintainer"):
        """Comments, and returns the bot's new comments as one text."""
        before = len(thread.bot_comments)
        thread.comment(text, by=by)
        await self.run()
        return "\n".join(comment.body for comment in thread.bot_comments[before:])


@pytest.fixture
async def bot(box, tmp_path, monkeypatch):
    engine = quick_sqlite(tmp_path / "bot.sqlite")
    async with aiohttp.ClientSession() as session:
        yield Bot(box, session, engine, monkeypatch)
    engine.dispose()


@pytest.fixture(params=["actions", "azure"])
def ci(request, bot):
    """Each CI system in turn: `ci(pull_or_repo, name, *jobs)`."""
    if request.param == "azure":
        bot.restart(azure=True)
    return lambda where, *given: (where.build if request.param == "azure" else where.run)(*given)


def only_comment(thread):
    (comment,) = thread.bot_comments
    return comment.body
