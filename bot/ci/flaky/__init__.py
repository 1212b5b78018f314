"""What is flaky: it failed and then passed on the same code, by evidence that no one author could have made."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.ci.results import SPECIFIC, family, subjects, vague
from bot.core.checks import BRANCH, Checks, CiJob, Failed, Flake, Run

LEAST_COMMITS = 3
BROKEN_AFTER = 3  # runs in a row of the default branch
WINDOW = 30 * 86_400


def is_proven(flake: Flake) -> bool:
    return flake.passed >= LEAST_COMMITS and (flake.on_branch or flake.witnesses > 1)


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
        return any(all({one, vague(run)} & failed for failed in earlier.values()) for one in subjects(run, job))
    read = {one.attempt for one in checks.failed if one.run_id == run.id}
    read.update(one.attempt for one in checks.missed_runs if one.id == run.id)
    return ran_in > 1 and read.isdisjoint(range(1, ran_in))


def _broken_on_branch(checks: Checks) -> set[str]:
    """What has failed in each of the last runs of any one series."""
    series = defaultdict(dict, {name: dict(runs) for name, runs in checks.branch_failures.items()})
    for run in checks.base_runs if checks.number else checks.runs:
        if run.state in ("passed", "failed"):
            series[run.series][run.id] = {
                one for job in run.jobs if job.state == "failed" for one in subjects(run, job)
            }
    last = ([runs[id_] for id_ in sorted(runs)[-BROKEN_AFTER:]] for runs in series.values())
    return {subject for runs in last if len(runs) == BROKEN_AFTER for subject in set.intersection(*runs)}


def _broken_in_matrices(runs: Iterable[Run]) -> set[str]:
    """What fails in several jobs, of one run or more, where no job of their matrices has been seen to pass it."""
    matrices: defaultdict[tuple[int, str], list[set[str]]] = defaultdict(list)
    for run in (run for run in runs if not run.overtaken):
        for job in run.jobs:
            if job.state == "passed" or (job.state == "failed" and not job.verdict.infrastructure):
                matrices[run.id, job.matrix].append(set(subjects(run, job)) if job.state == "failed" else set())
    counts, passed = Counter[str](), set[str]()
    for jobs in matrices.values():
        # A job that failed before its tests says nothing of them.
        telling = [one for one in jobs if not one or any(subject.startswith("test:") for subject in one)]
        counts.update(subject for one in jobs for subject in one)
        passed.update(subject for subject in set().union(*jobs) if any(subject not in one for one in telling))
    return {subject for subject, count in counts.items() if count > 1} - passed


def _flake(subject: str, kind: str, checks: Checks) -> Flake | None:
    declared = checks.declared.get(subject) or checks.declared.get(family(subject))
    if declared and (kind == declared.kind if declared.kind else kind != "crash"):
        return Flake(issue=declared.issue)
    flake = checks.flakes.get((subject, kind))
    return flake if flake and is_proven(flake) else None


def marked(run: Run, checks: Checks) -> Run:
    """With what is flaky in each failed job."""
    failed = {job.key: subjects(run, job) for job in run.jobs if job.state == "failed"}
    if not failed or not (checks.flakes or checks.declared):
        return run
    broken, jobs = _broken_on_branch(checks) | _broken_in_matrices(checks.runs), []
    for job in run.jobs:
        own = failed.get(job.key, {})
        flakes = {one: flake for one, kind in own.items() if one not in broken and (flake := _flake(one, kind, checks))}
        has_more = job.verdict.later.keys() - {job.verdict.fingerprint}  # errors of which no evidence is kept
        counts = flakes and not has_more and not failed_every_attempt(run, job, checks)
        jobs.append(replace(job, flakes=flakes, is_flaky=len(flakes) == len(own)) if counts else job)
    return replace(run, jobs=tuple(jobs))


def settled(one: Failed, checks: Checks) -> Failed:
    """Marked as passed once its job has. That is evidence only where nothing can have changed in between.

    A new run is merged with a base that may be mended, and even a re-run may see a new title or label.
    """
    if one.passed or one.number != checks.number or not one.subject.startswith(SPECIFIC):
        return one
    same_tree = bool(one.tree) and one.tree == checks.tree
    for run in checks.runs if same_tree else checks.runs_on(one.sha):
        same = [job for job in run.jobs if job.name == one.job] if run.series == one.series else []
        if same and all(job.state == "passed" and job.ended >= one.ended for job in same):
            may_be_mended = not one.kind and one.ended <= checks.relabelled_at
            witness = BRANCH if same_tree else checks.witness if run.id == one.run_id and not may_be_mended else ""
            return one._replace(passed=True, witness=witness)
    return one
