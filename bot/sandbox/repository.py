"""A repository, and what people do to it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bot.sandbox.accounts import Installation
from bot.sandbox.actions import Run
from bot.sandbox.azure import Build
from bot.sandbox.checks import Check, Head, Job, Status
from bot.sandbox.shapes import accounts, ci
from bot.sandbox.threads import Issue, Pull

if TYPE_CHECKING:
    from bot.sandbox.world import World

# What the permission endpoint makes of each role. Any other role is a custom one, here based on read.
PERMISSIONS = {"admin": "admin", "maintain": "write", "write": "write"}


@dataclass
class Label:
    id: int
    name: str
    color: str
    description: str


class Repository:
    default_branch = "main"

    def __init__(self, world: World, full_name: str, roles: dict[str, str], private: bool) -> None:
        self.world, self.roles, self.private = world, roles, private
        self.id = world.next_id()
        self.owner, self.name = full_name.split("/")
        self.former_names: list[str] = []
        self.created_at = world.clock.now()
        self.installation: Installation | None = None
        self.sends_events = True
        self.archived = False
        self.sha = ""
        self.commits: dict[str, dict[str, bytes]] = {}  # the files of each commit
        self.labels: dict[str, Label] = {}  # by name in lower case
        self.issues: dict[int, Issue] = {}  # with pull requests, and with those deleted or transferred
        self.checks: list[Check] = []
        self.statuses: list[Status] = []
        self.runs: list[Run] = []
        self.pipelines: list[str] = []
        self.excluded_pipelines: list[str] = []  # known to Azure, but their triggers leave pull requests out

    @property
    def full_name(self) -> str:
        return f"{self.owner}/{self.name}"

    @property
    def url(self) -> str:
        return f"{self.world.api_url}/repos/{self.full_name}"

    @property
    def html_url(self) -> str:
        return f"{self.world.web_url}/{self.full_name}"

    @property
    def threads(self) -> list[Issue]:
        return [issue for issue in self.issues.values() if not issue.deleted and not issue.moved_to]

    @property
    def pulls(self) -> list[Pull]:
        return [issue for issue in self.threads if isinstance(issue, Pull)]

    @property
    def head(self) -> Head:
        return Head(self, self.sha, self.default_branch)

    def permission(self, login: str) -> str:
        if login in self.roles:
            return PERMISSIONS.get(self.roles[login], "read")
        return "none" if self.private or login.endswith("[bot]") else "read"

    def can_write(self, login: str) -> bool:
        return self.permission(login) in ("admin", "write")

    def emit(self, name: str, action: str | None, by: str, /, **parts: object) -> None:
        payload = ({"action": action} if action else {}) | parts
        payload |= {"repository": accounts.repository(self), "sender": accounts.user(self.world, by)}
        if self.installation:
            payload["installation"] = accounts.identity("Installation", self.installation.id)
        self.world.hooks.emit(name, payload, subscribed=self.sends_events and name in self.world.app.events)

    def create_label(self, name: str, color: str = "ededed", description: str = "") -> Label:
        return self.labels.setdefault(name.lower(), Label(self.world.next_id(), name, color, description))

    def commit(self, files: Mapping[str, str | bytes | None]) -> str:
        """A commit on the default branch. None removes a file."""
        with self.world.act():
            self.sha = self.commit_on(self.sha, files)
            return self.sha

    def commit_on(self, parent: str, files: Mapping[str, str | bytes | None]) -> str:
        sha = self.world.new_sha()
        self.commits[sha] = {
            path: content.encode() if isinstance(content, str) else content
            for path, content in {**self.commits.get(parent, {}), **files}.items()
            if content is not None
        }
        return sha

    def open_issue(self, title: str, body: str | None = "", by: str = "reporter") -> Issue:
        with self.world.act():
            issue = Issue(self, title, body, by)
            issue.announce("opened", by)
            return issue

    def open_pull(
        self, title: str = "A change", body: str = "", by: str = "contributor", fork: bool = False, draft: bool = False
    ) -> Pull:
        with self.world.act():
            pull = Pull(self, title, body, by, fork, draft)
            pull.announce("opened", by)
            return pull

    def fork(self, owner: str) -> Repository:
        return Repository(self.world, f"{owner}/{self.name}", {owner: "admin"}, self.private)

    def run(self, workflow: str, *jobs: Job) -> Run:
        return Run.start(self.head, workflow, jobs)

    def build(self, pipeline: str, *jobs: Job) -> Build:
        return Build.start(self.head, pipeline, jobs)

    def set_status(self, sha: str, context: str, state: str, target_url: str | None, by: str) -> None:
        with self.world.act() as now:
            status = Status(self.world.next_id(), sha, context, state, target_url, by, now)
            self.statuses.append(status)
            self.emit("status", None, by, **ci.status_event(self, status))

    def rename(self, name: str, by: str = "maintainer") -> None:
        with self.world.act():
            self.former_names.append(self.full_name.lower())
            before, self.name = self.name, name
            self.emit("repository", "renamed", by, changes={"repository": {"name": {"from": before}}})

    def archive(self, by: str = "maintainer") -> None:
        with self.world.act():
            self.archived = True
            self.emit("repository", "archived", by)

    def uninstall(self, by: str = "maintainer") -> None:
        """Takes this one repository out of its installation."""
        with self.world.act():
            assert self.installation, "the App is not installed here"
            payload = {
                "action": "removed",
                "installation": accounts.installation(self.world, self.installation),
                "repository_selection": "selected",
                "repositories_added": [],
                "repositories_removed": [accounts.repository_name(self)],
                "requester": None,
                "sender": accounts.user(self.world, by),
            }
            self.world.hooks.emit("installation_repositories", payload, subscribed=True)
            self.installation, self.sends_events = None, False
