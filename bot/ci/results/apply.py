"""Storing what was decided about checks."""

from collections.abc import Iterable

from bot.ci.flaky.store import declare
from bot.ci.reruns.apply import save_starts
from bot.ci.results import store
from bot.core.actions import Action, DeclareFlaky, Recount, SaveFailures, SaveStart, SaveVerdict
from bot.store import tables
from bot.tasks.context import TaskContext
from bot.tasks.task import Task

COUNT_LATER = 60  # seconds until a watched failure's issue counts a pull request


def recount(task: Task, id_: str, branch: str, delay: float = 0) -> Task:
    """A look at the branch's issues alone."""
    look = task.follow_up(id_, task.event, number=0, branch=branch, gather="recount", background=True, delay=delay)
    return look.model_copy(update={"kind": "branch"})


async def keep_results(context: TaskContext, actions: Iterable[Action]) -> list[Task]:
    """Returns the tasks that should follow."""
    task, verdicts, starts, follow_ups = context.task, [], [], []
    for action in actions:
        match action:
            case SaveVerdict(number, job, verdict, rules):
                row = {"repo_id": task.repo_id, "number": number, "job": job, "rules": rules, "at": verdict.seen_at}
                verdicts.append(row | {"problem": verdict.problem, "verdict": verdict.model_dump_json()})
            case SaveFailures(failures):
                await context.store(store.save_failures, task.repo_id, failures)
            case SaveStart(start):
                starts.append(start)
            case DeclareFlaky(test, declared):
                await context.store(declare, task.repo_id, test, declared)
            case Recount(branch, head):
                follow_ups.append(recount(task, f"{task.repo_id}:{task.number}:recount:{head}", branch, COUNT_LATER))
    if verdicts:
        await context.store(store.save_rows, tables.job_verdicts, verdicts)
    if starts:
        await save_starts(context, starts)
    return follow_ups
