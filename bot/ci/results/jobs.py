"""Which of a run's failed jobs stand for a failure of their own."""

from dataclasses import replace
from fnmatch import fnmatchcase

from bot import shipped
from bot.analysis import patterns
from bot.core.checks import CiJob, Run
from bot.core.snapshot import Snapshot


def _is_summary(job: CiJob, snapshot: Snapshot) -> bool:
    rules, finding = shipped.table("ci.yaml"), job.finding
    if any(fnmatchcase(job.name.lower(), pattern.lower()) for pattern in snapshot.config.ci.summary_jobs):
        return True
    named = patterns.found(rules["summary_names"], job.name) and not finding.specific and not finding.problem
    return named or patterns.found(rules["summary_errors"], finding.error)


def failed_in(run: Run, snapshot: Snapshot) -> list[CiJob]:
    """Without those that only sum up others, and without the problems that a maintainer called wrong."""
    failed = [job for job in run.jobs if job.state == "failed"]
    for index, job in enumerate(failed):
        if job.finding.problem in snapshot.memory.wrong:
            undone = {"problem": "", "infrastructure": False, "retry": False}
            failed[index] = replace(job, finding=job.finding.model_copy(update=undone))
    return [job for job in failed if not _is_summary(job, snapshot)] or failed
