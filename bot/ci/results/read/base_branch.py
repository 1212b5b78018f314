"""The runs of a pull request's base branch, to compare its failures with."""

from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import quote

from bot.ci.flaky import BROKEN_AFTER
from bot.ci.results.read.jobs import with_jobs
from bot.ci.results.read.runs import check_runs, runs_of
from bot.core.checks import Checks, Run
from bot.errors import Refused
from bot.tasks.context import TaskContext

MOST_COMMITS = 10  # looked at for a pipeline that a path filter left out, or for how long one has been red


async def _line(context: TaskContext, ref: str) -> list[str]:
    return [commit["sha"] for commit in await context.repository.get(f"commits?sha={ref}&per_page={MOST_COMMITS}")]


async def _commits(context: TaskContext, checks: Checks) -> AsyncIterator[str]:
    """The tip, the pull request's base, and those before that. The queue's commit has a base of its own."""
    if not checks.tree:
        yield quote(checks.base, safe="")
    yield checks.base_sha
    for sha in (await _line(context, checks.base_sha))[1:]:
        yield sha


async def _runs_on(context: TaskContext, ref: str, branch: str, seen: dict[str, list[Run]]) -> list[Run]:
    """The newest first."""
    if ref not in seen:
        listed = await check_runs(context, ref, every=True)
        sha = next((check["head_sha"] for check in listed or ()), "" if ref == quote(branch, safe="") else ref)
        seen[ref] = seen[sha] = sorted(await runs_of(context, listed, sha, branch), key=lambda run: -run.id)
    return seen[ref]


async def base_runs(context: TaskContext, checks: Checks) -> list[Run]:
    """The latest finished run of each series, and those still going with a job that is red already.

    Where something may be flaky, also the runs before a red one, which tell whether it is broken.
    """
    failing = [run for run in checks.runs if any(job.state == "failed" for job in run.jobs)]
    wanted, workflows, seen = failing, {run.workflow for run in failing}, dict[str, list[Run]]()
    latest: dict[str, Run] = {}
    going: dict[int, Run] = {}
    earlier: list[Run] = []
    with suppress(Refused):  # the branch or commit is gone
        async for ref in _commits(context, checks):
            found = await _runs_on(context, ref, checks.base, seen)
            going |= {run.id: run for run in found if run.state == "running" and run.is_red}
            latest = {run.series: run for run in found[::-1] if run.state in ("passed", "failed")} | latest
            wanted = [run for run in wanted if all(run.workflow != one.workflow for one in latest.values())]
            if ref != quote(checks.base, safe=""):  # beyond the pull request's base, only for what was left out
                wanted = [run for run in wanted if any((it.name, it.state) == (run.name, "skipped") for it in found)]
            if not wanted:
                break
        red = {name: [run] for name, run in latest.items() if run.state == "failed" and run.workflow in workflows}
        tip = checks.base_sha if checks.tree else quote(checks.base, safe="")
        for sha in await _line(context, tip) if red and (checks.flakes or checks.declared) else ():
            for run in await _runs_on(context, sha, checks.base, seen) if red else ():
                if run.series in red and run.id < red[run.series][-1].id and run.state in ("passed", "failed"):
                    earlier.append(replace(run, overtaken=True))
                    red[run.series].append(run)
                    if run.state == "passed" or len(red[run.series]) == BROKEN_AFTER:
                        del red[run.series]
    present = sorted((*latest.values(), *going.values()), key=lambda run: run.workflow not in workflows)
    runs = (*(replace(run, overtaken=False) for run in present), *earlier)
    return [await with_jobs(context, run) if run.is_red else run for run in runs]
