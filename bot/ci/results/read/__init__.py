"""Reading a pull request's checks, their logs, and the same runs on its base branch."""

import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.analysis.thread import Thread
from bot.ci import azp, flaky
from bot.ci.flaky import store as ci_history
from bot.ci.reruns import OUTAGE_WINDOW
from bot.ci.reruns.starts import awaits_outcome
from bot.ci.results import findings
from bot.ci.results import store as ci
from bot.ci.results.read.base_branch import base_runs
from bot.ci.results.read.logs import with_logs
from bot.ci.results.read.runs import check_runs, earlier_attempts, red_statuses, runs_of, with_jobs
from bot.ci.watch.read import tracking_issues
from bot.core.checks import Checks, Failed, Flake, Head, Run, Start
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

FIRST_TIMERS = ("FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "NONE")


async def starts_of(context: TaskContext, numbers: Iterable[int]) -> tuple[Start, ...]:
    stored = [start for number in numbers for start in await context.store(ci.starts_of, context.task.repo_id, number)]
    return tuple(map(Start.model_validate_json, stored))


async def remembered(context: TaskContext, checks: Checks, shas: Collection[str]) -> Checks:
    """With what the store knows of these commits and of the repository's failures."""
    repo_id = context.task.repo_id
    flakes = await context.store(ci_history.flakes, repo_id, checks.now - flaky.WINDOW, checks.head)
    return replace(
        checks,
        failed=tuple(
            Failed(*row) for row in await context.store(ci_history.failures_on, repo_id, shas, Failed._fields)
        ),
        flakes={subject: Flake(*counts) for subject, counts in flakes.items()},
        failing_alike=await context.store(ci_history.failing_alike, repo_id, checks.now - OUTAGE_WINDOW),
        rest_organizations=context.azure.organizations,
    )


def _awaited(checks: Checks, sha: str) -> set[str]:
    """The names and series of that commit's runs whose next result is to be noted."""
    names = {name for start in checks.starts if start.sha == sha and awaits_outcome(start) for name in start.runs}
    unsettled = (one for one in checks.failed if one.sha == sha and not one.passed)
    return names | {one.series for one in unsettled if one.subject.startswith(flaky.CAN_FLAKE)}


async def _runs(context: TaskContext, checks: Checks, sha: str, red_too: bool) -> tuple[list[Run], bool]:
    """With their jobs where those matter, and whether the commit's checks could be read."""
    listed, awaited = await check_runs(context, sha), _awaited(checks, sha)
    runs = []
    for run in await runs_of(context, listed, sha):
        may_be_red = run.is_red or (listed is None and run.state == "running")
        matters = (red_too and may_be_red) or not awaited.isdisjoint((run.name, run.series))
        runs.append(await with_jobs(context, run) if matters else run)
    return runs, listed is not None


async def with_missed(context: TaskContext, checks: Checks, rules: Rules) -> Checks:
    """A failure that someone re-ran at once still tells what is flaky."""
    runs, missed = list(checks.runs), []
    for index, run in enumerate(runs if context.has_store else ()):
        read = {one.attempt for one in checks.failed if one.run_id == run.id}
        # An attempt may have been read only in part, and whether a failure has come again depends on the rest.
        if run.provider == "actions" and run.attempt > 1 and (run.is_red or run.attempt - 1 not in read):
            missed += [one for one in await earlier_attempts(context, run) if run.is_red or one.attempt not in read]
            runs[index] = await with_jobs(context, run) if run.state == "passed" and not run.jobs else run
    missed = await with_logs(context, missed, rules, context.task.number, cancelled_too=False) if missed else []
    return replace(checks, runs=tuple(runs), missed_runs=tuple(missed))


async def _with_logs(context: TaskContext, checks: Checks, base: dict[str, Any], rules: Rules, anew: bool) -> Checks:
    checks = await with_missed(context, checks, rules)
    runs = await with_logs(context, checks.runs, rules, context.task.number, cancelled_too=True, anew=anew)
    seen = findings.concluded(runs, checks.now)
    failing = [run for run in seen if any(job.state == "failed" and not job.finding.retry for job in run.jobs)]
    on_base = await base_runs(context, base, failing) if failing else []
    on_base = [await with_jobs(context, run) if run.is_red else run for run in on_base]
    if runs and all(run.state in ("passed", "skipped") for run in runs):  # about to be called green
        runs += await red_statuses(context, checks.head)
    return replace(
        checks,
        runs=tuple(runs),
        base_runs=tuple(await with_logs(context, on_base, rules, 0, cancelled_too=False)),
        tracking_issues=await tracking_issues(context, seen),
    )


async def read_checks(context: TaskContext, thread: Thread, rules: Rules, logs_wanted: bool, anew: bool) -> Checks:
    repository, key = context.repository, context.thread_key
    pull = await repository.get(f"pulls/{thread.number}")
    head, is_fork = pull["head"]["sha"], (pull["head"].get("repo") or {}).get("id") != repository.id
    machine_user = await context.credentials.machine_login()
    asking = {post.author for post in thread.comments if not post.is_bot and azp.names_in(post.body) is not None}
    writers = [one for one in asking if one == machine_user or await repository.can_write(one)]
    twins = set(await context.store(ci.pulls_at, repository.id, head)) - {thread.number}
    checks = Checks(
        head=head,
        base=pull["base"]["ref"],
        is_fork=is_fork,
        now=time.time(),
        rules=rules.version,
        heads=tuple(Head(*row) for row in await context.store(ci.heads_of, *key)),
        starts=await starts_of(context, [thread.number]),
        twin_starts=await starts_of(context, twins),
        default_branch=pull["base"]["repo"].get("default_branch") or pull["base"]["ref"],
        has_twin=bool(twins),
        author="" if is_fork and thread.association in FIRST_TIMERS else thread.author,
        writers=frozenset(writers),
        machine_user=machine_user,
    )
    shas = {context.task.sha, *(start.sha for start in checks.starts if awaits_outcome(start))}
    checks = await remembered(context, checks, {head, *shas})
    own = replace(context, azure=context.azure.for_pull_request(partial(repository.can_write, thread.author)))
    earlier = {}
    for sha in sorted(shas - ({head} if thread.is_open else set())):  # a result can come after a push or a merge
        if _awaited(checks, sha):
            with suppress(Refused):  # the commit is gone
                earlier[sha] = tuple((await _runs(own, checks, sha, red_too=False))[0])
    runs, sees_checks = await _runs(own, checks, head, logs_wanted) if thread.is_open else ([], True)
    learnt = await context.store(ci.learn_pipelines, repository.id, [r.name for r in runs if r.provider == "azure"])
    checks = replace(checks, runs=tuple(runs), earlier_runs=earlier, sees_checks=sees_checks, learnt=tuple(learnt))
    return await _with_logs(context, checks, pull["base"], rules, anew) if logs_wanted else checks
