"""The runs of a pull request's base branch, to compare its failures with."""

from collections.abc import AsyncIterator, Sequence
from typing import Any
from urllib.parse import quote

from bot.ci.results.read.runs import check_runs, runs_of
from bot.core.checks import Run
from bot.errors import Refused
from bot.tasks.context import TaskContext

MOST_COMMITS = 10  # looked at for a pipeline that a path filter left out


async def _commits(context: TaskContext, base: dict[str, Any]) -> AsyncIterator[tuple[str, str]]:
    """Each as a name and, where it is known, a SHA: the tip, the pull request's base, and those before that."""
    yield quote(base["ref"], safe=""), ""
    yield base["sha"], base["sha"]
    for commit in (await context.repository.get(f"commits?sha={base['sha']}&per_page={MOST_COMMITS}"))[1:]:
        yield commit["sha"], commit["sha"]


async def base_runs(context: TaskContext, base: dict[str, Any], failing: Sequence[Run]) -> list[Run]:
    """The latest finished run of each workflow, and those still going with a job that is red already."""
    finished: dict[str, Run] = {}
    going: list[Run] = []
    wanted, seen = list(failing), dict[str, list[Run]]()
    try:
        async for ref, sha in _commits(context, base):
            if sha not in seen:
                checks = await check_runs(context, ref)
                sha = sha or next((check["head_sha"] for check in checks or ()), "")
                seen[sha] = await runs_of(context, checks, sha, branch=base["ref"])
                going += [run for run in seen[sha] if run.state == "running" and run.is_red]
            found = seen[sha]
            finished = {run.series: run for run in found if run.state in ("passed", "failed")} | finished
            wanted = [run for run in wanted if all(run.workflow != one.workflow for one in finished.values())]
            if ref == sha:  # beyond the pull request's base, only for what was left out
                wanted = [
                    run for run in wanted if any(one.name == run.name and one.state == "skipped" for one in found)
                ]
            if not wanted:
                break
    except Refused:  # the branch or commit is gone
        pass
    workflows = {run.workflow for run in failing}
    return sorted([*finished.values(), *going], key=lambda run: run.workflow not in workflows)
