"""Folding the branch's runs, which end in any order, into its distinct failures."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from bot.ci import results
from bot.ci.watch.watched import BranchRun, Streak, WatchedFailure
from bot.core.checks import CiJob, JobVerdict, Run

MOST_APART = 3  # new failures of one run; more than these share an issue
MOST_SHOWN = 10


class Sighting(NamedTuple):
    """A job that stayed red."""

    job: CiJob
    subjects: set[str]
    is_doubtful: bool  # a later run kept it from being re-run, or a time-out or a full disk may explain it


def _with_families(subjects: set[str]) -> set[str]:
    return subjects | set(map(results.family, subjects))


def _as_known(subjects: set[str], known: set[str]) -> set[str]:
    """A known test under other parameters is the same failure, as with a seed, unless a known case fails beside it."""
    steady = {results.family(one) for one in subjects & known}
    return {family if (family := results.family(one)) in known and family not in steady else one for one in subjects}


def _shown(seen: Sighting) -> JobVerdict:
    """A job's error line is its first test's, which may belong to another failure."""
    verdict = seen.job.verdict
    own = {name: kind for name, kind in verdict.tests.items() if f"test:{name}" in seen.subjects}
    if verdict.tests and not verdict.infrastructure and next(iter(verdict.tests)) not in own:
        verdict = JobVerdict(seen_at=verdict.seen_at)
    return verdict.model_copy(update={"tests": dict(islice(own.items(), 1)), "lines": (), "later": {}})


def _with_job(failure: WatchedFailure, run: Run, seen: Sighting, this: BranchRun) -> WatchedFailure:
    streak, verdict = failure.streaks.get(run.series), seen.job.verdict
    if streak and streak.last_good and this.id < streak.last_good.id:
        return failure
    if streak is None or streak.ended_before(this):
        streak = Streak(name=run.name, jobs=(), first=this, last=this)
    names = streak.jobs if this.id <= streak.last.id else ()  # a job that no longer fails need not pass to end it
    first, last = min(streak.first, this, key=lambda one: one.id), max(this, streak.last, key=lambda one: one.id)
    names = tuple(dict.fromkeys(filter(None, (*names, seen.job.name)))) if this.id == last.id else names
    is_further_outage = verdict.retry and verdict.problem not in failure.problems
    changes = {
        "streaks": failure.streaks
        | {run.series: streak.model_copy(update={"jobs": names, "first": first, "last": last})},
        "verdicts": (*failure.verdicts, _shown(seen))[:MOST_SHOWN] if is_further_outage else failure.verdicts,
        "runs": tuple(sorted({*failure.runs, run.id})),
        "is_doubtful": failure.is_doubtful and seen.is_doubtful,
    }
    return failure.model_copy(update=changes)


def _new_failures(run: Run, new: Sequence[Sighting], this: BranchRun) -> Iterator[WatchedFailure]:
    """Jobs that share an error or a failed test are one failure."""
    groups: list[tuple[set[str], list[Sighting]]] = []
    for seen in new:
        marks = _with_families(seen.subjects) | ({shown.fingerprint} if (shown := _shown(seen)).specific else set())
        alike = [group for group in groups if marks & group[0]]
        groups = [group for group in groups if not marks & group[0]]
        groups.append((marks.union(*(one for one, _ in alike)), [*(one for _, some in alike for one in some), seen]))
    for together in [[one] for one in groups] if len(groups) <= MOST_APART else [groups]:
        members = [member for _, group in together for member in group]
        every = tuple(sorted({subject for seen in members for subject in _with_families(seen.subjects)}))
        key = hashlib.sha256(repr((every[0], run.series, run.occurrence)).encode()).hexdigest()[:16]
        verdicts = tuple(_shown(group[0]) for _, group in together[:MOST_SHOWN])
        failure = WatchedFailure(key=key, subjects=every, verdicts=verdicts, since=this.at, is_doubtful=True)
        for seen in members:
            failure = _with_job(failure, run, seen, this)
        yield failure


def _outlived(failure: WatchedFailure, red: Sequence[Sighting], this: BranchRun) -> WatchedFailure:
    """A closed issue need not wait for its jobs to pass, where only other tests fail in them now."""
    streak = failure.streaks.get(this.series)
    tested = (seen.job.name for seen in red if seen.job.verdict.tests and not seen.job.verdict.infrastructure)
    if not (failure.closed and streak and streak.jobs and not streak.good_again and this.id > streak.last.id):
        return failure
    ended = streak.model_copy(update={"good_again": this}) if {*streak.jobs} <= {*tested, *this.passed_jobs} else streak
    return failure.model_copy(update={"streaks": failure.streaks | {this.series: ended}})


def with_run(
    failures: Sequence[WatchedFailure], run: Run, red: Sequence[Sighting], this: BranchRun, runs: Sequence[BranchRun]
) -> list[WatchedFailure]:
    """Each subject goes to one failure: to an open one before a closed one, and else to a new one."""
    failures, new = sorted(failures, key=lambda failure: failure.closed), []
    known = {subject for failure in failures if failure.takes(this) for subject in failure.subjects}
    for seen in red:
        unknown = _as_known(seen.subjects, known)
        for index, failure in enumerate(failures):
            # Nothing shows that two jobs with no specific line fail alike, and nobody reads a closed issue.
            jobs = (name for streak in failure.streaks.values() for name in streak.jobs or ("",))
            is_other = failure.closed and unknown == {results.vague(run)} and seen.job.name not in jobs
            if failure.takes(this) and not is_other and not unknown.isdisjoint(failure.subjects):
                failures[index] = _with_job(failure, run, seen, this)
                unknown.difference_update(failure.subjects)
        later = (one for one in runs if one.series == run.series and one.id > run.id)
        if unknown and not any(one.is_good_for([seen.job.name]) for one in later):
            new.append(seen._replace(subjects=unknown))
    return [*(_outlived(failure, red, this) for failure in failures), *_new_failures(run, new, this)]


def _merged(streak: Streak, good: BranchRun | None, commits: Mapping[str, int]) -> dict[str, tuple[int, ...]]:
    key, line = f"{good.sha}...{streak.first.sha}" if good else "", list(commits)
    if key in streak.merged or not good or not {good.sha, streak.first.sha} <= commits.keys():
        return {key: streak.merged[key]} if key in streak.merged else {}
    between = line[line.index(streak.first.sha) : line.index(good.sha)]
    return {key: tuple(commits[sha] for sha in reversed(between) if commits[sha])}


def _bounded(streak: Streak, runs: Sequence[BranchRun], commits: Mapping[str, int], is_closed: bool) -> Streak:
    """With the good runs on either side. A closed issue's jobs may be retired."""
    known = [one for one in (*runs, streak.last_good) if one and one.series == streak.first.series]
    is_good = BranchRun.may_be_good_for if is_closed else BranchRun.is_good_for
    earlier = (one for one in known if one.is_good_for(streak.jobs) or (one.passed and not one.has_jobs))
    later = (one for one in known if is_good(one, streak.jobs))
    before = max((one for one in earlier if one.id < streak.first.id), key=lambda one: one.id, default=None)
    after = min((one for one in later if one.id >= streak.last.id), key=lambda one: one.id, default=None)
    changes = {
        "last_good": before,
        "good_again": streak.good_again or after,
        "merged": _merged(streak, before, commits),
    }
    return streak.model_copy(update=changes)


def with_good_runs(failure: WatchedFailure, runs: Sequence[BranchRun], commits: Mapping[str, int]) -> WatchedFailure:
    streaks = {series: _bounded(one, runs, commits, failure.closed) for series, one in failure.streaks.items()}
    failure = failure.model_copy(update={"streaks": streaks})
    # An issue that has not been found by now was never opened, and is no longer needed.
    return failure.model_copy(update={"opened_at": 0}) if failure.is_green and not failure.issue else failure
