"""Azure Pipelines: one project, its builds, and when its comment bot answers."""

from __future__ import annotations

import secrets
import zlib
from typing import TYPE_CHECKING

from bot.sandbox import azp
from bot.sandbox.accounts import AZURE_APP
from bot.sandbox.checks import FAILED, Check, Execution, Head, Job

if TYPE_CHECKING:
    from bot.sandbox.threads import Comment, Pull
    from bot.sandbox.world import World


class Azure:
    organization = "acme"
    project = "widgets"
    project_id = "6f1d2c3b-8a47-4e59-9b10-5c2e7d4a9f31"

    def __init__(self, world: World, url: str) -> None:
        self.world, self.url = world, url
        self.token = secrets.token_hex(26)
        self.private = self.hold = self.silent = False
        self.builds: dict[int, Build] = {}
        self._heard: list[tuple[Pull, Comment]] = []
        self._refusals: list[str] = []

    @property
    def project_url(self) -> str:
        return f"{self.url}/{self.organization}/{self.project_id}"

    def refuse_next(self, reason: str) -> None:
        self._refusals.append(azp.REFUSALS[reason])

    def hear(self, pull: Pull, comment: Comment) -> None:
        if self.hold:
            self._heard.append((pull, comment))
        else:
            self._obey(pull, comment)

    def release(self, *, reverse: bool = False) -> None:
        """Works through the commands heard while on hold."""
        with self.world.act():
            heard, self._heard, self.hold = self._heard, [], False
            for pull, comment in reversed(heard) if reverse else heard:
                self._obey(pull, comment)

    def _obey(self, pull: Pull, comment: Comment) -> None:
        names, answer = ([], self._refusals.pop(0)) if self._refusals else azp.judge(pull, comment)
        for name in names:
            pull.started.append(name)
            Build.start(pull.head, name, (Job("Build", None),))
        if not self.silent:
            answer = answer.replace("{where}", f"PR {pull.number} in repo {pull.repo.full_name}")
            pull.comment(f"<samp>\n{answer}<br>\n\n</samp>", by=AZURE_APP.login)


class Build(Execution):
    """It has one check run named after the pipeline, and one named `PIPELINE (JOB)` for each job."""

    def __init__(self, head: Head, name: str) -> None:
        super().__init__(head, name)
        self.definition_id = zlib.crc32(name.encode()) % 100_000
        self.html_url = f"{self.world.azure.project_url}/_build/results?buildId={self.id}"
        self.retries: list[str] = []  # "build" or a stage's identifier, for each retry
        self.summary = self._add_check(name, name, self.html_url)

    @classmethod
    def start(cls, head: Head, pipeline: str, jobs: tuple[Job, ...]) -> Build:
        with head.repo.world.act():
            if pipeline not in head.repo.pipelines:
                head.repo.pipelines.append(pipeline)
            build = cls(head, pipeline)
            build.world.azure.builds[build.id] = build
            build._play(jobs or (Job("Build"),))
            return build

    def _add_check(self, name: str, job: str, url: str) -> Check:
        external_id = f"{self.definition_id}|{self.id}|{self.world.azure.project_id}"
        suite_id = zlib.crc32(self.head.sha.encode())  # one suite for each App and commit
        check_id, now = self.world.next_id(), self.world.clock.now()
        check = Check(
            self.head, AZURE_APP, check_id, suite_id, Job(job, None), name, url, external_id, self.attempt, now
        )
        check.begin()
        return check

    def _add_job(self, name: str) -> Check:
        return self._add_check(f"{self.name} ({name})", name, f"{self.html_url}&view=logs&jobId={self.guid(name)}")

    def _conclude(self) -> None:
        self.summary.complete(Job(self.name, self.conclusion))

    def guid(self, record: str) -> str:
        """The id of a record in the timeline."""
        return f"{zlib.crc32(record.encode()):08x}-0000-4000-8000-{self.id:012x}"

    def retry(self, what: str = "build", *, all_jobs: bool = False) -> None:
        with self.world.act():
            self.retries.append(what)
            self._next_attempt()
            self.summary = self._add_check(self.name, self.name, self.html_url)
            self.jobs = [
                self._add_job(check.job.name) if all_jobs or check.conclusion in FAILED else check
                for check in self.jobs
            ]
