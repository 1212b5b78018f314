"""A run of GitHub Actions."""

from __future__ import annotations

import uuid
import zlib
from dataclasses import replace

from bot.sandbox.accounts import ACTIONS_APP
from bot.sandbox.checks import FAILED, Check, Execution, Head, WorkflowJob


class Run(Execution):
    def __init__(self, head: Head, name: str, event: str, run_name: str) -> None:
        super().__init__(head, name)
        self.event, self.run_name = event or ("pull_request" if head.pull else "push"), run_name
        self.suite_id = self.world.next_id()
        self.workflow_id = zlib.crc32(name.encode())
        self.number = sum(run.name == name for run in head.executions)
        self.triggered_by = head.actor
        self.reruns: list[str] = []  # "failed" or "all", for each re-run

    @classmethod
    def start(cls, head: Head, workflow: str, jobs: tuple[WorkflowJob, ...], event: str, run_name: str) -> Run:
        with head.repo.world.act():
            run = cls(head, workflow, event, run_name)
            run._announce("requested")
            run._play(jobs or (WorkflowJob("build"),))
            return run

    @property
    def html_url(self) -> str:
        return f"{self.head.repo.html_url}/actions/runs/{self.id}"

    def _announce(self, action: str) -> None:
        if self.triggered_by != ACTIONS_APP.login:  # what a workflow's token starts may start no further workflow
            self.head.repo.emit("workflow_run", action, self.triggered_by, workflow_run=self, workflow=self)

    def _conclude(self) -> None:
        self._announce("completed")

    def _new_job(self, name: str) -> Check:
        job_id = self.world.next_id()
        url, external_id = f"{self.html_url}/job/{job_id}", str(uuid.UUID(int=job_id))
        job, now = WorkflowJob(name, None), self.world.clock.now()
        return Check(self.head, ACTIONS_APP, job_id, self.suite_id, job, name, url, external_id, self.attempt, now)

    def _add_job(self, name: str) -> Check:
        return self._begin(self._new_job(name))

    def _carry_over(self, old: Check) -> Check:
        """A job that is not run again appears in the new attempt under a new id, with its old result and times."""
        check = replace(self._new_job(old.name), job=old.job, started_at=old.started_at, completed_at=old.completed_at)
        self.checks.append(check)
        return check

    def rerun(self, which: str = "failed", by: str = "maintainer") -> None:
        with self.world.act():
            chosen = [check.name for check in self.jobs if which == "all" or check.conclusion in FAILED]
            self.reruns.append(which)
            self.triggered_by = by
            self._next_attempt()
            self._announce("in_progress")
            self.jobs = [self._add_job(job.name) if job.name in chosen else self._carry_over(job) for job in self.jobs]
