"""What GitHub Actions and Azure Pipelines share: commits, jobs, check runs and statuses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bot.sandbox.accounts import App
from bot.sandbox.codebase import Codebase

FAILED = ("failure", "timed_out", "cancelled")
_STAMPED = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z ")


@dataclass(frozen=True)
class WorkflowJob:
    name: str
    conclusion: str | None = "success"  # in GitHub's words, also for Azure; None while it runs
    log: str | bytes = ""  # text gets a time on each line, as on both services; bytes are served as they are
    step: str = "Build"  # the step that decided the conclusion
    annotations: tuple[str, ...] = ()  # error messages; on Azure, the timeline's issues
    expired: bool = False  # the log is gone
    continue_on_error: bool = False  # its failure leaves the whole green
    artifacts: Mapping[str, bytes] = field(default_factory=dict)  # uploaded as it ends
    later_logs: tuple[str, ...] = ()  # on Azure, of further tasks that failed
    failed_tests: Mapping[str, str] = field(default_factory=dict)  # on Azure, the results that it publishes


def overall(conclusions: Iterable[str | None]) -> str:
    found = set(conclusions)
    if "timed_out" in found:
        return "failure"
    if found in ({"skipped"}, {"neutral"}):
        return str(found.pop())
    return next((worst for worst in ("failure", "cancelled", "action_required") if worst in found), "success")


class PullRequest(Protocol):
    """What CI knows of one."""

    id: int
    number: int
    title: str
    author: str
    sha: str
    base_sha: str
    closed_at: str | None
    source: Codebase


@dataclass(frozen=True)
class Head:
    """The commit that CI runs on."""

    repo: Codebase
    executions: list[Execution] = field(repr=False)  # all of the repository's
    sha: str
    branch: str
    pull: PullRequest | None = None

    @property
    def source(self) -> Codebase:
        return self.pull.source if self.pull else self.repo

    @property
    def from_fork(self) -> bool:
        return self.source is not self.repo

    @property
    def actor(self) -> str:
        return self.pull.author if self.pull else "maintainer"


@dataclass(eq=False)
class Check:
    head: Head = field(repr=False)
    app: App = field(repr=False)
    id: int
    suite_id: int
    job: WorkflowJob
    name: str
    details_url: str
    external_id: str
    attempt: int
    started_at: str
    completed_at: str | None = None

    @property
    def conclusion(self) -> str | None:
        return self.job.conclusion

    @property
    def status(self) -> str:
        return "completed" if self.completed_at else "in_progress"

    @property
    def log(self) -> bytes:
        if isinstance(self.job.log, bytes):
            return self.job.log
        stamp = "" if _STAMPED.match(self.job.log) else self.started_at.replace("Z", ".0000000Z ")
        return "".join(f"{stamp}{line}\n" for line in self.job.log.removesuffix("\n").split("\n")).encode()

    def announce(self, action: str) -> None:
        self.head.repo.emit("check_run", action, self.head.actor, check_run=self)

    def complete(self, job: WorkflowJob) -> None:
        self.job, self.completed_at = job, self.head.repo.world.clock.now()
        self.announce("completed")


@dataclass(frozen=True)
class Status:
    id: int
    sha: str
    context: str
    state: str
    target_url: str | None
    creator: str
    created_at: str


class Execution:
    """An Actions run or an Azure build: jobs that finish one by one, and that can be tried again."""

    def __init__(self, head: Head, name: str) -> None:
        self.head, self.name, self.world = head, name, head.repo.world
        self.id = self.world.next_id()
        self.attempt = 1
        self.jobs: list[Check] = []  # of the latest attempt
        self.checks: list[Check] = []  # of every attempt
        self.conclusion: str | None = None
        self.created_at = self.started_at = self.updated_at = self.world.clock.now()
        head.executions.append(self)

    @property
    def artifacts(self) -> dict[int, tuple[Check, str]]:
        """By id. Those of earlier attempts stay, and a job that is carried over uploads nothing."""
        uploads = {(check.completed_at, name): check for check in self.checks[::-1] for name in check.job.artifacts}
        return {
            check.id * 100 + [*check.job.artifacts].index(name): (check, name) for (_, name), check in uploads.items()
        }

    def _begin(self, check: Check) -> Check:
        self.checks.append(check)
        check.announce("created")
        return check

    def _add_job(self, name: str) -> Check:
        raise NotImplementedError

    def _conclude(self) -> None:
        raise NotImplementedError

    def _play(self, jobs: tuple[WorkflowJob, ...]) -> None:
        self.jobs = [self._add_job(job.name) for job in jobs]
        for job in jobs:
            if job.conclusion:
                self.finish_job(job)

    def _next_attempt(self) -> None:
        self.attempt += 1
        self.conclusion = None
        self.started_at = self.updated_at = self.world.clock.now()

    def finish_job(self, job: WorkflowJob) -> None:
        """Ends one running job, and with the last of them the whole."""
        with self.world.act() as now:
            running = {check.job.name: check for check in self.jobs if not check.completed_at}
            running[job.name].complete(job)
            self.updated_at = now
            if all(check.completed_at for check in self.jobs):
                self.conclusion = overall(check.conclusion for check in self.jobs if not check.job.continue_on_error)
                self._conclude()

    def finish(self, *jobs: WorkflowJob) -> None:
        """Ends every running job: those named as given, the others with success."""
        with self.world.act():
            assert self.conclusion is None, f"{self.name} is not running"
            known = {check.job.name for check in self.jobs}
            self.jobs += [self._add_job(job.name) for job in jobs if job.name not in known]
            succeeding = {check.job.name: WorkflowJob(check.job.name) for check in self.jobs if not check.completed_at}
            for job in (succeeding | {job.name: job for job in jobs}).values():
                self.finish_job(job)
