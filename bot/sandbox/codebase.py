"""A repository apart from its threads and its CI: name, roles, labels and commits."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.sandbox.accounts import Installation
from bot.sandbox.site import Site

# What the permission endpoint makes of each role. Any other role is a custom one, here based on read.
PERMISSIONS = {"admin": "admin", "maintain": "write", "write": "write"}


@dataclass
class Label:
    id: int
    name: str
    color: str
    description: str
    archived_at: str | None = None


class Codebase:
    default_branch = "main"

    def __init__(self, world: Site, full_name: str, roles: dict[str, str], private: bool) -> None:
        self.world, self.roles, self.private = world, roles, private
        self.id = world.next_id()
        self.owner, self.name = full_name.split("/")
        self.former_names: list[str] = []
        self.created_at = world.clock.now()
        self.installation: Installation | None = None
        self.sends_events = True
        self.archived = False
        self.sha = ""
        self.parents: dict[str, str] = {}  # by commit, as the next
        self.trees: dict[str, str] = {}
        self.hidden_members: set[str] = set()  # with a role, but shown as contributors
        self.contributors: set[str] = set()  # people with no role whose work has been merged before
        self.commits: dict[str, dict[str, bytes]] = {}  # the files of each commit
        self.labels: dict[str, Label] = {}  # by name in lower case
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

    def permission(self, login: str) -> str:
        if login in self.roles:
            return PERMISSIONS.get(self.roles[login], "read")
        return "none" if self.private or login.endswith("[bot]") else "read"

    def can_write(self, login: str) -> bool:
        return self.permission(login) in ("admin", "write")

    def emit(self, name: str, action: str | None, by: str, /, **parts: object) -> None:
        parts |= {"action": action} if action else {}
        parts |= {"installation": self.installation} if self.installation else {}
        self.world.emit(
            name, parts | {"repository": self, "sender": by}, self.sends_events and name in self.world.app.events
        )

    def create_label(self, name: str, color: str = "ededed", description: str = "") -> Label:
        return self.labels.setdefault(name.lower(), Label(self.world.next_id(), name, color, description))

    def commit(self, files: Mapping[str, str | bytes | None]) -> str:
        """A commit on the default branch. None removes a file."""
        with self.world.act():
            self.sha = self.commit_on(self.sha, files)
            return self.sha

    def commit_on(self, parent: str, files: Mapping[str, str | bytes | None]) -> str:
        sha = self.world.new_sha()
        self.parents[sha], self.trees[sha] = parent, sha[::-1]
        self.commits[sha] = {
            path: content.encode() if isinstance(content, str) else content
            for path, content in {**self.commits.get(parent, {}), **files}.items()
            if content is not None
        }
        return sha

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
                "installation": self.installation,
                "repository_selection": "selected",
                "repositories_added": [],
                "repositories_removed": [self],
                "requester": None,
                "sender": by,
            }
            self.world.emit("installation_repositories", payload)
            self.installation, self.sends_events = None, False
