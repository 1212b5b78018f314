"""Reading a repository's other issues: its notices, and for `/triage fixed` those that are open."""

import asyncio
import threading
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote

from cachetools import LRUCache, cached

from bot.analysis.reading import entry_of
from bot.analysis.related import Entry
from bot.analysis.signatures import Library
from bot.analysis.thread import MAINTAINERS
from bot.core.snapshot import Notice, OpenIssue
from bot.issues.notices import is_notice
from bot.issues.standing.store import open_standings
from bot.store import teaching
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_NOTICES = 300  # for each label, the newest
MOST_OPEN = 3000  # with the pull requests that GitHub lists among them


async def _issues(context: TaskContext, query: str, most: int) -> AsyncIterator[dict[str, Any]]:
    async for item in context.repository.github.pages(f"{context.repository.path}/issues?{query}"):
        if "pull_request" not in item:
            yield item
        if not (most := most - 1):
            break


@cached(LRUCache(5000), key=lambda title, body, library: hash((title, body)), lock=threading.Lock())
def _entry(title: str, body: str, library: Library) -> Entry:
    return entry_of(title, body, library)


def _notice(item: dict[str, Any], library: Library) -> Notice:
    entry = _entry(item["title"], item["body"] or "", library)
    if item["state"] == "open":
        return Notice(item["title"], "open", entry)
    reason: Any = item.get("state_reason") or "completed"  # none on those that are older than the field
    return Notice(item["title"], reason if reason in ("completed", "not_planned", "duplicate") else "closed", entry)


async def notices(context: TaskContext, rules: Rules) -> dict[int, Notice]:
    """From GitHub each time, since a notice may be older than the bot, and its label and state change."""
    items = [
        item
        for label in rules.config.issues.notices
        async for item in _issues(context, f"state=all&labels={quote(label, safe='')}", MOST_NOTICES)
        if item["number"] != context.task.number
    ]
    return (
        await asyncio.to_thread(lambda: {one["number"]: _notice(one, rules.library) for one in items}) if items else {}
    )


async def open_issues(context: TaskContext, rules: Rules) -> tuple[OpenIssue, ...]:
    known = await context.store(open_standings, context.task.repo_id)
    wrong = await context.store(teaching.marked_wrong, context.task.repo_id)
    found = []
    async for item in _issues(context, "state=open", MOST_OPEN):
        number = item["number"]
        problems, versions, muted = known.get(number, ([], {}, False))
        retracted = [problem for thread, problem in wrong if thread == number]
        post = item["title"], item["body"] or "", item["created_at"]
        labels = tuple(label["name"] for label in item["labels"])
        by_project = item.get("author_association") in MAINTAINERS or is_notice(labels, rules.config.issues.notices)
        found.append(OpenIssue(number, *post, problems, versions, muted, retracted, by_project))
    return tuple(found)
