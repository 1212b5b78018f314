"""One repository on GitHub: the narrow set of reads and writes that triage needs."""

import base64
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from bot.core.snapshot import Role
from bot.errors import Refused, TryLater
from bot.hosts.github import GitHub

LABEL_COLOUR = "ededed"
ROLES = {"admin": Role.WRITE, "write": Role.WRITE, "triage": Role.TRIAGE}  # by what `permission` gives
NAME_LASTS = 2  # seconds for which a name that was checked against the id is trusted


class Gone(Exception):
    """The thread was deleted, or moved to another repository."""


class Moved(Gone):
    """The issue is in another repository now."""


class OutOfSight(Refused):
    """The repository was deleted, or the bot has no access to it."""


@dataclass
class Repository:
    github: GitHub
    id: int
    name: str
    private: bool = True  # as the event said, until it is located
    archived: bool = False  # likewise
    _located_at: float = 0

    @property
    def path(self) -> str:
        return f"/repos/{self.name}"

    async def locate(self) -> None:
        """Call it before any other request: the name that an event gave may be another repository's by now."""
        found = await self.github.find(self.path)
        if not found or found["id"] != self.id:
            found = await self.github.find(f"/repositories/{self.id}")
        if not found:
            raise OutOfSight("the repository cannot be seen: it is gone, or the bot has no access")
        self.name, self.private, self._located_at = found["full_name"], found.get("private", True), time.monotonic()
        self.archived = bool(found.get("archived"))

    async def check_name(self) -> None:
        """Before a write. After a rename in mid-task, what was read under the old name cannot be trusted."""
        if time.monotonic() - self._located_at >= NAME_LASTS:
            name = self.name
            await self.locate()
            if self.name != name:
                raise TryLater("the repository was renamed while the task ran")

    async def issue(self, number: int, id_: int = 0) -> dict[str, Any] | None:
        """None where it cannot be seen. It locates the repository: an issue with the expected id saves that request."""
        if id_:
            with suppress(Refused):
                found: dict[str, Any] = await self.get(f"issues/{number}")
                if found["id"] == id_ and self.holds(found):
                    self._located_at = time.monotonic()
                    return found
        await self.locate()
        try:
            issue: dict[str, Any] | None = await self.github.find(f"{self.path}/issues/{number}")
        except Refused as refusal:
            raise Gone if refusal.status == HTTPStatus.GONE else refusal from None
        if issue and not self.holds(issue):  # GitHub redirects for a moved issue, and for a repository just renamed
            await self.locate()
            if not self.holds(issue):
                raise Moved
        return issue

    def holds(self, issue: dict[str, Any]) -> bool:
        return bool(issue.get("repository_url", self.path).lower().endswith(self.path.lower()))

    async def items(self, path: str, key: str | None = None) -> list[Any]:
        return await self.github.all(f"{self.path}/{path}", key)

    async def get(self, path: str) -> Any:
        return await self.github.get(f"{self.path}/{path}")

    async def contents(self, path: str) -> Any:
        """A file or a folder's list, or None. With no `ref`, GitHub reads the default branch."""
        return await self.github.find(f"{self.path}/contents/{quote(path)}")

    async def permission(self, login: str) -> str:
        """admin, write, triage, read or none."""
        answer = login and await self.github.find(f"{self.path}/collaborators/{quote(login, safe='')}/permission")
        if not answer:
            return "none"
        triages = answer.get("role_name") == "triage" or (answer.get("user") or {}).get("permissions", {}).get("triage")
        return "triage" if answer["permission"] == "read" and triages else str(answer["permission"])

    async def can_write(self, login: str) -> bool:
        return await self.permission(login) in ("admin", "write")

    async def open_issue(self, title: str, body: str) -> int:
        return int((await self.github.send("POST", f"{self.path}/issues", {"title": title, "body": body}))["number"])

    async def edit_issue(self, number: int, body: str) -> None:
        await self._unless(HTTPStatus.GONE, "PATCH", f"issues/{number}", {"body": body})

    async def comment(self, number: int, body: str) -> int:
        return int((await self.github.send("POST", f"{self.path}/issues/{number}/comments", {"body": body}))["id"])

    async def edit_comment(self, comment_id: int, body: str) -> None:
        await self._unless(HTTPStatus.NOT_FOUND, "PATCH", f"issues/comments/{comment_id}", {"body": body})

    async def react(self, comment_id: int, content: str) -> None:
        await self._unless(
            HTTPStatus.NOT_FOUND, "POST", f"issues/comments/{comment_id}/reactions", {"content": content}
        )

    async def create_label(self, name: str) -> None:
        await self._unless(HTTPStatus.UNPROCESSABLE_ENTITY, "POST", "labels", {"name": name, "color": LABEL_COLOUR})

    async def add_labels(self, number: int, names: tuple[str, ...]) -> None:
        await self.github.send("POST", f"{self.path}/issues/{number}/labels", {"labels": names})

    async def remove_label(self, number: int, name: str) -> None:
        await self._unless(HTTPStatus.NOT_FOUND, "DELETE", f"issues/{number}/labels/{quote(name, safe='')}")

    async def assign(self, number: int, login: str) -> bool:
        """GitHub passes over a login that cannot be assigned, with no error."""
        issue = await self.github.send("POST", f"{self.path}/issues/{number}/assignees", {"assignees": [login]})
        return any(user["login"].lower() == login.lower() for user in issue["assignees"])

    async def rerun(self, run_id: int, only_failed: bool) -> None:
        await self.github.send("POST", f"{self.path}/actions/runs/{run_id}/rerun{'-failed-jobs' * only_failed}", {})

    async def _unless(self, harmless: int, method: str, path: str, data: Any = None) -> None:
        """A write whose refusal with this status means that someone else has already settled the matter."""
        try:
            await self.github.send(method, f"{self.path}/{path}", data)
        except Refused as refusal:
            if refusal.status != harmless:
                raise


def content_of(file: dict[str, Any]) -> bytes:
    return base64.b64decode(file.get("content") or "")
