"""Reading failed jobs' test reports: the artifacts that `ci.test_reports` names, and Azure's test results."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from functools import partial
from itertools import chain
from typing import IO, Any, NamedTuple

from bot import archives
from bot.analysis.logs import LogVerdict
from bot.analysis.logs.reports import Case, is_report, scan_report, verdict_on
from bot.analysis.signatures import Library
from bot.ci.results.read.jobs import azure_reference, download_from_actions
from bot.core.checks import CiJob, Run
from bot.core.storable import stored_text
from bot.errors import InputError, Refused
from bot.files import utf8_blocks
from bot.hosts.downloads import MB, Unreadable, scratch_file
from bot.tasks.context import TaskContext
from bot.tasks.rules import Rules

MOST_BYTES = 100 * MB  # of an artifact
MOST_UNPACKED = 500 * MB
MOST_SECONDS = 120
MOST_SOURCES = 10  # artifacts and test runs of one job


class _Source(NamedTuple):
    jobs: Sequence[CiJob]  # one of them made it
    read: Callable[[], Awaitable[list[LogVerdict]]]


def _words(name: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", name.lower()))


def _uploaders(artifact: dict[str, Any], run: Run) -> list[CiJob]:
    """GitHub names no job or attempt: those that ran at the time and have the most of its name. Else none failed."""
    at, words = artifact["created_at"] or "", _words(artifact["name"])
    running = [job for job in run.jobs if job.started <= at <= (job.ended or at) and job.state != "skipped"]
    most = max((len(words & _words(job.name)) for job in running), default=0)
    return [job for job in running if len(words & _words(job.name)) == most and job.state != "passed"]


def _unpacked(context: TaskContext, file: IO[bytes], library: Library) -> list[LogVerdict]:
    def blocks() -> Iterable[bytes]:  # with an empty one after each report, so that one limit of time holds for all
        for _, member in archives.members(file, "the artifact", MOST_UNPACKED):
            rest = iter(utf8_blocks(member))
            if is_report(first := next(rest, b"")):
                yield from chain([first], filter(None, rest), [b""])

    def scan(timed: Iterable[bytes], library: Library) -> list[LogVerdict]:
        stream = iter(timed)
        scans = (scan_report(chain([first], iter(stream.__next__, b"")), library) for first in stream)
        return [one for one in scans if one.tests]

    return context.scan_time.spend(scan, blocks(), library)


async def _artifact(context: TaskContext, run: Run, artifact: dict[str, Any], library: Library) -> list[LogVerdict]:
    with scratch_file() as file:
        if run.provider == "azure":
            await context.azure.artifact(run.project, run.id, artifact["name"], file, MOST_BYTES, MOST_SECONDS)
        else:
            await download_from_actions(context, f"artifacts/{artifact['id']}/zip", file, MOST_BYTES, MOST_SECONDS)
        return await asyncio.to_thread(_unpacked, context, file, library)


async def _test_run(context: TaskContext, run: Run, id_: int, library: Library) -> list[LogVerdict]:
    cases = [
        Case(stored_text(one.get("automatedTestName") or one.get("testCaseTitle") or ""), "\n".join(told))
        for one in await context.azure.failed_tests(run.project, id_)
        for told in [(one.get("errorMessage") or "", one.get("stackTrace") or "")]
    ]
    return [
        await asyncio.to_thread(context.scan_time.spend, lambda timed, _: verdict_on([*timed], library), cases, library)
    ]


async def _sources(context: TaskContext, run: Run, rules: Rules) -> AsyncIterator[_Source]:
    def named(reference: str) -> list[CiJob]:
        return [job for job in run.jobs if reference in job.references]

    if wanted := rules.config.ci.test_reports:
        if run.provider == "azure":
            listed = await context.azure.artifacts(run.project, run.id)
        else:
            listed = await context.repository.items(f"actions/runs/{run.id}/artifacts", "artifacts")
        for one in (one for one in listed if any(fnmatchcase(one["name"].lower(), name.lower()) for name in wanted)):
            jobs = named(one.get("source", "")) if run.provider == "azure" else _uploaders(one, run)
            yield _Source(jobs, partial(_artifact, context, run, one, rules.library))
    if run.provider == "azure" and run.project[0].lower() in context.azure.organizations:
        for one in await context.azure.test_runs(run.project, run.id):
            stage, phase, job = (
                (one.get("pipelineReference") or {}).get(f"{part}Reference") or {} for part in ("stage", "phase", "job")
            )
            path = f"{stage.get('stageName', '')}.{phase.get('phaseName', '')}.{job.get('jobName', '')}"
            if one.get("passedTests", 0) < one.get("totalTests", 1):
                jobs = named(azure_reference(path, job.get("attempt", 1)))
                yield _Source(jobs, partial(_test_run, context, run, one["id"], rules.library))


@contextmanager
def _or_the_log(context: TaskContext) -> Iterator[None]:
    """The log stands in for reports that are refused, or that the token may not read."""
    try:
        yield
    except (InputError, Refused, Unreadable) as fault:
        if isinstance(fault, Unreadable) and fault.transient:
            context.try_again_first()


async def reports_of(
    context: TaskContext, run: Run, jobs: Iterable[CiJob], rules: Rules
) -> dict[str, tuple[LogVerdict, ...]]:
    """By the job's key. A job has all of its reports or none, since a part could hide the failure that matters."""
    sources, reports = [], {}
    with _or_the_log(context):
        async for source in _sources(context, run, rules):
            sources.append(source)
    for job in jobs:
        own = [source for source in sources if job.key in (one.key for one in source.jobs)]
        if len(own) <= MOST_SOURCES and all(len(source.jobs) == 1 for source in own):
            with _or_the_log(context):
                reports[job.key] = tuple([report for source in own for report in await source.read()])
    return reports
