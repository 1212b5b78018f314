"""The analyse step for checks: from what was read of each failed job to its verdict, and to what is flaky in it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot import shipped
from bot.analysis import patterns
from bot.analysis.failure import Failure
from bot.analysis.failure.tests import FailedTest, distinct
from bot.analysis.logs import LogVerdict
from bot.ci import flaky
from bot.core import explanations
from bot.core.checks import Checks, CiJob, JobLogs, JobVerdict, Run
from bot.core.storable import stored_text

_ERROR_WORDS = r"err|fail|fatal|fault|exception|abort|kill|exit|not |unable|denied|invalid|cannot|missing|timed? ?out"
PATIENCE = 3600  # seconds after which a log that cannot be read is given up
MOST_LINES = 100  # kept of a job's failed tests


def _sums_up(failure: Failure) -> bool:
    return patterns.found(shipped.table("ci.yaml")["test_summaries"], failure.text)


def _error(failure: Failure | None) -> Failure | None:
    """None for what is only the last line before the exit. That some tests failed says nothing specific."""
    if not failure or not (failure.specific or patterns.found(_ERROR_WORDS, failure.text)):
        return None
    return replace(failure, specific=False) if _sums_up(failure) else failure


def _is_explained(scan: LogVerdict) -> bool:
    return any(diagnosis.recognised for diagnosis in scan.diagnoses)


def _beside_tests(step: LogVerdict, tests: Sequence[FailedTest]) -> list[Failure | None]:
    """Its failures that are not transient and do not only tell of those tests. None is one with no error line."""
    if step.retry:
        return []
    failures = [*map(_error, step.others or (() if step.tests else (step.failure,)))]
    told = "\n".join(line for test in tests for line in test.lines) if failures else ""
    return [one for one in failures if not (tests and one and (one.text in told or _sums_up(one)))]


def _parts(logs: JobLogs) -> tuple[list[LogVerdict], tuple[FailedTest, ...], list[Failure | None]]:
    """The scans that tell why the job failed, the most telling first; its tests; and what failed beside those."""
    steps = (logs.linked, *(step for step in logs.steps if not step.subproject)) if logs.linked else logs.steps
    tests = distinct(test for scan in (*steps, *logs.reports) for test in scan.tests)
    beside = [(step, _beside_tests(step, tests)) for step in steps]
    telling = [step for step, failures in beside if any(failures) or step.tests or step.retry or not tests]
    others = [failure for _, failures in beside for failure in failures]
    if tests and None in others and not any(step.tests for step in steps):  # that step ran them without a word
        others.remove(None)
    if tests and any(step.died for step in steps) and all(test.kind in ("assertion", "exception") for test in tests):
        others.append(None)  # none of them explains that
    return [*telling, *(report for report in logs.reports if report.tests)], tests, others


def _verdict(logs: JobLogs, seen_at: float, now: float) -> JobVerdict:
    parts, tests, others = _parts(logs)
    main = min(parts, key=lambda scan: scan.retry, default=LogVerdict("unknown"))
    if logs.messages and (_is_explained(logs.messages) or not (_error(main.failure) or logs.fault)):
        main = logs.messages
    failure = _error(main.failure)
    if logs.fault and not failure and not _is_explained(main):
        return JobVerdict(unreadable=logs.fault, transient=logs.transient and now < seen_at + PATIENCE, seen_at=seen_at)
    # What was not read may hold a failure of any kind.
    has_unread = bool(parts) and bool(logs.fault or logs.cut_short or not all(scan.all_tests for scan in parts))
    retry = main.retry and not has_unread and not (tests and (others or main is logs.messages))
    if not tests and others:
        others.remove(failure if failure in others else others[0])
    further = [one.fingerprint if one and one.specific else "" for one in others] + [""] * has_unread
    fields: dict[str, object] = {
        "tests": {stored_text(test.name): test.kind for test in tests},
        "lines": [stored_text(line) for line in [line for test in tests for line in test.lines][:MOST_LINES]],
        "further": [*dict.fromkeys(further)],
        "later": {key: stored_text(text) for scan in parts for key, text in scan.later.items()},
    }
    if failure:
        fields |= {"error": stored_text(failure.text), "targets": [] if tests else [*map(stored_text, failure.targets)]}
        fields |= {"fingerprint": failure.fingerprint, "specific": failure.specific}
    # A transient line beside a real failure does not explain the job.
    if cause := next((one for one in main.diagnoses if one.recognised and (retry or not one.problem.retry)), None):
        explanation = explanations.explain(cause, main.facts)
        fields |= {"problem": cause.problem.id, "headline": explanation.headline, "advice": explanation.advice}
        fields |= {"infrastructure": cause.problem.area == "ci", "error": stored_text(cause.evidence)}
    fields |= {"log_url": logs.linked_url, "retry": retry, "retry_after": main.retry_after, "seen_at": seen_at}
    return JobVerdict.model_validate(fields)


def _analysed(job: CiJob, now: float) -> CiJob:
    verdict = _verdict(job.read, job.verdict.seen_at or now, now) if job.read else job.verdict
    if verdict.unreadable and job.verdict.error:  # what was once read stays known
        verdict = job.verdict
    # Both hosts show a job that timed out as cancelled.
    return replace(job, verdict=verdict, state="failed" if verdict.infrastructure else job.state)


def analyse_checks(checks: Checks) -> Checks:
    def analysed(runs: Iterable[Run]) -> tuple[Run, ...]:
        return tuple(replace(run, jobs=tuple(_analysed(job, checks.now) for job in run.jobs)) for run in runs)

    known = replace(
        checks,
        runs=analysed(checks.runs),
        base_runs=analysed(checks.base_runs),
        missed_runs=analysed(checks.missed_runs),
        queue=checks.queue and analyse_checks(checks.queue),
    )
    return replace(known, runs=tuple(flaky.marked(run, known) for run in known.runs))
