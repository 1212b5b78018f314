"""What an event costs: finding a commit's pull request, and whether it is time to look at it."""

from http import HTTPStatus
from typing import Any

from cachetools import TTLCache

from bot.ci.flaky.store import end_declarations
from bot.ci.results import store
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.task import Task

MOST_PULLS = 500  # searched for a commit that no stored event names, most recently updated first
SEARCH_LASTS = 600  # seconds; a pull request that is opened meanwhile comes with an event of its own
GATHER = 2  # seconds in which a commit's events become one look
# The least seconds between two reports of one commit's failures: by the reports so far, or the runs that have failed.
JOB_GAPS = (0, 5, 10, 60, 180)
RUN_GAPS = (0, 0, 0, 0, 0, 180)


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
        if task.queued:
            await context.store(store.note_queued, task.repo_id, task.queued, task.sha, task.at)
        numbers = [task.queued] if task.queued else await context.store(store.pulls_at, *key) or self._searched.get(key)
        if numbers is None:
            numbers = self._searched[key] = await self._search(context)
        if numbers and task.pipeline:
            await context.store(store.learn_pipelines, task.repo_id, [task.pipeline])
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
        return None if await context.store(store.has_record, *context.thread_key) else []
    looks, series, last_at = await context.store(store.reported, *context.thread_key, task.sha)
    gaps, count = (JOB_GAPS, looks) if task.result == "job failed" else (RUN_GAPS, series)
    wait = (last_at or 0) + gaps[min(count, len(gaps) - 1)] - context.now
    if wait <= 0:
        return None
    return [task.model_copy(update={"id": f"{task.id}:due", "delay": wait, "result": ""})]


async def note_event(context: TaskContext, issue: dict[str, Any]) -> None:
    """What must be stored whatever becomes of the look."""
    task = context.task
    if task.event.startswith("pull_request."):
        await context.store(
            store.note_head, *context.thread_key, task.sha, task.at, task.event.endswith(".synchronize")
        )
    elif task.event == "issues.closed" and issue["state"] == "closed":
        await context.store(end_declarations, *context.thread_key)
