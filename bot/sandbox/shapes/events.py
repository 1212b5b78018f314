"""Webhook payloads."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.sandbox.replies import Json
from bot.sandbox.shapes import accounts, ci, threads
from bot.sandbox.site import Site

_LISTS = ("repositories", "repositories_added", "repositories_removed")


def payload(world: Site, parts: Json) -> Json:
    repo = parts.get("repository")
    shapes: dict[str, Callable[[Any], Any]] = {
        **dict.fromkeys(("issue", "old_issue", "new_issue"), threads.issue),
        **dict.fromkeys(("repository", "old_repository", "new_repository"), accounts.repository),
        **dict.fromkeys(_LISTS, lambda all_: [*map(accounts.repository_name, all_)]),
        "pull_request": threads.pull,
        "comment": threads.comment,
        "label": lambda name: threads.label(parts["repository"], name),
        "check_run": ci.check_run,
        "workflow_run": ci.run,
        "workflow": ci.workflow,
        "sender": partial(accounts.user, world),
        "installation": lambda it: (
            accounts.identity("Installation", it.id) if repo else accounts.installation(world, it)
        ),
        "changes": lambda changes: changes if "repository" in changes else payload(world, changes),
    }
    shaped = {key: shapes[key](it) if key in shapes else it for key, it in parts.items()}
    status = shaped.pop("status", None)
    return shaped | ci.status_event(parts["repository"], status) if status else shaped
