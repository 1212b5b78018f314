"""Reading failed jobs' logs, each once."""

import asyncio
import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import IO

from yarl import URL

from bot.analysis.logs import LogVerdict, scan_log
from bot.analysis.signatures import Library
from bot.ci.results import store
from bot.ci.results.read.jobs import download_from_actions
from bot.ci.results.read.reports import reports_of
from bot.core.checks import CiJob, JobLogs, JobVerdict, Run
from bot.errors import Refused
from bot.files import utf8_blocks
from bot.hosts.downloads import MB, Unreadable, scratch_file
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_BYTES = 500 * MB
MOST_SECONDS = 120
MOST_LOGS = 6  # of one job
# Of one commit, the jobs whose logs or messages are read:
MOST_FAILED = 60
MOST_UNLIKE = 80  # while each is of a kind not seen yet
MOST_WATCHED = 256  # on a watched branch, where no author looks at the rest; the largest matrix of Actions
MOST_CANCELLED = 10


async def _scanned(context: TaskContext, file: IO[bytes], library: Library) -> LogVerdict:
    return await asyncio.to_thread(context.scan_time.spend, scan_log, utf8_blocks(file), library)


async def download_log(context: TaskContext, run: Run, log: int, file: IO[bytes], limit: int, seconds: float) -> None:
    if run.provider == "azure":
        return await context.azure.log(run.project, run.id, log, file, limit, seconds)
    return await download_from_actions(context, f"jobs/{log}/logs", file, limit, seconds)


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


async def _subproject(
    context: TaskContext, steps: Sequence[LogVerdict], library: Library
) -> tuple[LogVerdict | None, str]:
    """A failed sub-project's own log lies beside the index that the job links."""
    for name, link in [(step.subproject, link) for step in steps if step.subproject for link in step.log_urls]:
        try:
            folder = URL(link)
            url = (folder.parent if "." in folder.name else folder) / name
            if context.downloader.is_listed(url):
                with scratch_file() as file:
                    await context.downloader.fetch(url, file, MOST_BYTES, MOST_SECONDS)
                    inner = await _scanned(context, file, library)
                if inner.failure:
                    return inner, str(url)
        except (Unreadable, ValueError):
            continue
    return None, ""


async def _logs_of(context: TaskContext, run: Run, job: CiJob, library: Library, is_new: bool) -> JobLogs:
    logs = JobLogs((), job.verdict.unreadable, job.verdict.transient, cut_short=len(job.logs) > MOST_LOGS)
    if job.state == "cancelled":  # its log matters only if a time-out stopped it: tests may have failed before that
        logs = logs._replace(messages=(messages := await _host_messages(context, job, library)))
        if messages.retry or not any(one.recognised for one in messages.diagnoses):
            return logs
    for log in job.logs[:MOST_LOGS]:
        try:
            logs = logs._replace(steps=(*logs.steps, await _log(context, run, log, library)))
        except Unreadable as error:
            logs = logs._replace(fault=str(error), transient=error.transient)
            if error.transient and is_new:
                context.try_again_first()
    linked, url = await _subproject(context, logs.steps, library)
    logs = logs._replace(linked=linked, linked_url=url)
    if logs.messages or any(scan.retry or (scan.failure and scan.failure.specific) for scan in logs.scans):
        return logs
    return logs._replace(messages=await _host_messages(context, job, library))


def _traits(run: Run, job: CiJob) -> set[object]:
    """What the host tells of a job's kind without its log. Numbers in a name only count shards."""
    words = re.findall(r"[^\W\d_]+", job.name.lower())
    return {(run.id, one) for one in (*words, ("step", job.step), job.seconds.bit_length())}


def _chosen(red: list[tuple[Run, CiJob]], stored: Collection[str], most: int) -> set[str]:
    """The keys of the jobs to read, so that many of one kind leave room for the others."""
    # The newest log is the likeliest not to be there yet, and the longest cancelled job to have timed out.
    failed = sorted((pair for pair in red if pair[1].state == "failed"), key=lambda pair: pair[1].ended, reverse=True)
    cancelled = sorted((job for _, job in red if job.state != "failed"), key=lambda job: (job.seconds, job.ended))
    chosen = {job.key for _, job in failed if job.key in stored}
    seen = {trait for run, job in failed if job.key in chosen for trait in _traits(run, job)}
    for run, job in failed:
        if len(chosen) < MOST_UNLIKE and not _traits(run, job) <= seen:
            chosen.add(job.key)
            seen |= _traits(run, job)
    chosen.update([job.key for _, job in failed if job.key not in chosen][: max(most - len(chosen), 0)])
    cancelled.sort(key=lambda job: job.key in stored)
    return chosen.union(stored, (job.key for job in cancelled[-MOST_CANCELLED:]))


async def with_logs(
    context: TaskContext,
    runs: Sequence[Run],
    rules: Rules,
    number: int,
    cancelled_too: bool = False,
    anew: bool = False,
) -> tuple[Run, ...]:
    """Each failed job gets its stored verdict, or else its logs and reports. `number` is the pull request's, or 0."""
    states = ("failed", "cancelled") if cancelled_too else ("failed",)
    red = [(run, job) for run in runs for job in run.jobs if job.state in states]
    if not red:
        return tuple(runs)
    stored = await context.store(store.verdicts_of, context.task.repo_id, number, [job.key for _, job in red])
    most = MOST_WATCHED if context.task.kind == "branch" else MOST_FAILED
    chosen, read = _chosen(red, stored, most), dict[str, CiJob]()
    for run, job in sorted(red, key=lambda pair: pair[1].ended, reverse=True):
        row, logs = stored.get(job.key), None
        verdict = JobVerdict.model_validate_json(row.verdict) if row else JobVerdict()
        if job.key not in chosen:
            verdict = JobVerdict(unreadable=f"I read at most {most} logs of like jobs for a commit")
        elif anew or not row or row.rules != rules.version:
            logs = await _logs_of(context, run, job, rules.library, is_new=not row)
        read[job.key] = replace(job, verdict=verdict, read=logs)
    for run in runs:
        fresh = [read[job.key] for job in run.jobs if job.state == "failed" and read[job.key].read]
        for key, reports in (await reports_of(context, run, fresh, rules)).items() if fresh else ():
            read[key] = replace(read[key], read=(read[key].read or JobLogs())._replace(reports=reports))
    return tuple(replace(run, jobs=tuple(read.get(job.key, job) for job in run.jobs)) for run in runs)
