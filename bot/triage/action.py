"""One event of a GitHub Actions run, with a database that lasts only as long as the run."""

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path

import aiohttp

from bot import yamlfile
from bot.core.config import PATH, Config
from bot.core.wording import render
from bot.errors import InputError, Refused, TryLater
from bot.hosts.auth import Credentials
from bot.hosts.repository import Repository, content_of
from bot.issues.drafts.store import drafts_of
from bot.settings import Settings
from bot.store import database
from bot.tasks.task import PartlyRefused, Task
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


def _beyond_an_action(config: Config, mentions_teams: bool) -> Iterator[str]:
    asked_for = {
        "ci.watch": config.ci.watch,
        "ci.retry_flaky": config.ci.retry_flaky,
        "issues.mention_related": config.issues.mention_related,
    }
    yield from (f"{key} has no effect here: it needs the service's database" for key, on in asked_for.items() if on)
    if config.issues.remind_after:
        yield "issues.remind_after needs the service: an Action reminds only if a later event finds that due"
    if config.teams and not mentions_teams:
        yield f"this token cannot mention {', '.join(config.teams)}: pass a user's token, with the scope read:org"


async def shortcomings(task: Task, settings: Settings) -> list[str]:
    """What the configuration asks for, and an Action cannot do."""
    async with aiohttp.ClientSession() as session:
        credentials = Credentials(settings, session)
        try:
            file = await Repository(await credentials.client(task.installation), task.repo_id, task.repo).contents(PATH)
            config = yamlfile.load(Config, content_of(file), PATH) if isinstance(file, dict) else Config()
            return list(_beyond_an_action(config, await credentials.mentions_teams(task.installation)))
        except (InputError, Refused, TryLater):  # handling the event reports these
            return []


async def _handle_all(triage: Triage, first: Task) -> Refused | None:
    """With what follows it. Returns a write's refusal, which fails the job once all else is done."""
    waiting, seen, refusal = [first], {first.id}, None
    while waiting:
        task = waiting.pop(0)
        await asyncio.sleep(task.delay)
        try:
            follow_ups = await _handle(triage, task)
        except PartlyRefused as refused:
            follow_ups, refusal = refused.follow_ups, refused
        waiting += [one for one in follow_ups if one.id not in seen and one.delay <= LONGEST_WAIT]
        seen.update(one.id for one in follow_ups)
    return refusal


async def run(task: Task, settings: Settings, own_workflow: str) -> tuple[str, Refused | None]:
    """Returns the job's summary, which shows the drafts that would else be lost, and any write's refusal."""
    with tempfile.TemporaryDirectory() as scratch:
        engine = database.connect(f"sqlite:///{Path(scratch, 'run.sqlite')}")
        try:
            async with aiohttp.ClientSession() as session:
                triage = Triage(settings, session, engine, has_store=False, own_workflow=own_workflow)
                refusal = await _handle_all(triage, task)
            held = [one for one in drafts_of(engine, task.repo_id, task.number) if one.state == "waiting"]
            return render("summary", number=task.number, drafts=held) if held else "", refusal
        finally:
            engine.dispose()
