"""A build of Azure Pipelines, in its one project."""

from __future__ import annotations

import re
import zlib

from bot.sandbox.accounts import AZURE_APP
from bot.sandbox.checks import FAILED, Check, Execution, Head, WorkflowJob

ORGANIZATION, PROJECT, PROJECT_ID = "acme", "widgets", "6f1d2c3b-8a47-4e59-9b10-5c2e7d4a9f31"
COMMAND = re.compile(r"/(?:azp|azurepipelines)(?: +|$)([^ ]*) *(.*)", re.IGNORECASE | re.DOTALL)


def is_command(body: str) -> bool:
    return bool(COMMAND.match(body.strip()))


class Build(Execution):
    """It has one check run named after the pipeline, and one named `PIPELINE (JOB)` for each job."""

    def __init__(self, head: Head, name: str, organization: str = ORGANIZATION) -> None:
        super().__init__(head, name)
        self.organization = organization
        self.invalid = ""  # why it never started
        self.definition_id = zlib.crc32(name.encode()) % 100_000
        self.project_url = f"{self.world.azure_url}/{organization}/{PROJECT_ID}"
        self.html_url = f"{self.project_url}/_build/results?buildId={self.id}"
        self.summary = self._add_check(name, name, self.html_url)

    @classmethod
    def start(
        cls,
        head: Head,
        pipeline: str,
        jobs: tuple[WorkflowJob, ...],
        organization: str = ORGANIZATION,
        invalid: str = "",
    ) -> Build:
        with head.repo.world.act():
            if pipeline not in head.repo.pipelines:
                head.repo.pipelines.append(pipeline)
            build = cls(head, pipeline, organization)
            if invalid:
                build.invalid, build.conclusion = invalid, "failure"
                build._conclude()
            elif jobs and jobs[0].conclusion == "neutral":  # a path filter left it out, and no job has a check
                build.conclusion = "neutral"
                build._conclude()
            else:
                build._play(jobs or (WorkflowJob("Build"),))
            return build

    def _add_check(self, name: str, job: str, url: str) -> Check:
        external_id = f"{self.definition_id}|{self.id}|{PROJECT_ID}"
        suite_id = zlib.crc32(self.head.sha.encode())  # one suite for each App and commit
        check_id, now = self.world.next_id(), self.world.clock.now()
        check = Check(
            self.head, AZURE_APP, check_id, suite_id, WorkflowJob(job, None), name, url, external_id, self.attempt, now
        )
        return self._begin(check)

    def _add_job(self, name: str) -> Check:
        return self._add_check(f"{self.name} ({name})", name, f"{self.html_url}&view=logs&jobId={self.guid(name)}")

    def _conclude(self) -> None:
        self.summary.complete(WorkflowJob(self.name, self.conclusion))

    def guid(self, record: str) -> str:
        """The id of a record in the timeline."""
        return f"{zlib.crc32(record.encode()):08x}-0000-4000-8000-{self.id:012x}"

    def retry(self) -> None:
        with self.world.act():
            self._next_attempt()
            self.summary = self._add_check(self.name, self.name, self.html_url)
            self.jobs = [self._add_job(check.job.name) if check.conclusion in FAILED else check for check in self.jobs]
