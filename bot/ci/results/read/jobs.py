"""A run's jobs, from the Actions API and Azure's timelines."""

import re
from dataclasses import replace
from datetime import datetime
from typing import IO

from yarl import URL

from bot.ci.results.read.runs import RED, Item, state_of
from bot.core.checks import CiJob, JobVerdict, Run, State
from bot.errors import Refused
from bot.hosts.downloads import Unreadable, status_fault
from bot.tasks.context import TaskContext

_AZURE_RESULTS: dict[str | None, State] = {
    "failed": "failed",
    "abandoned": "failed",
    "canceled": "cancelled",
    "skipped": "skipped",
    None: "running",
}


def _seconds(start: str | None, end: str | None) -> int:
    return (
        max(0, round((datetime.fromisoformat(end) - datetime.fromisoformat(start)).total_seconds()))
        if start and end
        else 0
    )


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


def azure_reference(path: str, attempt: int) -> str:
    """From `STAGE.PHASE.JOB`, in which a part that has no name of its own may be left out."""
    return ".".join((*(part for part in path.split(".") if part not in ("", "__default")), str(attempt)))


def _azure_job(job: Item, records: list[Item], run: Run) -> CiJob:
    red = ("failed", "canceled") if job.get("result") == "canceled" else ("failed",)
    tasks = [task for task in records if task.get("parentId") == job["id"] and task.get("result") in red]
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
    facts = job["name"], state_of(job), job["html_url"] or ""
    return CiJob(
        f"actions:{job['id']}",
        *facts,
        logs=(job["id"],),
        check_id=job["id"],
        ended=ended or "",
        started=started or "",
        seconds=_seconds(started, ended),
        step=next((step["name"] for step in job.get("steps") or () if step["conclusion"] == "failure"), ""),
        matrix=re.sub(r" \(.*\)", "", job["name"]),  # a called workflow's job follows the values: `A (x) / B`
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
        is_red = run.is_red or (run.state == "running" and any(job.state in RED for job in jobs))
        return replace(run, jobs=jobs, is_red=is_red, only_cancelled=all(job.state != "failed" for job in jobs))
    try:
        records = await context.azure.timeline(run.project, run.id)
    except Unreadable as fault:
        if fault.transient:
            context.try_again_first()
        unread = JobVerdict(unreadable=str(fault), transient=fault.transient)
        return replace(run, jobs=tuple(replace(job, verdict=unread) if job.state in RED else job for job in run.jobs))
    attempt = max((record.get("attempt", 1) for record in records if record["type"] == "Job"), default=1)
    return replace(run, jobs=azure_jobs(records, run), attempt=attempt)


async def with_jobs(context: TaskContext, run: Run) -> Run:
    run = await _with_listed_jobs(context, run)
    if run.state == "passed":  # a job that is allowed to fail has neither broken nor proved anything
        return replace(run, jobs=tuple(replace(job, state="skipped") if job.state in RED else job for job in run.jobs))
    states = {job.state for job in run.jobs}
    if run.state == "failed" and "running" in states and "failed" not in states:  # re-run since it was listed
        return replace(run, state="running", lags=True)
    return run
