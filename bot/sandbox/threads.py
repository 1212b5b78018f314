"""A repository's issues, pull requests and comments, and what people do to them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from bot.sandbox.accounts import BOT_USER
from bot.sandbox.actions import Run
from bot.sandbox.azure import Build, is_command
from bot.sandbox.checks import Check, Execution, Head, Status, WorkflowJob
from bot.sandbox.codebase import Codebase
from bot.sandbox.merge_queue import QueueEntry
from bot.sandbox.site import Site


@dataclass(frozen=True)
class Reaction:
    id: int
    login: str
    content: str
    created_at: str


@dataclass(frozen=True)
class IssueEvent:
    id: int
    event: str
    actor: str
    created_at: str
    label: str = ""
    assignee: str = ""


@dataclass(eq=False)
class Comment:
    issue: Issue = field(repr=False)
    id: int
    author: str
    body: str
    created_at: str
    updated_at: str
    edits: int = 0
    reacted: list[Reaction] = field(default_factory=list, repr=False)

    @property
    def reactions(self) -> list[str]:
        return [reaction.content for reaction in self.reacted]

    def announce(self, action: str, by: str, **parts: object) -> None:
        self.issue.updated_at = self.issue.world.clock.now()
        self.issue.repo.emit("issue_comment", action, by, issue=self.issue, comment=self, **parts)

    def edit(self, body: str, by: str = "") -> None:
        with self.issue.world.act() as now:
            before, self.body, self.updated_at = self.body, body, now
            self.edits += 1
            self.announce("edited", by or self.author, changes={"body": {"from": before}})

    def delete(self, by: str = "maintainer") -> None:
        with self.issue.world.act():
            self.issue.comments.remove(self)
            self.announce("deleted", by)

    def react(self, content: str, by: str = "maintainer") -> Reaction:
        """GitHub sends no event for a reaction."""
        with self.issue.world.act() as now:
            self.reacted.append(Reaction(self.issue.world.next_id(), by, content, now))
            return self.reacted[-1]


class Issue:
    def __init__(self, repo: Repository, title: str, body: str | None, author: str) -> None:
        self.repo, self.world = repo, repo.world
        self.title, self.body, self.author = title, body or None, author
        self.id = self.world.next_id()
        self.number = len(repo.issues) + 1
        self.created_at = self.updated_at = self.world.clock.now()
        self.closed_at: str | None = None
        self.state_reason: str | None = None
        self.locked = self.deleted = False
        self.moved_to: Issue | None = None
        self.labels: list[str] = []
        self.assignees: list[str] = []
        self.comments: list[Comment] = []
        self.events: list[IssueEvent] = []
        repo.issues[self.number] = self

    @property
    def pull(self) -> Pull | None:
        return self if isinstance(self, Pull) else None

    @property
    def state(self) -> str:
        return "closed" if self.closed_at else "open"

    @property
    def url(self) -> str:
        return f"{self.repo.url}/issues/{self.number}"

    @property
    def html_url(self) -> str:
        return f"{self.repo.html_url}/{'pull' if self.pull else 'issues'}/{self.number}"

    @property
    def bot_comments(self) -> list[Comment]:
        """Those written as the App or with the bot's own token."""
        return [comment for comment in self.comments if comment.author in (self.world.app.login, BOT_USER)]

    def announce(self, action: str, by: str, **parts: object) -> None:
        self.updated_at = self.world.clock.now()
        if pull := self.pull:
            self.repo.emit("pull_request", action, by, number=self.number, pull_request=pull, **parts)
        else:
            self.repo.emit("issues", action, by, issue=self, **parts)

    def _record(self, event: str, by: str, label: str = "") -> None:
        self.events.append(IssueEvent(self.world.next_id(), event, by, self.world.clock.now(), label))
        self.announce(event, by, **({"label": label} if label else {}))

    def edit(self, *, title: str | None = None, body: str | None = None, by: str = "") -> None:
        with self.world.act() as now:
            changes = {}
            if title is not None:
                changes["title"], self.title = {"from": self.title}, title
                self.events.append(IssueEvent(self.world.next_id(), "renamed", by or self.author, now))
            if body is not None:
                changes["body"], self.body = {"from": self.body or ""}, body or None
            self.announce("edited", by or self.author, changes=changes)

    def comment(self, body: str, by: str = "maintainer") -> Comment:
        with self.world.act() as now:
            comment = Comment(self, self.world.next_id(), by, body, now, now)
            self.comments.append(comment)
            comment.announce("created", by)
            for listener in self.repo.listeners:
                listener(comment)
            return comment

    def label(self, name: str, by: str = "maintainer") -> None:
        with self.world.act():
            name = self.repo.create_label(name).name
            if name not in self.labels:
                self.labels.append(name)
                self._record("labeled", by, name)

    def unlabel(self, name: str, by: str = "maintainer") -> None:
        with self.world.act():
            name = self.repo.labels[name.lower()].name
            self.labels.remove(name)
            self._record("unlabeled", by, name)

    def assign(self, login: str, by: str = "maintainer") -> None:
        with self.world.act() as now:
            if login not in self.assignees:
                self.assignees.append(login)
                self.events.append(IssueEvent(self.world.next_id(), "assigned", by, now, assignee=login))
                self.announce("assigned", by)

    def unassign(self, login: str, by: str = "maintainer") -> None:
        with self.world.act() as now:
            self.assignees.remove(login)
            self.events.append(IssueEvent(self.world.next_id(), "unassigned", by, now, assignee=login))
            self.announce("unassigned", by)

    def close(self, by: str = "maintainer", *, reason: str = "completed", merged: bool = False) -> None:
        with self.world.act() as now:
            self.closed_at, self.state_reason = now, reason
            if self.pull:
                self.pull.merged, self.state_reason = merged, None
            self._record("closed", by)

    def reopen(self, by: str = "maintainer") -> None:
        with self.world.act():
            self.closed_at, self.state_reason = None, "reopened"
            self._record("reopened", by)

    def lock(self, by: str = "maintainer") -> None:
        with self.world.act():
            self.locked = True
            self._record("locked", by)

    def delete(self, by: str = "maintainer") -> None:
        with self.world.act():
            self.deleted = True
            self.announce("deleted", by)

    def transfer(self, target: Repository, by: str = "maintainer") -> Issue:
        with self.world.act():
            new = self.moved_to = Issue(target, self.title, self.body, self.author)
            new.created_at = self.created_at
            new.comments = [replace(comment, issue=new, id=self.world.next_id()) for comment in self.comments]
            new.labels = [target.labels[name.lower()].name for name in self.labels if name.lower() in target.labels]
            there = {"new_issue": new, "new_repository": target}
            here = {"old_issue": self, "old_repository": self.repo}
            self.announce("transferred", by, changes=there)
            new.announce("opened", by, changes=here)
            return new


class Pull(Issue):
    def __init__(self, repo: Repository, title: str, body: str, author: str, fork: bool, draft: bool) -> None:
        super().__init__(repo, title, body, author)
        self.source: Codebase = repo.fork(author) if fork else repo
        self.draft = draft
        self.branch = f"change-{self.number}"
        self.base_sha = repo.sha
        self.sha = repo.commit_on(repo.sha, {})
        self.pushed_at = self.created_at
        self.merged = self.conflicting = False
        self.merge_sha: str | None = None
        self.started: list[str] = []

    @property
    def head(self) -> Head:
        return Head(self.repo, self.repo.executions, self.sha, self.branch, self)

    @property
    def builds(self) -> list[Build]:
        return [build for build in self.repo.builds if build.head.pull is self]

    @property
    def azp_commands(self) -> list[str]:
        return [comment.body for comment in self.comments if is_command(comment.body)]

    def push(self, files: Mapping[str, str | bytes | None] | None = None) -> str:
        with self.world.act() as now:
            before, self.sha, self.pushed_at = self.sha, self.repo.commit_on(self.sha, files or {}), now
            self.announce("synchronize", self.author, before=before, after=self.sha)
            return self.sha

    def enqueue(self, behind: QueueEntry | None = None) -> QueueEntry:
        return QueueEntry(self.head, self.number, behind.head.sha if behind else self.repo.sha)

    def merge(self, entry: QueueEntry | None = None) -> None:
        """The queue moves the branch to the very commit that it has tested."""
        with self.world.act():
            self.merge_sha = self.repo.sha = entry.head.sha if entry else self.repo.commit({})
            self.close(merged=True)

    def run(self, workflow: str, *jobs: WorkflowJob, event: str = "", run_name: str = "") -> Run:
        return Run.start(self.head, workflow, jobs, event, run_name)

    def build(self, pipeline: str, *jobs: WorkflowJob, **options: str) -> Build:
        return Build.start(self.head, pipeline, jobs, **options)

    def status(self, context: str, state: str, target_url: str | None = None, by: str = "maintainer") -> None:
        self.repo.set_status(self.sha, context, state, target_url, by)


class Repository(Codebase):
    def __init__(self, world: Site, full_name: str, roles: dict[str, str], private: bool) -> None:
        super().__init__(world, full_name, roles, private)
        self.issues: dict[int, Issue] = {}  # with pull requests, and with those deleted or transferred
        self.executions: list[Execution] = []
        self.statuses: list[Status] = []
        self.listeners: list[Callable[[Comment], None]] = []  # other Apps

    @property
    def runs(self) -> list[Run]:
        return [it for it in self.executions if isinstance(it, Run)]

    @property
    def builds(self) -> list[Build]:
        return [it for it in self.executions if isinstance(it, Build)]

    @property
    def checks(self) -> list[Check]:
        return sorted((check for it in self.executions for check in it.checks), key=lambda check: check.id)

    @property
    def threads(self) -> list[Issue]:
        return [issue for issue in self.issues.values() if not issue.deleted and not issue.moved_to]

    @property
    def pulls(self) -> list[Pull]:
        return [issue for issue in self.threads if isinstance(issue, Pull)]

    @property
    def head(self) -> Head:
        return Head(self, self.executions, self.sha, self.default_branch)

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

    def run(self, workflow: str, *jobs: WorkflowJob, event: str = "", run_name: str = "") -> Run:
        return Run.start(self.head, workflow, jobs, event, run_name)

    def build(self, pipeline: str, *jobs: WorkflowJob, **options: str) -> Build:
        return Build.start(self.head, pipeline, jobs, **options)

    def set_status(self, sha: str, context: str, state: str, target_url: str | None, by: str) -> None:
        with self.world.act() as now:
            status = Status(self.world.next_id(), sha, context, state, target_url, by, now)
            self.statuses.append(status)
            self.emit("status", None, by, status=status)
