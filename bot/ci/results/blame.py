"""Whose fault a failed job is. A failure is someone else's only if all that failed in the job is shown to be."""

from itertools import islice
from typing import Literal, NamedTuple

from bot.ci import flaky, reruns, results
from bot.core.checks import MOST_STORED, Checks, CiJob, JobVerdict, Run
from bot.core.snapshot import Snapshot

Cause = Literal["new", "known", "vague", "unreadable", "infrastructure", "mended", "base", "flaky"]


class Blame(NamedTuple):
    cause: Cause
    whose: Literal["author", "unknown", "others"]
    new_tests: list[str]  # neither flaky nor failing on the base branch
    on_base: CiJob | None = None  # a job there that fails in the same way
    blocked_by: str = ""  # see `place`
    compared: bool = False  # the base branch is known not to fail so
    new_error: str = ""  # that follows an error which the base branch has too


def place(run: Run, job: CiJob) -> str:
    """A job, from one commit to the next."""
    return f"{run.workflow} {job.name}"


def _latest(checks: Checks) -> list[Run]:
    return [run for run in checks.base_runs if not run.overtaken]


def _counterparts(run: Run, job: CiJob, checks: Checks) -> list[tuple[Run, CiJob]]:
    """The base branch's failed jobs to compare with. Where the same job ran there, no other counts."""
    every = [(base, other) for base in _latest(checks) for other in base.jobs]
    same = [(base, other) for base, other in every if place(base, other) == place(run, job)]
    ran = any(other.state in ("passed", "failed") and not other.verdict.unreadable for _, other in same)
    passed = any(base.workflow == run.workflow and base.state == "passed" for base in _latest(checks))
    return [(base, other) for base, other in (same if ran or passed else every) if other.state == "failed"]


def _shared(job: CiJob, failed: dict[str, str], base: Run, other: CiJob) -> set[str]:
    """A generic line proves nothing, and neither does one error where a further target fails with it."""
    theirs = results.subjects(base, other) | {f"error:{one}": "" for one in other.verdict.later}
    same = {subject for subject, _ in failed.items() & theirs.items()}
    if not set(job.verdict.targets) <= set(other.verdict.targets):
        same.discard(f"error:{job.verdict.fingerprint}")
    return {subject for subject in same if subject.startswith(results.SPECIFIC)}


def _differs(verdict: JobVerdict, other: JobVerdict) -> bool:
    """A name and a kind say little of a test that is a whole program. The error line is the first test's."""
    is_same_test = [*verdict.tests][:1] == [*other.tests][:1] != []
    return is_same_test and verdict.fingerprint != other.fingerprint


def _is_compared(run: Run, job: CiJob, checks: Checks) -> bool:
    is_specific = job.verdict.specific or bool(job.verdict.tests)
    return any(
        base.state == "passed"
        or (base.state == "failed" and is_specific and not any(one.verdict.unreadable for one in base.jobs))
        for base in _latest(checks)
        if base.workflow == run.workflow
    )


def _blocked_earlier(run: Run, job: CiJob, checks: Checks) -> str:
    """Only for this run: a new one is merged with the base branch anew."""
    stored = [one for one in checks.failed if (one.run_id, one.job) == (run.id, job.name) and one.blocked_by]
    failed = set(islice(results.subjects(run, job).items(), MOST_STORED))
    return stored[0].blocked_by if failed <= {(one.subject, one.kind) for one in stored} else ""


def _passes_now(blocker: str, checks: Checks) -> bool:
    return any(
        (base.state == "passed" and blocker.startswith(f"{base.workflow} "))
        or any(other.state == "passed" and place(base, other) == blocker for other in base.jobs)
        for base in _latest(checks)
    )


def blame(run: Run, job: CiJob, snapshot: Snapshot, checks: Checks) -> Blame:
    verdict, failed = job.verdict, results.subjects(run, job)
    if verdict.infrastructure or reruns.is_transient(job, snapshot):
        # A change can fill a disk or use up the time, and can be why a machine is lost each time.
        is_chance = verdict.retry and not flaky.failed_every_attempt(run, job, checks)
        return Blame("infrastructure", "others" if is_chance else "unknown", [])
    if verdict.unreadable:
        return Blame("unreadable", "unknown", [])
    alike = [(_shared(job, failed, base, other), base, other) for base, other in _counterparts(run, job, checks)]
    new = set(failed).difference(job.flakes, *(shared for shared, _, _ in alike))
    if job.is_flaky:
        return Blame("flaky", "others", [], next((other for shared, _, other in alike if shared), None))
    if not new:
        _, base, other = max(alike, key=lambda one: len(one[0]))
        theirs = {key for _, _, one in alike for key in (one.verdict.fingerprint, *one.verdict.later)}
        if own := [text for key, text in verdict.later.items() if key and key not in theirs]:
            return Blame("new", "author", [], compared=True, new_error=own[0])
        if "" in verdict.later or all(_differs(verdict, one.verdict) for shared, _, one in alike if shared):
            return Blame("vague", "unknown", [])
        return Blame("base", "others", [], other, place(base, other))
    if blocker := _blocked_earlier(run, job, checks):
        return Blame("mended" if _passes_now(blocker, checks) else "base", "others", [])
    new_tests = [name for name in verdict.tests if f"test:{name}" in new]
    if new == {results.vague(run)} and any(results.vague(base) in results.subjects(base, it) for _, base, it in alike):
        return Blame("vague", "unknown", [])
    return Blame("known" if verdict.problem else "new", "author", new_tests, compared=_is_compared(run, job, checks))
