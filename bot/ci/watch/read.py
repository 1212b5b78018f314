"""Reading the watched runs of the default branch. One such task runs at a time in a repository."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from bot.analysis.thread import Thread, seconds, stamp
from bot.ci import results, watch
from bot.ci.results.read import remembered, with_failures
from bot.ci.results.read.jobs import with_jobs
from bot.ci.results.read.runs import check_runs, runs_of
from bot.ci.results.store import starts_of
from bot.ci.watch import issue, store
from bot.ci.watch.watched import Branch, BranchRun, Orphan, PresentIssue, WatchedFailure
from bot.core.checks import BRANCH, Checks, Run
from bot.core.snapshot import Snapshot, Watched
from bot.errors import Refused
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

DAY = 86_400
BLOCKED_FOR = 14 * DAY  # after that, a pull request's failure is no reason to look at it
CLOCK_SLACK = 600  # seconds by which GitHub's clock may differ
MOST_OVERTAKEN = 10  # runs of one commit that are read beside the latest


async def watched_in(context: TaskContext, item: dict[str, Any]) -> Watched | None:
    """Of an issue that the bot opened, which is no report whatever its text is now. A token's owner reports too."""
    user, login = item["user"] or {}, await context.credentials.login()
    if user.get("login") != login or "pull_request" in item:
        return None
    stored = await context.store(store.watched, context.task.repo_id, True)
    if failure := next((one for one in stored if one.issue == item["number"]), issue.failure_in(item, login)):
        return Watched([streak.name for streak in failure.streaks.values()], sorted(failure.problems - {""}))
    return Watched() if user.get("type") == "Bot" or issue.marker(item, f"{issue.SLOT}:", login) else None


async def _recovered(
    context: TaskContext, stored: Sequence[WatchedFailure], login: str
) -> tuple[list[WatchedFailure], list[Orphan]]:
    """The failures of open issues that the store has lost, or had taken to be over."""
    keys, numbers, found, orphans = {one.key for one in stored}, {one.issue for one in stored}, [], []
    with suppress(Refused):  # issues are switched off
        for item in await context.repository.items(f"issues?state=open&creator={quote(login)}"):
            failure, opened_at = issue.failure_in(item, login), seconds(item["created_at"])
            if failure and failure.key not in keys:
                found.append(failure.model_copy(update={"issue": item["number"], "opened_at": opened_at}))
            elif not failure and item["number"] not in numbers and issue.marker(item, f"{issue.SLOT}:", login):
                orphans.append(Orphan(item["number"], item["body"], opened_at))
    return found, orphans


async def _lost_issue(context: TaskContext, failure: WatchedFailure, login: str) -> dict[str, Any] | None:
    """After a request whose answer never came."""
    since = stamp(failure.opened_at - CLOCK_SLACK)
    for item in await context.repository.items(f"issues?state=all&since={since}"):
        if issue.marker(item, f"{issue.SLOT}:{failure.key}", login):
            return dict(item)
    context.try_again_first()  # GitHub's lists can lag
    return None


async def _present(context: TaskContext, failure: WatchedFailure, login: str) -> PresentIssue | None:
    repository, gone = context.repository, PresentIssue(failure.issue, "", is_open=False)
    try:
        item = await (
            repository.get(f"issues/{failure.issue}") if failure.issue else _lost_issue(context, failure, login)
        )
    except Refused as refusal:
        if not failure.issue or refusal.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise
        return gone
    if item is None:
        return None
    if not repository.holds(item):
        await repository.locate()  # it was transferred, unless the repository has just been renamed
        if not repository.holds(item):
            return gone
    unsure = failure.is_green and not failure.said_green and item["comments"]
    comments = await repository.items(f"issues/{item['number']}/comments") if unsure else []
    says_green = any(issue.marker(comment, issue.GREEN_SLOT, login) for comment in comments)
    return PresentIssue(item["number"], item["body"] or "", item["state"] == "open", item["locked"], says_green)


async def _listed_runs(context: TaskContext, run: Run) -> list[dict[str, Any]]:
    """GitHub knows the good runs from before the bot watched, and the later ones that have not finished."""
    path = f"actions/workflows/{run.workflow.partition(':')[2]}/runs?branch={quote(context.task.branch, safe='')}"
    with suppress(Refused):
        if run.provider == "actions" and run.is_red:
            return list((await context.repository.get(f"{path}&event={run.event}&per_page=30"))["workflow_runs"])
    return []


async def _commits(context: TaskContext) -> dict[str, int]:
    """The branch's latest, newest first, each with the pull request that it merged or 0."""
    get, branch = context.repository.get, quote(context.task.branch, safe="")
    with suppress(Refused):
        pulls = await get(f"pulls?state=closed&base={branch}&sort=updated&direction=desc&per_page=100")
        merged = {pull["merge_commit_sha"]: pull["number"] for pull in pulls if pull["merged_at"]}
        return {one["sha"]: merged.get(one["sha"], 0) for one in await get(f"commits?sha={branch}&per_page=100")}
    return {}


async def _checks(context: TaskContext, runs: Sequence[Run], rules: Rules) -> Checks:
    task, ended = context.task, ("passed", "failed", "cancelled")
    # One that is still going only confirms a re-run.
    runs = [await with_jobs(context, run) if run.state in ended else replace(run, jobs=()) for run in runs]
    starts = tuple(start for start in await context.store(starts_of, task.repo_id, [0]) if start.sha == task.sha)
    checks = Checks(task.sha, task.branch, context.now, rules=rules.version, author=BRANCH, witness=BRANCH)
    checks = await remembered(context, replace(checks, runs=tuple(runs), starts=starts), {task.sha})
    return await with_failures(context, checks, rules)


async def read_branch(context: TaskContext, rules: Rules) -> tuple[Snapshot, Branch] | None:
    """With no commit in the task, the issues are only brought up to date. None where nothing hangs on the branch."""
    task, now, login = context.task, context.now, await context.credentials.login()
    blocked = await context.store(store.blocked, task.repo_id, now - BLOCKED_FOR, task.sha)
    if not rules.config.ci.watch and not blocked:
        return None
    listed = await check_runs(context, task.sha, every=True) if task.sha else None
    found = [run for run in await runs_of(context, listed, task.sha, task.branch) if run.state != "skipped"]
    blocking = {job.partition(" ")[0] for _, job in blocked}
    deciding = [await with_jobs(context, run) for run in found if run.workflow in blocking and not run.overtaken]

    found = [run for run in found if watch.is_watched(run, rules.config)]
    recent = {name: await context.store(store.recent_runs, task.repo_id, name) for name in {r.series for r in found}}
    known = {one.id: one for runs in recent.values() for one in runs}
    settled = {one.settled for one in known.values()}
    overtaken = [run for run in sorted(found, key=lambda run: run.id) if run.overtaken][-MOST_OVERTAKEN:]
    runs = [*(run for run in overtaken if run.occurrence not in settled), *(run for run in found if not run.overtaken)]
    checks, latest = await _checks(context, runs, rules), {}
    for run in checks.runs:
        others = await _listed_runs(context, run)
        latest[run.series] = max(run.id, *(one["id"] for one in others), *(one.id for one in recent[run.series]), 0)
        for one in (one for one in others if one["conclusion"] == "success" and one["id"] < run.id):
            where = {"id": one["id"], "sha": one["head_sha"], "url": one["html_url"], "series": run.series}
            known.setdefault(one["id"], BranchRun(at=min(seconds(one["updated_at"]), now), passed=True, **where))

    stored, is_red = await context.store(store.watched, task.repo_id), any(run.is_red for run in checks.runs)
    may_lack = rules.config.ci.watch and (is_red or not task.sha or not all(recent.values()))
    recovered, orphans = await _recovered(context, stored, login) if may_lack else ([], [])
    families = results.clues(checks.runs).families
    failures = recovered + [
        one
        for one in stored
        if (is_red and one.may_cover(families))
        or (one.opened_at and not one.issue)
        or ((recent.keys() & one.streaks or not task.sha) and not (one.is_green and (one.said_green or one.closed)))
    ]
    issues = {one.key: await _present(context, one, login) for one in failures if one.opened_at}
    branch = Branch(
        web_url=f"{context.web_url}/{context.repository.name}",
        failures=tuple(failures),
        recovered=frozenset(one.key for one in recovered),
        orphans=tuple(orphans),
        runs=tuple(known.values()),
        latest=latest,
        commits=await _commits(context) if is_red or (task.sha and failures) else {},
        issues={key: present for key, present in issues.items() if present},
        hits=await context.store(store.hits, task.repo_id, families.union(*(one.subjects for one in failures))),
        opened_today=await context.store(store.issues_opened, task.repo_id, now - DAY),
        blocked=blocked,
        deciding=tuple(deciding),
    )
    title = f"{task.branch} at {task.sha[:7]}" if task.sha else task.branch
    thread = Thread(context.repository.name, 0, title, "", url=runs[-1].url if runs else "")
    return Snapshot(thread, rules.library, login, rules.config, rules.mode, checks=checks), branch
