"""Reading and applying for the watched runs of the default branch. One such task runs at a time in a repository."""

import logging
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from bot.analysis.thread import Thread
from bot.ci import flaky, watch
from bot.ci.flaky import store as ci_history
from bot.ci.reruns import apply as ci_writes
from bot.ci.results import findings
from bot.ci.results import store as ci
from bot.ci.results.read import remembered, starts_of, with_missed
from bot.ci.results.read.logs import with_logs
from bot.ci.results.read.runs import check_runs, runs_of, with_jobs
from bot.ci.watch.watched import Branch, BranchRun, Hit, PresentIssue, WatchedFailure
from bot.core import markup
from bot.core.actions import Action, LookAgain, Plan, StartCi
from bot.core.checks import Checks, Run
from bot.core.snapshot import Snapshot
from bot.errors import Refused
from bot.store import decisions, tables
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules
from bot.tasks.task import Task, WriteGuard
from bot.triage import journal
from bot.triage.journal import Outcome

log = logging.getLogger(__name__)

DAY = 86_400
CLOCK_SLACK = 600  # seconds by which GitHub's clock may differ
AUTHOR = "(branch)"  # no login has brackets


def _is_marked(item: dict[str, Any], slot: str, login: str) -> bool:
    marker = markup.marker_of(markup.split_addition(item["body"] or "")[0])
    return (item["user"] or {}).get("login") == login and marker is not None and marker[0].startswith(slot)


async def is_own_issue(context: TaskContext, issue: dict[str, Any]) -> bool:
    """One that the bot opened is no report for it to answer, whatever its text is now. A token's owner reports too."""
    user, login = issue["user"] or {}, await context.credentials.login()
    if user.get("login") != login or "pull_request" in issue:
        return False
    if user.get("type") == "Bot" or _is_marked(issue, "watch:", login):
        return True
    stored = await context.store(ci_history.watched, context.task.repo_id, over_too=True)
    return any(WatchedFailure.model_validate_json(one).issue == issue["number"] for one in stored)


async def _lost_issue(context: TaskContext, failure: WatchedFailure, login: str) -> dict[str, Any] | None:
    """After a request whose answer never came."""
    since = datetime.fromtimestamp(failure.opened_at - CLOCK_SLACK, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
    for issue in await context.repository.items(f"issues?state=all&since={since}"):
        if _is_marked(issue, watch.slot_of(failure), login):
            return dict(issue)
    context.try_again_first()  # GitHub's lists can lag
    return None


async def _present(context: TaskContext, failure: WatchedFailure, login: str) -> PresentIssue | None:
    repository = context.repository
    try:
        issue = await (
            repository.get(f"issues/{failure.issue}") if failure.issue else _lost_issue(context, failure, login)
        )
    except Refused as refusal:
        if not failure.issue or refusal.status not in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise
        return PresentIssue(failure.issue, "", is_open=False)
    if issue is None:
        return None
    if not issue["repository_url"].lower().endswith(repository.path.lower()):  # transferred
        return PresentIssue(failure.issue, "", is_open=False)
    unsure = failure.is_green and not failure.said_green and issue["comments"]
    comments = await repository.items(f"issues/{issue['number']}/comments") if unsure else []
    says_green = any(_is_marked(comment, watch.GREEN_SLOT, login) for comment in comments)
    return PresentIssue(issue["number"], issue["body"] or "", issue["state"] == "open", issue["locked"], says_green)


async def _listed_runs(context: TaskContext, run: Run) -> list[dict[str, Any]]:
    """GitHub knows the good runs from before the bot watched, and the later ones that have not finished."""
    if run.provider != "actions" or not run.is_red:
        return []
    query = f"branch={quote(context.task.branch, safe='')}&event={run.event}&per_page=30"
    try:
        path = f"actions/workflows/{run.workflow.partition(':')[2]}/runs?{query}"
        return list((await context.repository.get(path))["workflow_runs"])
    except Refused:
        return []


async def _history(context: TaskContext, runs: Sequence[Run], now: float) -> tuple[list[BranchRun], set[str]]:
    history, superseded = list[BranchRun](), set()
    for run in runs:
        listed = await _listed_runs(context, run)
        stored = await context.store(ci_history.recent_runs, context.task.repo_id, run.series)
        known = {one.id: one for one in map(BranchRun.model_validate_json, stored)}
        for one in listed:
            if one["conclusion"] == "success" and one["id"] < run.id and one["id"] not in known:
                at = min(datetime.fromisoformat(one["updated_at"]).timestamp(), now)
                place = {"id": one["id"], "sha": one["head_sha"], "url": one["html_url"]}
                known[one["id"]] = BranchRun(series=run.series, at=at, passed=True, **place)
        history += known.values()
        if max((*known, *(one["id"] for one in listed), 0)) > run.id:
            superseded.add(run.series)
    return history, superseded


async def read(context: TaskContext, rules: Rules) -> tuple[Snapshot, Checks, Branch]:
    """With no commit in the task, the issues are only brought up to date."""
    task, now, login = context.task, time.time(), await context.credentials.login()
    stored = [WatchedFailure.model_validate_json(one) for one in await context.store(ci_history.watched, task.repo_id)]
    found = await runs_of(context, await check_runs(context, task.sha), task.sha, task.branch) if task.sha else []
    watched = [run for run in found if watch.is_watched(run, rules.config)]
    going = [replace(run, jobs=()) for run in watched if run.state == "running"]  # they confirm a re-run
    watched = [run for run in watched if run.state not in ("running", "skipped")]
    runs = await with_logs(context, [await with_jobs(context, run) for run in watched], rules, 0, cancelled_too=True)
    checks = Checks(task.sha, task.branch, False, now, rules.version, (*runs, *going), author=AUTHOR)
    starts = tuple(start for start in await starts_of(context, [0]) if start.sha == task.sha)
    checks = await remembered(context, replace(checks, starts=starts), {task.sha})
    checks = await with_missed(context, checks, rules)

    series = {run.series for run in runs}
    failed = ((run, job) for run in findings.concluded(runs, now) for job in run.jobs if job.state == "failed")
    subjects = {subject for run, job in failed for subject in flaky.families(run, job)} | {f"run:{s}" for s in series}
    failures = [
        one
        for one in stored
        if subjects.intersection(one.subjects)
        or (one.opened_at and not one.issue)
        or ((series.intersection(one.streaks) or not task.sha) and not (one.is_green and one.said_green))
    ]
    issues = {one.key: await _present(context, one, login) for one in failures if one.opened_at}
    subjects.update(subject for one in failures for subject in one.subjects)
    history, superseded = await _history(context, runs, now)
    branch = Branch(
        f"{context.web_url}/{context.repository.name}",
        tuple(failures),
        tuple(history),
        frozenset(superseded),
        {key: issue for key, issue in issues.items() if issue},
        tuple(Hit(*row) for row in await context.store(ci_history.hits, task.repo_id, subjects)),
        await context.store(ci_history.issues_opened, task.repo_id, now - DAY),
    )
    title, url = f"{task.branch} at {task.sha[:7]}" if task.sha else task.branch, runs[0].url if runs else ""
    thread = Thread(context.repository.name, 0, title, "", url=url)
    return Snapshot(thread, rules.library, login, rules.config, rules.mode, checks=checks), checks, branch


async def _save(context: TaskContext, *failures: WatchedFailure) -> None:
    rows = [
        {"repo_id": context.task.repo_id, "over": one.is_over, "at": time.time(), "failure": one.model_dump_json()}
        | one.model_dump(include={"key", "since", "opened_at"})
        for one in failures
    ]
    await context.store(ci.save_rows, tables.watched_failures, rows)


async def _open(context: TaskContext, action: watch.SetIssue) -> None:
    """The intent is stored first, so that after a doubtful outcome the issue is looked for."""
    intended = action.failure.model_copy(update={"opened_at": time.time()})
    await _save(context, intended)
    try:
        number = await context.repository.open_issue(action.title, action.body)
    except Refused:
        await _save(context, action.failure.model_copy(update={"opened_at": 0}))
        raise
    await _save(context, intended.model_copy(update={"issue": number}))


async def _write(context: TaskContext, action: Action, guard: WriteGuard) -> Outcome:
    match action:
        case watch.SaveBranch(runs, failures):
            rows = [
                {"repo_id": context.task.repo_id, "series": run.series, "run_id": run.id, "at": run.at}
                | {"run": run.model_dump_json()}
                for run in runs
            ]
            await context.store(ci.save_rows, tables.branch_runs, rows)
            await _save(context, *failures)
        case watch.SetIssue(failure, _, body):
            await guard()
            await (context.repository.edit_issue(failure.issue, body) if failure.issue else _open(context, action))
        case watch.SayGreen(failure, body):
            await guard()
            await context.repository.comment(failure.issue, body)
            await _save(context, failure.model_copy(update={"said_green": True}))
        case StartCi(start) if (after := await ci_writes.start(context, start, guard)).state != "sent":
            return Outcome("refused", after.refusal)
    return Outcome("done")


async def apply(context: TaskContext, snapshot: Snapshot, plan: Plan, guard: WriteGuard) -> list[Task]:
    task, outcomes = context.task, dict[int, Outcome]()
    looks = {action.key: action.delay for action in plan.actions if isinstance(action, LookAgain)}
    await ci_writes.keep(context, plan.actions)
    try:
        for action in plan.actions:
            try:
                outcomes[id(action)] = await _write(context, action, guard)
            except Refused as refusal:  # a refused issue must not cost a re-run
                outcomes[id(action)] = Outcome("refused", str(refusal))
                log.warning("%s", refusal)
            if isinstance(action, StartCi) and outcomes[id(action)].refusal:
                looks[f"report:{action.start.key}"] = 0
    finally:
        await context.store(decisions.record, journal.entry(task, snapshot, plan, outcomes), False)
    return [
        task.model_copy(update={"id": f"{task.repo_id}:branch:{key}", "delay": delay, "gather": "", "tries": 0})
        for key, delay in looks.items()
    ]
