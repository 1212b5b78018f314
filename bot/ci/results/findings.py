"""From what was read of a failed job to its finding."""

from collections.abc import Iterable
from dataclasses import replace

from bot.analysis import patterns
from bot.analysis.logs import LogVerdict
from bot.ci import flaky
from bot.ci.results import jobs
from bot.core import explanations
from bot.core.actions import Action, Decision, SaveFailures, SaveFinding
from bot.core.checks import Checks, CiJob, Finding, JobLogs, Run
from bot.core.snapshot import Snapshot
from bot.core.storable import stored_text

_ERROR_WORDS = r"err|fail|fatal|fault|exception|abort|kill|exit|not |unable|denied|invalid|cannot|missing|timed? ?out"
PATIENCE = 3600  # seconds after which a log that cannot be read is given up


def _is_explained(verdict: LogVerdict) -> bool:
    return any(diagnosis.recognised for diagnosis in verdict.diagnoses)


def main_verdict(logs: JobLogs) -> LogVerdict:
    """A real failure goes before a transient one, and a sub-project's own log before the console's."""
    verdict = logs.linked or min(logs.steps, key=lambda one: one.retry, default=LogVerdict("unknown"))
    if verdict.failure and not verdict.failure.specific and not patterns.found(_ERROR_WORDS, verdict.failure.text):
        return replace(verdict, failure=None)  # only the last line before the exit, and no error
    return verdict


def is_conclusive(verdict: LogVerdict) -> bool:
    return verdict.status == "failed" and (_is_explained(verdict) or bool(verdict.failure and verdict.failure.specific))


def _finding(logs: JobLogs, seen_at: float, now: float) -> Finding:
    verdict = main_verdict(logs)
    if logs.messages and (_is_explained(logs.messages) or not (verdict.failure or logs.fault)):
        verdict = logs.messages
    if logs.fault and not verdict.failure and not _is_explained(verdict):
        return Finding(unreadable=logs.fault, transient=logs.transient and now < seen_at + PATIENCE, seen_at=seen_at)
    retry = verdict.retry and not (logs.steps and (logs.fault or logs.cut_short))  # an unread step may hold a real one
    fields: dict[str, object] = {"log_url": logs.linked_url, "retry": retry, "retry_after": verdict.retry_after}
    if failure := verdict.failure:
        tests = [stored_text(test.name) for test in verdict.tests]
        fields |= {"error": stored_text(failure.text), "targets": [*map(stored_text, failure.targets)]}
        fields |= {"fingerprint": failure.fingerprint, "specific": failure.specific, "tests": tests}
    # A transient line beside a real failure does not explain the job.
    if cause := next((one for one in verdict.diagnoses if one.recognised and (retry or not one.problem.retry)), None):
        explanation = explanations.explain(cause, verdict.facts)
        fields |= {"problem": cause.problem.id, "headline": explanation.headline, "advice": explanation.advice}
        fields |= {"infrastructure": cause.problem.area == "ci", "error": stored_text(cause.evidence)}
    return Finding.model_validate(fields | {"seen_at": seen_at})


def _concluded(job: CiJob, now: float) -> CiJob:
    finding = _finding(job.read, job.finding.seen_at or now, now) if job.read else job.finding
    # Both hosts show a job that timed out as cancelled.
    return replace(job, finding=finding, state="failed" if finding.infrastructure else job.state)


def concluded(runs: Iterable[Run], now: float) -> tuple[Run, ...]:
    return tuple(replace(run, jobs=tuple(_concluded(job, now) for job in run.jobs)) for run in runs)


def with_findings(checks: Checks) -> Checks:
    base_runs, missed_runs = concluded(checks.base_runs, checks.now), concluded(checks.missed_runs, checks.now)
    checks = replace(checks, base_runs=base_runs, missed_runs=missed_runs)  # what is flaky depends on them
    runs = tuple(
        replace(run, jobs=tuple(replace(job, flake=flaky.flake_of(run, job, checks)) for job in run.jobs))
        for run in concluded(checks.runs, checks.now)
    )
    return replace(checks, runs=runs)


def keep(snapshot: Snapshot, checks: Checks) -> Decision:
    """Stores what is newly read, so that each log is read once, and what has failed or has passed after all."""
    number, own = snapshot.thread.number, (*checks.missed_runs, *checks.runs)
    actions: list[Action] = [
        SaveFinding(owner, job.key, job.finding, "" if _may_change(job.finding, job.read) else checks.rules)
        for owner, runs in ((number, own), (0, checks.base_runs))
        for run in runs
        for job in run.jobs
        if job.read
    ]
    stored = set(checks.failed)
    seen = {(one.sha, one.series, one.job, one.ended, one.subject) for one in stored}
    every = list(checks.failed)
    for run in own:
        for job in jobs.failed_in(run, snapshot):
            for one in flaky.failures(run, job, number, checks) if job.finding != Finding() else ():
                if (key := (one.sha, one.series, one.job, one.ended, one.subject)) not in seen:
                    seen.add(key)
                    every.append(one)
    changed = [one for one in flaky.with_passes(flaky.with_base(every, checks), checks) if one not in stored]
    return Decision([*actions, SaveFailures(changed)] if changed else actions)


def _may_change(finding: Finding, logs: JobLogs) -> bool:
    return finding.transient if finding.unreadable else logs.transient
