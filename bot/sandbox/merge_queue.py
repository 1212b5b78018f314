"""A pull request in the merge queue."""

from bot.sandbox.actions import Run
from bot.sandbox.azure import Build
from bot.sandbox.checks import Head, WorkflowJob


class QueueEntry:
    """A new commit each time that it is queued, with the same tree while neither side has changed."""

    def __init__(self, queued: Head, number: int, parent: str) -> None:
        repo = queued.repo
        sha = repo.commit_on(parent, {})
        repo.trees[sha] = repo.trees[parent][:20] + queued.sha[:20]
        self.head = Head(repo, queued.executions, sha, f"gh-readonly-queue/{repo.default_branch}/pr-{number}-{parent}")

    def run(self, workflow: str, *jobs: WorkflowJob) -> Run:
        return Run.start(self.head, workflow, jobs, "merge_group", "")

    def build(self, pipeline: str, *jobs: WorkflowJob) -> Build:
        return Build.start(self.head, pipeline, jobs)
