"""From a form of the queue's to a job. The job checks the role and the thread again, and is what posts."""

import asyncio
import time
from typing import get_args

import sqlalchemy as sa
from aiohttp import web

from bot.commands.reporter import original
from bot.core.acts import LONGEST_TEXT, POSTING, Act, ActKind
from bot.core.drafts import digest_of
from bot.errors import InputError
from bot.issues.acts.store import add_act
from bot.service.blocking import transact
from bot.service.dashboard.http import field
from bot.service.inbox import job_for
from bot.store import queue
from bot.store.tables import Row
from bot.tasks.task import Task

PATIENCE = 3  # seconds that a page waits for an act which leaves its issue open on it
STAYING = ("reject", "wrong", "look", "keep")
_FIELDS = {"duplicate": ("of",), "dismiss": ("needs",), "keep": ("id", "title", "match")}
_LONGEST_FIELD = 500


async def text_of(request: web.Request, repo: str, thread_url: str) -> str:
    if await field(request, "kind") == "duplicate":
        if of := original(await field(request, "of"), repo, thread_url):
            return of.words
        raise InputError("Name the other issue as #6, as OWNER/REPO#6, or by its address.")
    if len(text := (await field(request, "text")).strip()) > LONGEST_TEXT:
        raise InputError(f"The text is longer than the limit of {LONGEST_TEXT:,} characters.")
    return text


async def act_of(request: web.Request, login: str, repo: str, thread_url: str) -> Act:
    """Its id is the same however often one page sends one form."""
    given = await field(request, "kind")
    kind: ActKind | None = next((one for one in get_args(ActKind) if one == given), None)
    text = await text_of(request, repo, thread_url)
    if kind is None or (kind in POSTING and not text):
        raise InputError("There is no text to post." if kind else "There is no such act.")
    fields = {name: (await field(request, name)).strip()[:_LONGEST_FIELD] for name in _FIELDS.get(kind, ())}
    seen, draft, live, nonce = [(await field(request, name))[:64] for name in ("seen", "draft", "live", "nonce")]
    id_ = digest_of(thread_url, nonce, login, kind, seen, draft, text, *fields.values())
    return Act(f"act-{id_}", login, kind, seen, bool(live), draft, text, fields)


def enqueue(connection: sa.Connection, repository: Row, number: int, act: Act) -> None:
    where = {"repo_id": repository.id, "repo": repository.name, "installation": repository.installation}
    task = Task(id=act.id, kind="thread", event=f"dashboard.{act.kind}", number=number, act=act.id, **where)
    add_act(connection, repository.id, number, act)
    queue.add(connection, [job_for(task)])


async def wait_for(engine: sa.Engine, act: Act) -> None:
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        await asyncio.sleep(0.05)
        job = await transact(engine, queue.find, act.id)
        if not job or job.state not in queue.PENDING:
            return
