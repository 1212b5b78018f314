"""What is known to make a commit's failures flaky, or broken."""

from contextlib import suppress
from dataclasses import replace

from bot.ci import flaky, results
from bot.ci.flaky import store
from bot.ci.watch.store import recent_runs
from bot.core.checks import Checks
from bot.errors import Refused
from bot.tasks.context import TaskContext


async def is_open_issue(context: TaskContext, number: int) -> bool:
    with suppress(Refused):
        issue = await context.repository.get(f"issues/{number}")
        return issue["state"] == "open" and "pull_request" not in issue and context.repository.holds(issue)
    return False


async def with_flakes(context: TaskContext, checks: Checks) -> Checks:
    repo_id, since, families = context.task.repo_id, checks.now - flaky.WINDOW, results.clues(checks.runs).families
    if not families:
        return checks
    flakes = await context.store(store.flakes, repo_id, families, since, checks.head)
    declared = await context.store(store.declared, repo_id)
    declared = {test: one for test, one in declared.items() if results.family(test) in families}
    still_open = {issue for issue in {one.issue for one in declared.values()} if await is_open_issue(context, issue)}
    doubted = set(map(results.family, (*declared, *(subject for subject, _ in flakes))))
    on_branch: dict[str, dict[int, set[str]]] = {}
    for series, run_id, subject in await context.store(store.failed_on_branch, repo_id, doubted, since):
        if series not in on_branch:
            runs = await context.store(recent_runs, repo_id, series)
            on_branch[series] = {run.id: set() for run in runs if not run.cancelled}
        on_branch[series].setdefault(run_id, set()).add(subject)
    declared = {test: one for test, one in declared.items() if one.issue in still_open}
    return replace(checks, flakes=flakes, declared=declared, branch_failures=on_branch)
