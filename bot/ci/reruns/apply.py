"""Starting CI, with the intent stored first."""

from collections.abc import Iterable

from bot.ci import azp
from bot.ci.results.store import save_rows
from bot.core.checks import Start
from bot.core.wording import say
from bot.errors import Refused
from bot.hosts.github import Unauthorized
from bot.hosts.repository import Repository
from bot.store import tables
from bot.tasks.context import TaskContext
from bot.tasks.task import WriteGuard


async def save_starts(context: TaskContext, starts: Iterable[Start]) -> None:
    repo_id, number = context.thread_key
    rows = [
        {"repo_id": repo_id, "number": number, "automatic": not start.command, "start": start.model_dump_json()}
        | start.model_dump(include={"key", "problem", "state", "outcome", "at"})
        for start in starts
    ]
    await context.store(save_rows, tables.starts, rows)


async def _send(context: TaskContext, start: Start) -> dict[str, object]:
    """What changes in the start."""
    repository, sent = context.repository, dict[str, object](state="sent")
    if start.how == "azp":
        as_machine_user = Repository(context.credentials.machine_user(), repository.id, repository.name)
        try:
            sent["comment_id"] = await as_machine_user.comment(context.task.number, azp.comment_for(start.runs))
        except Unauthorized:
            context.credentials.forget_machine_user()
            raise Refused("AZP_COMMENT_TOKEN is no longer valid") from None
    elif start.how != "azure":
        await repository.rerun(start.run_id, only_failed=start.how == "actions")
    elif not await context.azure.retry(start.project, start.run_id) and not start.tried and not start.command:
        return {"state": "dropped", "refusal": say("ci_overtaken")}
    return sent | {"at": context.now}


async def _is_current(context: TaskContext, start: Start) -> bool:
    if not context.task.number:  # the default branch, whose code needs no approval
        return True
    pull = await context.repository.get(f"pulls/{context.task.number}")
    return bool(pull["head"]["sha"] == start.sha and pull["state"] == "open")


async def start_ci(context: TaskContext, start: Start, guard: WriteGuard) -> Start:
    """Returns it as it stands afterwards."""
    await guard()  # it can wait, so the last look at the head comes after it
    await save_starts(context, [start.model_copy(update={"tried": True})])
    changes: dict[str, object] = {"state": "dropped", "refusal": say("ci_head_moved")}
    if await _is_current(context, start):
        try:
            changes = await _send(context, start)
        except Refused as refusal:
            words = say("ci_refused", host="Azure" if start.how == "azure" else "GitHub", message=refusal)
            can_paste = start.how == "azure" and context.task.number
            hint = " " + say("ci_by_hand", command=azp.comment_for(start.runs)) if can_paste else ""
            changes = {"state": "refused", "refusal": words + hint}
    start = start.model_copy(update=changes | {"tried": True})
    await save_starts(context, [start])
    return start
