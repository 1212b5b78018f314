"""Without an App there is no list of deliveries, so missed ones are made up from the threads that changed."""

from collections.abc import AsyncIterator
from typing import Any

import sqlalchemy as sa

from bot.analysis.thread import seconds, stamp
from bot.ci.results.store import heads_of
from bot.core import markup
from bot.core.snapshot import Memory
from bot.hosts.github import GitHub
from bot.service.blocking import in_thread
from bot.store import memory

Item = dict[str, Any]

_SAME_ACT = 2  # seconds by which a thread's `updated_at` may trail the comment or label that caused it
_UNKNOWN_COMMENT = {"id": 0, "user": None}


class Poll:
    """One look at one repository."""

    def __init__(self, github: GitHub, engine: sa.Engine, name: str, since: float) -> None:
        self._github, self._engine, self._path, self._since = github, engine, f"/repos/{name}", since

    async def deliveries(self) -> AsyncIterator[tuple[str, str, Item]]:
        """Each is an id, an event and a payload. The same change always gets the same id."""
        since = f"since={stamp(self._since)}"
        # Newest first: oldest first would skip a thread whenever another is updated between two pages.
        issues = await self._github.all(f"{self._path}/issues?state=all&sort=updated&{since}")
        if not issues:
            return
        repository = await self._github.get(self._path)
        for issue in reversed(issues):
            number, common = issue["number"], {"repository": repository, "issue": issue}
            thread = f"poll:{repository['id']}:{number}"
            path = f"{self._path}/issues/{number}"
            comments = await self._github.all(f"{path}/comments?{since}") if issue["comments"] else []
            if issue["state"] == "open" and "pull_request" in issue:
                if change := await self._new_head(repository["id"], number):
                    yield f"{thread}:{issue['updated_at']}", "pull_request", change | common
            elif "pull_request" not in issue and (found := await self._change(repository["id"], issue, comments)):
                yield f"{thread}:{issue['updated_at']}", found[0], found[1] | common
            for comment in comments:
                # Any writer can edit a comment, so an edited one does not prove what its author asked for.
                action = "created" if comment["updated_at"] == comment["created_at"] else "edited"
                change = {"action": action, "comment": comment}
                yield f"{thread}:{comment['id']}:{comment['updated_at']}", "issue_comment", change | common

    async def _new_head(self, repo_id: int, number: int) -> Item | None:
        pull = await self._github.get(f"{self._path}/pulls/{number}")
        heads = await in_thread(heads_of, self._engine, repo_id, number)
        if heads and max(heads, key=lambda head: head.at).sha == pull["head"]["sha"]:
            return None
        return {"action": "synchronize" if heads else "opened", "pull_request": pull}

    async def _change(self, repo_id: int, issue: Item, comments: list[Item]) -> tuple[str, Item] | None:
        """The event that GitHub would have sent. Its list only says that something about the issue changed."""
        if issue["state"] == "open" and seconds(issue["created_at"]) >= self._since:
            return "issues", {"action": "opened"}
        events = await self._github.all(f"{self._path}/issues/{issue['number']}/events")
        recent = {event["event"] for event in events if seconds(event["created_at"]) >= self._since}
        causes = [comment["updated_at"] for comment in comments] + [event["created_at"] for event in events]
        explained = any(seconds(cause) >= seconds(issue["updated_at"]) - _SAME_ACT for cause in causes)
        stored, _ = await in_thread(memory.load, self._engine, repo_id, issue["number"])
        if seen := Memory.model_validate_json(stored).report if stored else 0:
            is_edited = seen != markup.checksum(issue["title"], issue["body"] or "")
        else:  # there is no earlier text to compare with
            is_edited = "renamed" in recent or not explained
        happened = {
            "closed": "closed" in recent and issue["state"] == "closed",
            "edited": is_edited,
            "reopened": "reopened" in recent,
            "unlocked": "unlocked" in recent,
        }
        if action := next(filter(happened.get, happened), None):
            return "issues", {"action": action}
        # A deleted comment leaves no trace. Its event brings a look that starts nothing, as a label needs too.
        return (
            ("issue_comment", {"action": "deleted", "comment": _UNKNOWN_COMMENT}) if stored and not comments else None
        )
