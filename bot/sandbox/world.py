"""Everything that the stand-in knows, and the acts that belong to no one repository."""

import secrets
import time
from collections.abc import Iterable, Mapping
from urllib.parse import quote

from bot.sandbox.accounts import ACTIONS_APP, BOT_USER, MACHINE_USER, Caller, Installation
from bot.sandbox.azp import Azure
from bot.sandbox.replies import Json
from bot.sandbox.shapes import events
from bot.sandbox.site import Site
from bot.sandbox.threads import Repository

ROLES = {"maintainer": "write", BOT_USER: "write", MACHINE_USER: "write"}


class World(Site):
    def __init__(self, web_url: str, storage_url: str, azure_url: str) -> None:
        super().__init__(web_url, storage_url, azure_url, events.payload)
        self.azure = Azure(azure_url, self)
        self.repositories: list[Repository] = []
        self.installations: dict[str, Installation] = {}
        self.teams: set[str] = set()  # as ORGANISATION/SLUG
        self.tokens: dict[str, Caller] = {}
        self.token_lifetime = 3600
        self.hourly_limit = 5000
        self.used: dict[str, tuple[int, int]] = {}  # by account: requests this hour, and when the hour ends
        self.stored: dict[str, bytes] = {}  # by path on the storage origin
        self.gists: dict[str, tuple[str, list[str]]] = {}  # by id: the owner and the file names
        self.manifests: dict[str, Json] = {}  # by the code that converts each
        self.grants: dict[str, dict[str, str]] = {}  # sign-ins, by their code

    def repository(
        self,
        name: str = "acme/widgets",
        *,
        roles: Mapping[str, str] | None = None,
        labels: Iterable[str] = (),
        files: Mapping[str, str | bytes] | None = None,
        private: bool = False,
        installed: bool = True,
    ) -> Repository:
        """With `installed=False` the App has no access, and events come as from a repository's own webhook."""
        with self.act() as now:
            repo = Repository(self, name, ROLES | dict(roles or {}), private)
            repo.listeners.append(self.azure.hear)
            if installed:
                repo.installation = self.installations.setdefault(
                    repo.owner, Installation(self.next_id(), repo.owner, now)
                )
            for label in labels:
                repo.create_label(label)
            repo.commit(files or {})
            self.repositories.append(repo)
            return repo

    def install(self, repo: Repository, by: str = "maintainer") -> None:
        """Adds a repository to its owner's installation."""
        with self.act():
            repo.installation, repo.sends_events = self.installations[repo.owner], True
            parts = {"action": "added", "installation": repo.installation, "repository_selection": "selected"}
            lists = {"repositories_added": [repo], "repositories_removed": []}
            self.emit("installation_repositories", parts | lists | {"requester": None, "sender": by})

    def uninstall(self, owner: str, by: str = "maintainer") -> None:
        with self.act():
            installation = self.installations.pop(owner)
            repos = [repo for repo in self.repositories if repo.installation is installation]
            parts = {"action": "deleted", "installation": installation, "repositories": repos, "sender": by}
            self.emit("installation", parts)
            for repo in repos:
                repo.installation, repo.sends_events = None, False
            self.tokens = {key: who for key, who in self.tokens.items() if who.installation is not installation}

    def token(self, login: str, fine_grained: bool = False) -> str:
        """A personal access token."""
        token = f"{'github_pat' if fine_grained else 'ghp'}_{secrets.token_hex(18)}"
        self.tokens[token] = Caller("user", login, fine_grained=fine_grained)
        return token

    def workflow_token(self, owner: str) -> str:
        """The `GITHUB_TOKEN` of a workflow in one of that owner's repositories."""
        token = f"ghs_{secrets.token_hex(18)}"
        self.tokens[token] = Caller("installation", ACTIONS_APP.login, self.installations[owner])
        return token

    def expire_tokens(self) -> None:
        """Ends every installation token issued so far."""
        with self._lock:
            for caller in self.tokens.values():
                if caller.installation:
                    caller.expires = time.time() - 1

    def environment(self, *, token: bool = False, azp: bool = False, azure: bool = False) -> dict[str, str]:
        """The variables that point the bot here: as the App or with a `token`, and with the two optional tokens."""
        variables = {
            "GITHUB_API_URL": self.api_url,
            "GITHUB_WEBHOOK_SECRET": self.hooks.secret,
            "GITHUB_CLIENT_ID": self.app.client_id,
            "GITHUB_CLIENT_SECRET": self.app.client_secret,
            "AZURE_DEVOPS_URL": self.azure.url,
            "TRIAGEBOT_DOWNLOAD_HOSTS": self.storage_url.removeprefix("http://"),
            "TRIAGEBOT_DOWNLOADS": "listed",
            "TRIAGEBOT_WRITES_PER_MINUTE": "0",
        }
        if token:
            variables["GITHUB_TOKEN"] = self.token(BOT_USER)
        else:
            variables |= {"GITHUB_APP_ID": str(self.app.id), "GITHUB_PRIVATE_KEY": self.app.private_key}
        if azp:
            variables["AZP_COMMENT_TOKEN"] = self.token(MACHINE_USER)
        if azure:
            variables["AZURE_DEVOPS_TOKEN"] = self.azure.token
            variables["TRIAGEBOT_AZURE_ORGANIZATIONS"] = self.azure.organization
        return variables

    def host(self, path: str, content: str | bytes) -> str:
        """Puts a file on the storage origin, which also stands for any other host of logs."""
        self.stored[path] = content.encode() if isinstance(content, str) else content
        return f"{self.storage_url}/{quote(path)}"

    def attach(self, name: str, content: str | bytes) -> str:
        path = f"user-attachments/files/{self.next_id()}/{name}"
        self.host(path, content)
        return f"{self.web_url}/{quote(path)}"

    def gist(self, files: Mapping[str, str], by: str = "reporter") -> str:
        gist_id = self.new_sha()[:32]
        self.gists[gist_id] = by, list(files)
        for name, content in files.items():
            self.host(f"{by}/{gist_id}/raw/{name}", content)
        return f"{self.web_url}/gist/{by}/{gist_id}"
