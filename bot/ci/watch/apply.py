"""Making the store and the branch's issues agree with a plan."""

import logging

from bot.ci import watch
from bot.ci.reruns.apply import start_ci
from bot.ci.results.apply import keep_results
from bot.ci.watch import store
from bot.core.actions import Action, LookAgain, Outcome, Plan, StartCi
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.task import Task, WriteGuard

log = logging.getLogger(__name__)

UNBLOCK_GAP = 10  # seconds between two pull requests' looks


async def _open(context: TaskContext, action: watch.SetIssue) -> None:
    """The intent is stored first, so that after a doubtful outcome the issue is looked for."""
    repo_id, intended = context.task.repo_id, action.failure.model_copy(update={"opened_at": context.now})
    await context.store(store.save_watched, repo_id, intended)
    try:
        number = await context.repository.open_issue(action.title, action.body)
    except Refused:
        await context.store(store.save_watched, repo_id, intended.model_copy(update={"opened_at": 0}))
        raise
    await context.store(store.save_watched, repo_id, intended.model_copy(update={"issue": number}))


def _again(task: Task, key: str, delay: float) -> Task:
    return task.model_copy(update={"id": f"{task.repo_id}:branch:{key}", "delay": delay, "gather": "", "tries": 0})


async def _write(context: TaskContext, action: Action, guard: WriteGuard, follow_ups: list[Task]) -> None:
    task = context.task
    match action:
        case watch.SaveBranch(runs, failures):
            await context.store(store.save_watched, task.repo_id, *failures)
            await context.store(store.save_runs, task.repo_id, runs)
        case watch.SetIssue(failure, _, body):
            await guard()
            await (context.repository.edit_issue(failure.issue, body) if failure.issue else _open(context, action))
        case watch.SayGreen(failure, body):
            await guard()
            await context.repository.comment(failure.issue, body)
            await context.store(store.save_watched, task.repo_id, failure.model_copy(update={"said_green": True}))
        case watch.Unblock(numbers, jobs):
            await context.store(store.note_mended, task.repo_id, numbers, jobs, task.sha)
            for index, number in enumerate(numbers):
                fields = {"number": number, "delay": index * UNBLOCK_GAP, "gather": "mended"}
                follow_ups.append(task.follow_up(f"{task.id}:mended:{number}", "checks", **fields))
        case LookAgain(key, delay):
            follow_ups.append(_again(task, key, delay))
        case StartCi() if (after := await start_ci(context, action.start, guard)).state != "sent":
            follow_ups.append(_again(task, f"report:{after.key}", 0))
            raise Refused(after.refusal)


async def apply_branch(context: TaskContext, plan: Plan, guard: WriteGuard, outcomes: dict[int, Outcome]) -> list[Task]:
    """Notes in `outcomes` what came of each action, by its `id`. Returns the tasks that should follow."""
    follow_ups = await keep_results(context, plan.actions)
    for action in plan.actions:
        try:
            await _write(context, action, guard, follow_ups)
            outcomes[id(action)] = Outcome("done")
        except Refused as refusal:  # a refused issue must not cost a re-run
            outcomes[id(action)] = Outcome("refused", str(refusal))
            log.warning("%s", refusal)
    return follow_ups
