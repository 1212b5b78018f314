"""What failed and then passed on the same commit, and what that makes flaky."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from bot.core.checks import Checks, CiJob, Failed, Flake, Run

LEAST_COMMITS = 3
WINDOW = 30 * 86_400
MOST_TESTS = 10  # a log's list of failed tests is cut here, so a full one may hide others
OUTAGE = "outage"
CAN_FLAKE = ("test:", "error:")


def subjects(run: Run, job: CiJob) -> tuple[str, ...]:
    """What failed, in terms that hold from one commit to the next."""
    finding = job.finding
    if finding.retry:
        return (OUTAGE,)
    if finding.tests and not finding.infrastructure:
        return tuple(f"test:{name}" for name in finding.tests)
    if finding.specific and not finding.infrastructure:
        return (f"error:{finding.fingerprint}",)
    return (f"problem:{finding.problem}",) if finding.problem else (f"run:{run.series}",)


def family(subject: str) -> str:
    """A test without its parameters, which can change with each run, as a seed does."""
    return re.sub(r"(?<=\w)\[.*\]$", "", subject) if subject.startswith("test:") else subject


def families(run: Run, job: CiJob) -> set[str]:
    return set(map(family, subjects(run, job)))


def _results(run: Run, job: CiJob, checks: Checks) -> Iterator[tuple[int, str, Iterable[str]]]:
    """Each known result of this job on the head: its attempt, when it ended, and what failed and has not passed."""
    for one in checks.failed:
        if (one.sha, one.series, one.job) == (checks.head, run.series, job.name):
            yield one.attempt, one.ended, () if one.passed else (one.subject,)
    for missed in (missed for missed in checks.missed_runs if missed.series == run.series):
        for other in missed.jobs:
            if other.name == job.name and other.state in ("passed", "failed"):
                yield missed.attempt, other.ended, subjects(missed, other) if other.state == "failed" else ()


def failed_every_attempt(run: Run, job: CiJob, checks: Checks) -> bool:
    """After a re-run. An attempt that was not read is taken to have failed alike."""
    earlier: defaultdict[str, set[str]] = defaultdict(set)
    ran_in = run.attempt
    for attempt, ended, failed in _results(run, job, checks):
        if ended == job.ended:  # a job that is not re-run appears again in each later attempt
            ran_in = min(ran_in, attempt)
        else:
            earlier[ended].update(failed)
    if earlier:
        unreadable = f"run:{run.series}"
        return any(all({one, unreadable} & failed for failed in earlier.values()) for one in subjects(run, job))
    read = {one.attempt for one in checks.failed if one.run_id == run.id}
    read.update(one.attempt for one in checks.missed_runs if one.id == run.id)
    return ran_in > 1 and read.isdisjoint(range(1, ran_in))


def flake_of(run: Run, job: CiJob, checks: Checks) -> Flake | None:
    """The counts of its least flaky test, if all that failed in the job is flaky."""
    flakes = [checks.flakes.get(subject, Flake(0, 0)) for subject in subjects(run, job)]
    is_flaky = job.state == "failed" and len(flakes) < MOST_TESTS and min(flakes).passed >= LEAST_COMMITS
    return min(flakes) if is_flaky and not failed_every_attempt(run, job, checks) else None


def failures(run: Run, job: CiJob, number: int, checks: Checks) -> Iterator[Failed]:
    finding = job.finding
    place = checks.head, run.series, job.name, job.ended
    for subject in () if finding.transient else subjects(run, job):
        facts = run.id, run.attempt, checks.author, finding.problem, finding.error, job.url, job.seconds, checks.now
        yield Failed._make((number, *place, subject, *facts, False, False))


def with_base(failed: Iterable[Failed], checks: Checks) -> Iterator[Failed]:
    """The base branch's run may end after the pull request's, so stored failures are compared with it too."""
    red = ((run, job) for run in checks.base_runs for job in run.jobs if job.state == "failed")
    on_base = {subject for run, job in red for subject in subjects(run, job)}
    return (one._replace(on_base=True) if one.sha == checks.head and one.subject in on_base else one for one in failed)


def with_passes(failed: Iterable[Failed], checks: Checks) -> Iterator[Failed]:
    """Marks those whose job has passed since. Unlike a re-run, a new run is merged with a base that may be mended."""
    for one in failed:
        runs = (run for run in checks.runs_on(one.sha) if run.series == one.series)
        comparable = (run for run in runs if run.id == one.run_id or not one.on_base)
        same = [job for run in comparable for job in run.jobs if job.name == one.job]
        passed = same and all(job.state == "passed" and job.ended >= one.ended for job in same)
        yield one._replace(passed=True) if passed and one.subject.startswith(CAN_FLAKE) else one
