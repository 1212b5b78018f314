"""From a finished check to a look at a pull request, spending as few requests as can be."""

import time
from http import HTTPStatus

from cachetools import TTLCache

from bot.ci.flaky import store as ci_history
from bot.ci.results import store as ci
from bot.core.snapshot import Snapshot
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.task import Task

MOST_PULLS = 500  # searched for a commit that no stored event names, most recently updated first
SEARCH_LASTS = 600  # seconds; a pull request that is opened meanwhile comes with an event of its own
GATHER = 2  # seconds in which a commit's events become one look
# The least seconds between two reports of one commit's failures: by the reports so far, or the runs that have failed.
JOB_GAPS = (0, 5, 10, 60, 180)
RUN_GAPS = (0, 0, 0, 0, 0, 180)
COUNT_LATER = 60  # seconds until a watched failure's issue counts a pull request


class PullFinder:
    """By head commit, since the events of a fork's checks name no pull request."""

    def __init__(self) -> None:
        self._searched: TTLCache[tuple[int, str], list[int]] = TTLCache(10_000, SEARCH_LASTS)

    async def _search(self, context: TaskContext) -> list[int]:
        await context.repository.locate()
        path, seen = f"{context.repository.path}/pulls?state=open&sort=updated&direction=desc", 0
        try:
            async for pull in context.repository.github.pages(path):
                if pull["head"]["sha"] == context.task.sha:
                    return [pull["number"]]
                if (seen := seen + 1) == MOST_PULLS:
                    break
        except Refused as refusal:
            if refusal.status != HTTPStatus.NOT_FOUND:
                raise
        return []

    async def looks(self, context: TaskContext) -> list[Task]:
        """The work is done in each pull request's own partition."""
        task = context.task
        key = task.repo_id, task.sha
        numbers = await context.store(ci.pulls_at, *key) or self._searched.get(key)
        if numbers is None:
            numbers = self._searched[key] = await self._search(context)
        if numbers and task.pipeline:
            await context.store(ci.learn_pipelines, task.repo_id, [task.pipeline])
        delay = context.has_store * GATHER * (2 if task.result == "job failed" else 1)  # its run may be about to end
        gather = f"{'passed' if task.result == 'passed' else 'failed'}:{task.sha}"
        fields = {"sha": task.sha, "result": task.result, "gather": gather, "delay": delay}
        return [task.follow_up(f"{task.id}:{number}", "checks", number=number, **fields) for number in numbers]


async def instead_of_looking(context: TaskContext) -> list[Task] | None:
    """Nothing where the result cannot change the comment, or the same task later. None where it is time to look."""
    task = context.task
    if task.kind != "thread" or not task.result or not context.has_store:
        return None
    if task.result == "passed":
        return None if await context.store(ci_history.has_record, *context.thread_key) else []
    reported = await context.store(ci_history.reported, *context.thread_key, task.sha)
    gaps, count = (JOB_GAPS, reported.looks) if task.result == "job failed" else (RUN_GAPS, reported.series)
    wait = reported.last_at + gaps[min(count, len(gaps) - 1)] - time.time()
    if wait <= 0:
        return None
    return [task.model_copy(update={"id": f"{task.id}:due", "delay": wait, "result": ""})]


def recounts(task: Task, snapshot: Snapshot) -> list[Task]:
    """For a pull request that fails as the default branch does."""
    checks = snapshot.checks
    if not checks or not any(issue.subjects for issue in checks.tracking_issues):
        return []
    later = task.follow_up(f"{task.repo_id}:{task.number}:recount:{checks.head}", "checks", number=0, delay=COUNT_LATER)
    fields = {"kind": "branch", "branch": checks.default_branch, "gather": "recount", "background": True}
    return [later.model_copy(update=fields)]


def after_own_issue(task: Task) -> list[Task]:
    """Its failure should know that a person closed or reopened it, though its workflow may never run again."""
    if task.event not in ("issues.closed", "issues.reopened") or not task.branch:
        return []
    look = task.follow_up(f"{task.id}:branch", task.event, number=0, branch=task.branch, gather="recount")
    return [look.model_copy(update={"kind": "branch"})]
