"""Reading failed jobs' logs, each once."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import IO

from yarl import URL

from bot.analysis.logs import LogVerdict, scan_log
from bot.analysis.signatures import Library
from bot.ci.results import findings
from bot.ci.results import store as ci
from bot.core.checks import CiJob, Finding, JobLogs, Run
from bot.errors import Refused
from bot.files import utf8_blocks
from bot.hosts.downloads import MB, Unreadable, scratch_file, status_fault
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_BYTES = 500 * MB
MOST_SECONDS = 120
MOST_LOGS = 6  # of one job
MOST_JOBS = {"failed": 60, "cancelled": 10}  # whose logs or messages are read, for one commit


async def _scanned(context: TaskContext, file: IO[bytes], library: Library) -> LogVerdict:
    return await asyncio.to_thread(context.scan_time.spend, scan_log, utf8_blocks(file), library)


async def download_log(context: TaskContext, run: Run, log: int, file: IO[bytes], limit: int, seconds: float) -> None:
    if run.provider == "azure":
        return await context.azure.log(run.project, run.id, log, file, limit, seconds)
    try:
        found = await context.repository.github.text_or_location(f"{context.repository.path}/actions/jobs/{log}/logs")
    except Refused as refusal:
        raise status_fault(refusal.status, is_log=True) from None
    if isinstance(found, URL):
        return await context.downloader.fetch(found, file, limit, seconds, vouched=True)
    file.write(found)
    file.seek(0)
    return None


async def _log(context: TaskContext, run: Run, log: int, library: Library) -> LogVerdict:
    with scratch_file() as file:
        await download_log(context, run, log, file, MOST_BYTES, MOST_SECONDS)
        return await _scanned(context, file, library)


async def _host_messages(context: TaskContext, job: CiJob, library: Library) -> LogVerdict:
    """A lost agent or a time-out leaves no log, only the host's own message on the job."""
    messages = job.messages
    if job.check_id:
        with suppress(Refused):  # a fine-grained token may not read them
            notes = await context.repository.get(f"check-runs/{job.check_id}/annotations")
            messages = "\n".join(
                f"##[error]{note['message']}" for note in notes if note["annotation_level"] == "failure"
            )
    return scan_log([f"{messages}\n".encode(errors="replace")], library) if messages else LogVerdict("unknown")


async def _subproject(context: TaskContext, verdict: LogVerdict, library: Library) -> tuple[LogVerdict | None, str]:
    """A failed sub-project's own log lies beside the index that the job links."""
    for link in verdict.log_urls if verdict.subproject else ():
        try:
            folder = URL(link)
            url = (folder.parent if "." in folder.name else folder) / verdict.subproject
            if context.downloader.is_listed(url):
                with scratch_file() as file:
                    await context.downloader.fetch(url, file, MOST_BYTES, MOST_SECONDS)
                    inner = await _scanned(context, file, library)
                if inner.failure:
                    return inner, str(url)
        except (Unreadable, ValueError):
            continue
    return None, ""


async def _logs_of(context: TaskContext, run: Run, job: CiJob, library: Library) -> JobLogs:
    logs = JobLogs((), job.finding.unreadable, job.finding.transient, cut_short=len(job.logs) > MOST_LOGS)
    for log in job.logs[:MOST_LOGS] if job.state == "failed" else ():
        try:
            logs = logs._replace(steps=(*logs.steps, await _log(context, run, log, library)))
        except Unreadable as error:
            logs = logs._replace(fault=str(error), transient=error.transient)
            if error.transient and not job.finding.seen_at:
                context.try_again_first()
    linked, url = await _subproject(context, findings.main_verdict(logs), library)
    logs = logs._replace(linked=linked, linked_url=url)
    if findings.is_conclusive(findings.main_verdict(logs)):
        return logs
    return logs._replace(messages=await _host_messages(context, job, library))


async def with_logs(
    context: TaskContext, runs: Sequence[Run], rules: Rules, number: int, cancelled_too: bool, anew: bool = False
) -> list[Run]:
    """Each failed job gets its stored finding, or else what its logs show. `number` is the pull request's, or 0."""
    states = ("failed", "cancelled") if cancelled_too else ("failed",)
    red = [(run, job) for run in runs for job in run.jobs if job.state in states]
    stored = await context.store(ci.findings_of, context.task.repo_id, number, [job.key for _, job in red])
    # The newest log is the likeliest not to be there yet, and the longest cancelled job to have timed out.
    red.sort(key=lambda pair: (pair[1].seconds if pair[1].state == "cancelled" else 0, pair[1].ended), reverse=True)
    used, read = Counter(job.state for _, job in red if job.key in stored), dict[str, CiJob]()
    for run, job in red:
        row = stored.get(job.key)
        used[job.state] += row is None
        if row and row.rules == rules.version and not anew:
            job = replace(job, finding=Finding.model_validate_json(row.finding))
        elif row or used[job.state] <= MOST_JOBS[job.state]:
            job = replace(job, finding=job.finding.model_copy(update={"seen_at": row.at if row else 0}))
            job = replace(job, read=await _logs_of(context, run, job, rules.library))
        else:
            job = replace(job, finding=Finding(unreadable=f"I read at most {MOST_JOBS['failed']} logs for a commit"))
        read[job.key] = job
    return [replace(run, jobs=tuple(read.get(job.key, job) for job in run.jobs)) for run in runs]
