"""Reading a pull request's checks, their logs, and the same runs on its base branch."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.analysis.thread import Thread
from bot.ci import azp, results
from bot.ci.flaky.read import with_flakes
from bot.ci.reruns import OUTAGE_WINDOW
from bot.ci.reruns.starts import awaits_outcome
from bot.ci.results import store
from bot.ci.results.read.base_branch import base_runs
from bot.ci.results.read.jobs import earlier_attempts, with_jobs
from bot.ci.results.read.logs import with_logs
from bot.ci.results.read.runs import check_runs, red_statuses, runs_of
from bot.ci.tracking.read import tracking_issues
from bot.core.checks import OUTSIDER, Checks, Head, Run
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

FIRST_TIMERS = ("FIRST_TIMER", "FIRST_TIME_CONTRIBUTOR", "NONE")
_RELABELLED = ("renamed", "labeled", "unlabeled", "milestoned")


async def remembered(context: TaskContext, checks: Checks, shas: Collection[str]) -> Checks:
    """With what the store knows of these commits and of the repository's failures."""
    repo_id = context.task.repo_id
    return replace(
        checks,
        failed=await context.store(store.failures_on, repo_id, shas, checks.number, checks.tree),
        failing_alike=await context.store(store.failing_alike, repo_id, checks.now - OUTAGE_WINDOW),
        rest_organizations=context.azure.organizations,
    )


def _awaited(checks: Checks, sha: str) -> set[str]:
    """The names and series of that commit's runs whose next result is to be noted."""
    names = {name for start in checks.starts if start.sha == sha and awaits_outcome(start) for name in start.runs}
    unsettled = (one for one in checks.failed if (one.sha == sha or checks.tree) and not one.passed)
    return names | {one.series for one in unsettled if one.subject.startswith(results.SPECIFIC)}


async def _runs(context: TaskContext, checks: Checks, sha: str, red_too: bool) -> tuple[tuple[Run, ...], bool]:
    """With their jobs where those matter, and whether the commit's checks could be read."""
    listed, awaited = await check_runs(context, sha), _awaited(checks, sha)
    runs = []
    for run in await runs_of(context, listed, sha):
        may_be_red = run.is_red or (listed is None and run.state == "running")
        matters = (red_too and may_be_red) or not awaited.isdisjoint((run.name, run.series))
        runs.append(await with_jobs(context, run) if matters else run)
    return tuple(runs), listed is not None


async def with_failures(context: TaskContext, checks: Checks, rules: Rules, anew: bool = False) -> Checks:
    """With its failed jobs' logs. An attempt that someone re-ran at once still tells what is flaky."""
    runs, missed = list(checks.runs), []
    for index, run in enumerate(runs if context.has_store else ()):
        read = {one.attempt for one in checks.failed if one.run_id == run.id}
        # An attempt may have been read only in part, and whether a failure has come again depends on the rest.
        if run.provider == "actions" and run.attempt > 1 and (run.is_red or run.attempt - 1 not in read):
            missed += [one for one in await earlier_attempts(context, run) if run.is_red or one.attempt not in read]
            runs[index] = await with_jobs(context, run) if run.state == "passed" and not run.jobs else run
    missed_runs = await with_logs(context, missed, rules, checks.number)
    read_runs = await with_logs(context, runs, rules, checks.number, cancelled_too=True, anew=anew)
    return await with_flakes(context, replace(checks, runs=read_runs, missed_runs=missed_runs))


async def _compared(context: TaskContext, checks: Checks, rules: Rules, anew: bool) -> Checks:
    checks = await with_failures(context, checks, rules, anew)
    if not any(job.state == "failed" for run in checks.runs for job in run.jobs):
        return checks
    on_base = await with_logs(context, await base_runs(context, checks), rules, 0)
    return replace(checks, base_runs=on_base, tracking_issues=await tracking_issues(context, checks.runs))


async def _in_queue(context: TaskContext, checks: Checks, sha: str) -> Checks | None:
    try:
        (commit,) = await context.repository.get(f"commits?sha={sha}&per_page=1")
    except Refused:  # the commit is gone
        return None
    queue = await remembered(context, replace(checks, head=sha, tree=commit["commit"]["tree"]["sha"], starts=()), {sha})
    runs, _ = await _runs(context, queue, sha, red_too=True)
    return replace(queue, runs=runs, earlier_runs={}, base_sha=commit["parents"][0]["sha"])


async def read_checks(
    context: TaskContext, thread: Thread, events: Sequence[Any], rules: Rules, logs_wanted: bool, anew: bool
) -> Checks:
    """`events` are those of the thread, as GitHub lists them."""
    repository, key = context.repository, context.thread_key
    pull = await repository.get(f"pulls/{thread.number}")
    head, is_fork = pull["head"]["sha"], (pull["head"].get("repo") or {}).get("id") != repository.id
    login, machine_user = await context.credentials.login(), await context.credentials.machine_login()
    asking = {post.author for post in thread.comments if not post.is_bot and azp.names_in(post.body) is not None}
    twins = set(await context.store(store.pulls_at, repository.id, head)) - {thread.number}
    by_people = [event for event in events if (event["actor"] or {}).get("login") != login]
    checks = Checks(
        head=head,
        base=pull["base"]["ref"],
        now=context.now,
        number=thread.number,
        is_fork=is_fork,
        base_sha=pull["base"]["sha"],
        rules=rules.version,
        heads=tuple(Head(*row) for row in await context.store(store.heads_of, *key)),
        starts=await context.store(store.starts_of, repository.id, [thread.number]),
        twin_starts=await context.store(store.starts_of, repository.id, twins),
        default_branch=pull["base"]["repo"].get("default_branch") or pull["base"]["ref"],
        has_twin=bool(twins),
        force_pushed_at=max((it["created_at"] for it in events if it["event"] == "head_ref_force_pushed"), default=""),
        relabelled_at=max((it["created_at"] for it in by_people if it["event"] in _RELABELLED), default=""),
        author="" if is_fork and thread.association in FIRST_TIMERS else thread.author,
        writers=frozenset([one for one in asking if one == machine_user or await repository.can_write(one)]),
        machine_user=machine_user,
    )
    queued = await context.store(store.last_queued, *key, checks.pushed_at)
    shas = {context.task.sha, *(start.sha for start in checks.starts if awaits_outcome(start))} - {queued}
    checks = await remembered(context, checks, {head, *shas})
    own = replace(context, azure=context.azure.for_pull_request(partial(repository.can_write, thread.author)))
    earlier = {}
    for sha in sorted(shas - ({head} if thread.is_open else set())):  # a result can come after a push or a merge
        if _awaited(checks, sha):
            with suppress(Refused):  # the commit is gone
                earlier[sha] = (await _runs(own, checks, sha, red_too=False))[0]
    runs, sees_checks = await _runs(own, checks, head, logs_wanted) if thread.is_open else ((), True)
    learnt = await context.store(store.learn_pipelines, repository.id, [r.name for r in runs if r.provider == "azure"])
    is_rerun = any(run.attempt > 1 for some in (runs, *earlier.values()) for run in some)
    witness = thread.author if is_rerun and await repository.can_write(thread.author) else OUTSIDER
    checks = replace(checks, earlier_runs=earlier, sees_checks=sees_checks, learnt=tuple(learnt), witness=witness)
    if not logs_wanted:
        return replace(checks, runs=runs)
    if runs and all(run.state in ("passed", "skipped") for run in runs):  # about to be called green
        runs += tuple(await red_statuses(context, head))
    queue = await _in_queue(own, checks, queued) if queued else None
    queue = queue and await _compared(context, queue, rules, anew)
    return await _compared(context, replace(checks, runs=runs, queue=queue), rules, anew)
