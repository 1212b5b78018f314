"""What every step of one task has at hand."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from bot.hosts.auth import Credentials
from bot.hosts.azure import Azure
from bot.hosts.downloads import Downloader
from bot.hosts.repository import Repository
from bot.settings import Settings
from bot.tasks.scan_time import ScanTime
from bot.tasks.task import Task

MOST_TRIES = 2

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class NotYet(Exception):
    """Something that the task needs may be there in a moment."""


@dataclass(frozen=True)
class TaskContext:
    task: Task
    repository: Repository
    credentials: Credentials
    azure: Azure
    downloader: Downloader
    engine: sa.Engine
    has_store: bool  # False in a GitHub Action, whose database lasts for one event
    settings: Settings
    own_workflow: str  # the file or name of the workflow that the bot runs in, which is no CI
    scan_time: ScanTime = field(default_factory=ScanTime)

    async def store(
        self,
        call: Callable[Concatenate[sa.Engine, Arguments], Result],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Result:
        return await asyncio.to_thread(call, self.engine, *args, **kwargs)

    @property
    def now(self) -> float:
        return time.time()

    @property
    def web_url(self) -> str:
        return self.settings.web_url

    @property
    def thread_key(self) -> tuple[int, int]:
        return self.task.repo_id, self.task.number

    def try_again_first(self) -> None:
        """Puts the task off briefly, unless that has been tried; then the caller goes on without the thing."""
        if self.task.tries < MOST_TRIES:
            raise NotYet
