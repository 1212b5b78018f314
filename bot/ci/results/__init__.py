"""A commit's failed jobs: what failed in each, in terms that hold from one commit to the next."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NamedTuple

from bot import shipped
from bot.analysis import patterns
from bot.core.checks import CiJob, Run
from bot.core.snapshot import Snapshot

OUTAGE = "outage"
SPECIFIC = ("test:", "error:")  # the subjects by which two failures can be called the same


def vague(run: Run) -> str:
    """The subject of a failure that is unread, or has no specific line."""
    return f"run:{run.series}"


def subjects(run: Run, job: CiJob) -> dict[str, str]:
    """Each thing that failed, with the kind of its failure where it is a test."""
    verdict, unknown = job.verdict, vague(run)
    if verdict.retry:
        return {OUTAGE: ""}
    if verdict.infrastructure:
        return {f"problem:{verdict.problem}": ""}
    first = f"error:{verdict.fingerprint}" if verdict.specific else verdict.problem and f"problem:{verdict.problem}"
    main = {f"test:{name}": kind for name, kind in verdict.tests.items()} or {first or unknown: ""}
    return main | {f"error:{one}" if one else unknown: "" for one in verdict.further}


def family(subject: str) -> str:
    """A test without its parameters, which can change with each run, as a seed does."""
    return re.sub(r"(?<=\w)\[.*\]$", "", subject) if subject.startswith("test:") else subject


def families(run: Run, job: CiJob) -> set[str]:
    return set(map(family, subjects(run, job)))


class Clues(NamedTuple):
    """All that failed jobs mention, to look up in the store before any of it is analysed."""

    tests: list[str]
    errors: dict[str, str]  # each specific line, by its fingerprint

    @property
    def families(self) -> set[str]:
        return {*(family(f"test:{name}") for name in self.tests), *(f"error:{one}" for one in self.errors)}


def clues(runs: Iterable[Run]) -> Clues:
    tests, errors = list[str](), dict[str, str]()
    for job in (job for run in runs for job in run.jobs):
        if not (stored := job.verdict).retry:
            tests += stored.tests
            errors |= dict.fromkeys(filter(None, stored.further), "")
            errors |= {stored.fingerprint: stored.error} if stored.specific else {}
        for scan in (scan for scan in (job.read.scans if job.read else ()) if not scan.retry):
            tests += (test.name for test in scan.tests)
            errors |= {one.fingerprint: one.text for one in (scan.failure, *scan.others) if one and one.specific}
    return Clues(list(dict.fromkeys(tests)), errors)


def _is_summary(job: CiJob, snapshot: Snapshot) -> bool:
    rules, verdict = shipped.table("ci.yaml"), job.verdict
    if any(fnmatchcase(job.name.lower(), pattern.lower()) for pattern in snapshot.config.ci.summary_jobs):
        return True
    named = patterns.found(rules["summary_names"], job.name) and not verdict.specific and not verdict.problem
    return not verdict.tests and (named or patterns.found(rules["summary_errors"], verdict.error))


def failed_in(run: Run, snapshot: Snapshot) -> list[CiJob]:
    """Without those that only sum up others, and without the problems that a maintainer called wrong."""
    failed = [job for job in run.jobs if job.state == "failed"]
    for index, job in enumerate(failed):
        if job.verdict.problem in snapshot.memory.wrong:
            undone = {"problem": "", "infrastructure": False, "retry": False}
            failed[index] = replace(job, verdict=job.verdict.model_copy(update=undone))
    return [job for job in failed if not _is_summary(job, snapshot)] or failed
