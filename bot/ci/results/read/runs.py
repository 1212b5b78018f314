"""A commit's runs and jobs, from GitHub's checks, the Actions API and Azure's timelines."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import IO, Any

from yarl import URL

from bot.ci.events import BRANCH_EVENTS, queued_for
from bot.core.checks import CiJob, JobVerdict, Run, State
from bot.errors import Refused
from bot.hosts.azure import project_of
from bot.hosts.downloads import Unreadable, status_fault
from bot.tasks.context import TaskContext

_CONCLUSIONS: dict[str, State] = {
    "success": "passed",
    "neutral": "passed",
    "skipped": "skipped",
    "cancelled": "cancelled",
    "stale": "cancelled",
    "action_required": "waiting",
}
_AZURE_RESULTS: dict[str | None, State] = {
    "failed": "failed",
    "abandoned": "failed",
    "canceled": "cancelled",
    "skipped": "skipped",
    None: "running",
}
_RED = ("failed", "cancelled")
_PULL_EVENTS = ("pull_request", "pull_request_target", "push", "merge_group")
_TIP_EVENTS = ("issues", "issue_comment", "schedule", "workflow_run")  # their commit is just the default branch's tip

Item = dict[str, Any]


def _state(item: Item) -> State:
    if item["status"] != "completed":
        return "waiting" if item["status"] in ("action_required", "waiting") else "running"
    if item["conclusion"] == "neutral" and _slug(item) == "azure-pipelines":  # a path filter left it out
        return "skipped"
    return _CONCLUSIONS.get(item["conclusion"], "failed")


def _seconds(start: str | None, end: str | None) -> int:
    return (
        max(0, round((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()))
        if start and end
        else 0
    )


def _slug(check: Item) -> str:
    return str((check.get("app") or {}).get("slug"))


def _azure_run(build: int, checks: list[Item]) -> Run:
    """A build has a check of its own, named for the pipeline, and one for each job: `PIPELINE (JOB)`."""
    own = min(checks, key=lambda check: len(check["name"]))
    jobs = [check for check in checks if check is not own] or [own]
    running = any(_state(check) == "running" for check in checks)
    return Run(
        "azure",
        build,
        own["name"],
        "running" if running else _state(own),
        f"{build}:{own['id']}:{own.get('completed_at')}",
        own.get("details_url") or "",
        finished_at=own.get("completed_at") or "",
        is_red=any(_state(check) in _RED for check in checks),
        project=project_of(own.get("details_url") or ""),
        workflow=f"azure:{(own.get('external_id') or '').partition('|')[0] or own['name']}",
        lags=running and _state(own) != "running",
        jobs=tuple(
            CiJob(
                f"check:{check['id']}:{check.get('completed_at')}",
                check["name"].removeprefix(own["name"] + " (").removesuffix(")" * (check is not own)),
                _state(check),
                check.get("details_url") or "",
                check_id=check["id"],
                ended=check.get("completed_at") or "",
            )
            for check in jobs
        ),
    )


def _from_checks(checks: Iterable[Item]) -> list[Run]:
    builds: defaultdict[int, list[Item]] = defaultdict(list)
    runs = {}
    for check in sorted(checks, key=lambda check: check["id"]):
        build = re.search(r"^\d+\|(\d+)\||buildId=(\d+)", f"{check.get('external_id')} {check.get('details_url')}")
        if _slug(check) == "azure-pipelines" and build:
            builds[int(build[1] or build[2])].append(check)
        else:
            other = Run("other", check["id"], check["name"], _state(check), "", check.get("html_url") or "")
            runs[_slug(check), check["name"]] = other
    azure = [_azure_run(id_, list({check["name"]: check for check in builds[id_]}.values())) for id_ in sorted(builds)]
    latest = {run.workflow: run.id for run in azure}
    return [*(replace(run, overtaken=run.id != latest[run.workflow]) for run in azure), *runs.values()]


def _from_workflows(
    listed: list[Item], names: dict[int, str], checks: list[Item] | None, events: tuple[str, ...]
) -> list[Run]:
    """A run of another event is only named, as another app's check is."""
    latest = {(run["workflow_id"], run["event"]): run["id"] for run in sorted(listed, key=lambda run: run["id"])}
    red_suites = {(check.get("check_suite") or {}).get("id") for check in checks or () if _state(check) in _RED}
    rank = {event: index for index, event in enumerate(events)}
    runs, taken = [], dict[str, tuple[int, str]]()
    for run in sorted(listed, key=lambda run: (rank.get(run["event"], len(rank)), run["workflow_id"], run["id"])):
        title = names.get(run["workflow_id"]) or run["name"] or run["path"]  # a run's own name is its `run-name`
        spellings = (title, f"{title} ({run['event']})", f"{title} ({run['event']} {run['workflow_id']})")
        series, attempt = (run["workflow_id"], run["event"]), run.get("run_attempt", 1)
        name = next(name for name in spellings if taken.setdefault(name, series) == series)
        is_red = _state(run) in _RED or (_state(run) == "running" and run.get("check_suite_id") in red_suites)
        one = Run(
            "actions" if run["event"] in events else "other",
            *(run["id"], name, _state(run), f"{run['id']}:{attempt}", run["html_url"], attempt, run["updated_at"]),
            is_red=is_red and run["event"] in events,
            workflow=f"actions:{run['workflow_id']}",
            event=run["event"],
            aliases=(title, PurePosixPath(run["path"]).name),
            started_by=(run.get("triggering_actor") or {}).get("login", ""),
            overtaken=run["id"] != latest[series],
        )
        runs.append(one)
    return runs


async def check_runs(context: TaskContext, ref: str, every: bool = False) -> list[Item] | None:
    """The latest of each name, or `every` one. None where the token may not read checks, as a fine-grained one."""
    try:
        return await context.repository.items(f"commits/{ref}/check-runs{'?filter=all' * every}", "check_runs")
    except Refused as refusal:
        if refusal.status != HTTPStatus.FORBIDDEN:
            raise
        return None


async def _workflow_names(context: TaskContext) -> dict[int, str]:
    try:
        return {one["id"]: one["name"] for one in await context.repository.items("actions/workflows", "workflows")}
    except Refused:
        return {}


def _belongs(run: Item, branch: str) -> bool:
    """The merge queue moves a branch to the very commit that it has tested, so its runs are that branch's too."""
    if run["event"] == "merge_group":
        return branch in ("", queued_for(run["head_branch"])[0])
    return run["event"] in BRANCH_EVENTS and run["head_branch"] == branch if branch else run["event"] not in _TIP_EVENTS


async def runs_of(context: TaskContext, checks: list[Item] | None, sha: str, branch: str = "") -> list[Run]:
    """Without the jobs of Actions runs: all that a `branch` had on the commit, or a pull request's latest."""
    try:
        listed = await context.repository.items(f"actions/runs?head_sha={sha}", "workflow_runs") if sha else []
        others = [check for check in checks or () if _slug(check) != "github-actions"]
    except Refused:  # the bot may not read Actions, whose checks then count as any other app's
        listed, others = [], checks or []
    listed = [
        run
        for run in listed
        if _belongs(run, branch)
        and context.own_workflow not in (run["path"].partition("@")[0], run["name"] or run["path"])
    ]
    names = await _workflow_names(context) if listed else {}
    workflows = _from_workflows(listed, names, checks, (*BRANCH_EVENTS, "merge_group") if branch else _PULL_EVENTS)
    return [run for run in (*workflows, *_from_checks(others)) if branch or not run.overtaken]


async def download_from_actions(context: TaskContext, path: str, file: IO[bytes], limit: int, seconds: float) -> None:
    try:
        found = await context.repository.github.text_or_location(f"{context.repository.path}/actions/{path}")
    except Refused as refusal:
        raise status_fault(refusal.status, is_log=True) from None
    if isinstance(found, URL):
        return await context.downloader.fetch(found, file, limit, seconds, vouched=True)
    file.write(found)
    file.seek(0)
    return None


async def red_statuses(context: TaskContext, sha: str) -> list[Run]:
    """Of CI systems that report without check runs."""
    try:
        statuses = await context.repository.items(f"commits/{sha}/status", "statuses")
    except Refused:
        return []
    return [
        Run("other", status["id"], status["context"], "failed", "", status["target_url"] or "")
        for status in statuses
        if status["state"] in ("failure", "error")
    ]


def azure_reference(path: str, attempt: int) -> str:
    """From `STAGE.PHASE.JOB`, in which a part that has no name of its own may be left out."""
    return ".".join((*(part for part in path.split(".") if part not in ("", "__default")), str(attempt)))


def _azure_job(job: Item, records: list[Item], run: Run) -> CiJob:
    tasks = [task for task in records if task.get("parentId") == job["id"] and task.get("result") == "failed"]
    tasks.sort(key=lambda task: task.get("order") or 0)
    phase = next((record for record in records if record["id"] == job.get("parentId")), job)
    issues = [issue for record in (job, *tasks) for issue in record.get("issues") or ()]
    return CiJob(
        f"azure:{run.id}:{job['id']}:{job.get('attempt', 1)}:{job.get('result')}",
        job["name"],
        _AZURE_RESULTS.get(job.get("result"), "passed"),
        f"{run.url.partition('&')[0]}&view=logs&j={job['id']}",
        logs=tuple(task["log"]["id"] for task in tasks if task.get("log")),
        messages="\n".join(f"##[error]{issue.get('message')}" for issue in issues if issue.get("type") == "error"),
        ended=job.get("finishTime") or f"attempt {job.get('attempt', 1)}",
        seconds=_seconds(job.get("startTime"), job.get("finishTime")),
        step=tasks[0]["name"] if tasks else "",
        matrix=phase["name"].partition(" (")[0],
        references=(job["id"], azure_reference(job.get("identifier") or "", job.get("attempt", 1))),
    )


def actions_job(job: Item) -> CiJob:
    started, ended = job.get("started_at"), job.get("completed_at")
    facts = job["name"], _state(job), job["html_url"] or ""
    return CiJob(
        f"actions:{job['id']}",
        *facts,
        logs=(job["id"],),
        check_id=job["id"],
        ended=ended or "",
        started=started or "",
        seconds=_seconds(started, ended),
        step=next((step["name"] for step in job.get("steps") or () if step["conclusion"] == "failure"), ""),
        matrix=job["name"].partition(" (")[0],
    )


async def earlier_attempts(context: TaskContext, run: Run) -> list[Run]:
    """Of an Actions run."""
    jobs = await context.repository.items(f"actions/runs/{run.id}/jobs?filter=all", "jobs")
    return [
        replace(run, attempt=attempt, jobs=tuple(actions_job(job) for job in jobs if job.get("run_attempt") == attempt))
        for attempt in range(1, run.attempt)
    ]


def azure_jobs(records: list[Item], run: Run) -> tuple[CiJob, ...]:
    return tuple(_azure_job(record, records, run) for record in records if record["type"] == "Job")


async def _with_listed_jobs(context: TaskContext, run: Run) -> Run:
    if run.provider == "other":
        return run
    if run.provider == "actions":
        jobs = tuple(map(actions_job, await context.repository.items(f"actions/runs/{run.id}/jobs", "jobs")))
        is_red = run.is_red or (run.state == "running" and any(job.state in _RED for job in jobs))
        return replace(run, jobs=jobs, is_red=is_red, only_cancelled=all(job.state != "failed" for job in jobs))
    try:
        records = await context.azure.timeline(run.project, run.id)
    except Unreadable as fault:
        if fault.transient:
            context.try_again_first()
        unread = JobVerdict(unreadable=str(fault), transient=fault.transient)
        return replace(run, jobs=tuple(replace(job, verdict=unread) if job.state in _RED else job for job in run.jobs))
    attempt = max((record.get("attempt", 1) for record in records if record["type"] == "Job"), default=1)
    return replace(run, jobs=azure_jobs(records, run), attempt=attempt)


async def with_jobs(context: TaskContext, run: Run) -> Run:
    run = await _with_listed_jobs(context, run)
    if run.state == "passed":  # a job that is allowed to fail has neither broken nor proved anything
        return replace(run, jobs=tuple(replace(job, state="skipped") if job.state in _RED else job for job in run.jobs))
    states = {job.state for job in run.jobs}
    if run.state == "failed" and "running" in states and "failed" not in states:  # re-run since it was listed
        return replace(run, state="running", lags=True)
    return run
