"""The default branch: re-running what is transient, and keeping one issue for each distinct failure."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from bot.ci import flaky, reruns
from bot.ci.reruns import starts
from bot.ci.results import findings, jobs
from bot.ci.watch.watched import Branch, BranchRun, Hit, Streak, WatchedFailure
from bot.core import markup, modes
from bot.core.actions import Action, Decision, Plan, SaveFailures, SaveStart, StoreAction, look_again_later
from bot.core.checks import Checks, CiJob, Finding, Run
from bot.core.config import Config
from bot.core.snapshot import Snapshot
from bot.core.wording import render, say

MOST_APART = 3  # new failures of one run; more than these share an issue
MOST_SHOWN = 10
LONGEST_TITLE = 120
GREEN_SLOT = "green"


@dataclass(frozen=True)
class SaveBranch(StoreAction):
    runs: Sequence[BranchRun]
    failures: Sequence[WatchedFailure]


@dataclass(frozen=True)
class SetIssue(Action):
    failure: WatchedFailure  # opened if it has no issue yet
    title: str
    body: str
    reason: str


@dataclass(frozen=True)
class SayGreen(Action):
    failure: WatchedFailure
    body: str
    reason: str


def is_watched(run: Run, config: Config) -> bool:
    names = [name.lower() for name in (run.name, *run.aliases)]
    wanted = [pattern.lower() for pattern in config.ci.watch]
    return run.provider != "other" and any(one == name or fnmatchcase(name, one) for name in names for one in wanted)


def slot_of(failure: WatchedFailure) -> str:
    return f"watch:{failure.key}"


def _summary(run: Run, branch: Branch, checks: Checks) -> BranchRun:
    earlier = next((one for one in branch.runs if (one.series, one.id) == (run.series, run.id)), None)
    passed, skipped = (tuple(job.name for job in run.jobs if job.state == state) for state in ("passed", "skipped"))
    return BranchRun(
        series=run.series,
        id=run.id,
        sha=checks.head,
        url=run.url,
        at=earlier.at if earlier else checks.now,
        passed=run.state == "passed",
        passed_jobs=passed,
        skipped_jobs=skipped,
    )


def _with_job(failure: WatchedFailure, run: Run, job: CiJob, this: BranchRun) -> WatchedFailure:
    streak = failure.streaks.get(run.series)
    if streak and streak.last_good and this.id < streak.last_good.id:
        return failure
    if streak is None or (streak.good_again and this.id >= streak.good_again.id):
        streak = Streak(name=run.name, jobs=(), first=this, last=this)
    names = streak.jobs if this.id <= streak.last.id else ()  # a job that no longer fails need not pass to end it
    first, last = min(streak.first, this, key=lambda one: one.id), max(this, streak.last, key=lambda one: one.id)
    names = tuple(dict.fromkeys(filter(None, (*names, job.name)))) if this.id == last.id else names
    streak = streak.model_copy(update={"jobs": names, "first": first, "last": last})
    is_further_outage = job.finding.retry and job.finding.problem not in failure.problems
    shown = (*failure.findings, job.finding)[:MOST_SHOWN] if is_further_outage else failure.findings
    return failure.model_copy(update={"streaks": failure.streaks | {run.series: streak}, "findings": shown})


def _new_failures(run: Run, new: Sequence[tuple[CiJob, set[str]]], this: BranchRun) -> Iterator[WatchedFailure]:
    """Jobs that share an error or a failed test are one failure."""
    groups: list[tuple[set[str], list[tuple[CiJob, set[str]]]]] = []
    for job, subjects in new:
        marks = subjects | ({job.finding.fingerprint} if job.finding.specific else set())
        alike = [group for group in groups if marks & group[0]]
        groups = [group for group in groups if not marks & group[0]]
        groups.append((marks.union(*(one for one, _ in alike)), [*(m for _, ms in alike for m in ms), (job, subjects)]))
    for together in [[one] for one in groups] if len(groups) <= MOST_APART else [groups]:
        members = [member for _, group in together for member in group]
        every = sorted({subject for _, subjects in members for subject in subjects})
        key = hashlib.sha256(repr((every[0], run.series, run.id)).encode()).hexdigest()[:16]
        shown = tuple(group[0][0].finding for _, group in together[:MOST_SHOWN])
        failure = WatchedFailure(key=key, subjects=tuple(every), findings=shown, since=this.at)
        for job, _ in members:
            failure = _with_job(failure, run, job, this)
        yield failure


def _with_run(
    failures: Sequence[WatchedFailure], run: Run, failed: Sequence[CiJob], this: BranchRun, runs: Sequence[BranchRun]
) -> list[WatchedFailure]:
    failures, new = list(failures), []
    for job in failed:
        subjects, is_cut = flaky.families(run, job), len(job.finding.tests) >= flaky.MOST_TESTS
        unknown = set(subjects)
        for index, failure in enumerate(failures):
            if (same := subjects.intersection(failure.subjects)) and not failure.is_over:
                failures[index] = _with_job(failure, run, job, this)
                unknown = set() if is_cut else unknown - same
        mended = any(one.series == run.series and one.id > run.id and one.is_good_for([job.name]) for one in runs)
        if unknown and not mended:
            new.append((job, unknown))
    return [*failures, *_new_failures(run, new, this)]


def _bounded(streak: Streak, runs: Sequence[BranchRun], is_closed: bool) -> Streak:
    """With the good runs on either side, which can finish in any order. A closed issue's jobs may be retired."""
    known = [one for one in (*runs, streak.last_good) if one and one.series == streak.first.series]
    is_good = BranchRun.may_be_good_for if is_closed else BranchRun.is_good_for
    earlier = (one for one in known if one.is_good_for(streak.jobs) or (one.passed and not one.has_jobs))
    later = (one for one in known if is_good(one, streak.jobs))
    before = max((one for one in earlier if one.id < streak.first.id), key=lambda one: one.id, default=None)
    after = min((one for one in later if one.id >= streak.last.id), key=lambda one: one.id, default=None)
    return streak.model_copy(update={"last_good": before, "good_again": streak.good_again or after})


def _with_good_runs(failure: WatchedFailure, runs: Sequence[BranchRun]) -> WatchedFailure:
    streaks = {series: _bounded(one, runs, failure.closed) for series, one in failure.streaks.items()}
    failure = failure.model_copy(update={"streaks": streaks})
    # An issue that has not been found by now was never opened, and is no longer needed.
    return failure.model_copy(update={"opened_at": 0}) if failure.is_green and not failure.issue else failure


def _title(failure: WatchedFailure, branch: str) -> str:
    finding, streak = failure.findings[0], next(iter(failure.streaks.values()))
    tests = [name for name in finding.tests if flaky.family(f"test:{name}") in failure.subjects]
    what = (tests[0] if tests else finding.headline or finding.error) if len(failure.findings) == 1 else ""
    title = say("watch_title", name=streak.name, branch=branch, what=what, several=len(failure.findings) > 1)
    return markup.title(title, LONGEST_TITLE)


def _signed(text: str, failure: WatchedFailure) -> str:
    """The marker holds a digest of the text, to tell when a person has changed it. A browser changes white space."""
    digest = hashlib.sha256("".join(text.split()).encode(errors="replace")).hexdigest()[:8]
    return markup.marked(text, f"{slot_of(failure)}:{digest}")


def _is_rewritten(written: str, failure: WatchedFailure) -> bool:
    return _signed(written.rpartition("\n")[0], failure).split() != written.split()


def _issue(failure: WatchedFailure, hits: Sequence[Hit], branch: Branch, checks: Checks) -> Iterator[Action]:
    present = branch.issues.get(failure.key)
    since = min([failure.since, *(one.last_good.at for one in failure.streaks.values() if one.last_good)])
    own = [hit for hit in hits if failure.covers(hit.family, hit.problem)]
    runs = {hit.run_id for hit in own if not hit.number and hit.at >= failure.since}
    pulls = {hit.number for hit in own if hit.number and hit.at >= since}
    values = {"failure": failure, "branch": checks.base, "web_url": branch.web_url, "runs": len(runs) or 1}
    body = _signed(markup.without_mentions(render("watch", pulls=len(pulls), **values)), failure)
    written, addition = markup.split_addition(present.body if present else "")
    may_write = not _is_rewritten(written, failure) if present else not failure.is_green
    if may_write and written.split() != body.split():
        yield SetIssue(failure, _title(failure, checks.base), body + addition, "a watched run's result")
    if present and failure.is_green and not failure.said_green and not present.locked:
        good = max((one.good_again for one in failure.streaks.values() if one.good_again), key=lambda one: one.id)
        yield SayGreen(failure, markup.marked(say("watch_green", run=good), GREEN_SLOT), "it has passed again")


def _as_found(failure: WatchedFailure, branch: Branch) -> WatchedFailure:
    present = branch.issues.get(failure.key)
    if present is None:
        return failure
    found = {"issue": present.number, "closed": not present.is_open}
    return failure.model_copy(update=found | {"said_green": failure.said_green or present.says_green})


def _reportable(run: Run, failed: Sequence[CiJob]) -> list[CiJob]:
    """Not a job whose log may yet be read, nor one that was left unread beside others."""
    if not failed and run.state == "failed":  # it could not even start
        return [CiJob("", "", "failed", run.url, Finding())]
    return [job for job in failed if not job.finding.transient and job.finding.seen_at] or (
        [] if any(job.finding.transient for job in failed) else list(failed)
    )


def decide_branch(snapshot: Snapshot, checks: Checks, branch: Branch) -> Plan:
    """`checks` holds the watched runs of one commit; the snapshot's thread is empty, with the number 0."""
    known = starts.advance(snapshot, checks)
    actions: list[Action] = [SaveStart(start) for start in known if start not in checks.starts]
    actions += starts.lagging(checks)
    ended = [run for run in checks.runs if run.state in ("passed", "failed", "cancelled")]
    summaries = [_summary(run, branch, checks) for run in ended]
    runs = list({(one.series, one.id): one for one in (*branch.runs, *summaries)}.values())
    failures = [_with_good_runs(_as_found(failure, branch), branch.runs) for failure in branch.failures]
    reasons = []
    for run, this in zip(ended, summaries, strict=True):
        failed = jobs.failed_in(run, snapshot)
        if any(job.finding.transient for job in failed):
            actions += look_again_later(f"log:{run.occurrence}", "to read a log whose host did not answer")
        if run.series in branch.superseded:  # to run it again could cancel or undo the later one
            failed = [job for job in failed if not reruns.may_pass(job, snapshot)]
            rerun = reruns.Rerun("", expected=not failed)
        else:
            rerun = reruns.consider(run, failed, known, snapshot, checks)
        actions += rerun.actions
        reasons.append(f"{run.name} {run.state}. {rerun.words}".strip())
        if not rerun.expected:
            failures = _with_run(failures, run, _reportable(run, failed), this, runs)
    failures = [_with_good_runs(failure, runs) for failure in failures]
    known += [action.start for action in actions if isinstance(action, SaveStart) and action.start not in known]
    kept = findings.keep(snapshot, checks)
    fresh = (one for action in kept.actions if isinstance(action, SaveFailures) for one in action.failures)
    hits = [
        *branch.hits,
        *(Hit(flaky.family(one.subject), one.problem, one.number, one.run_id, one.at) for one in fresh),
    ]
    actions.append(SaveBranch(summaries, [failure for failure in failures if failure not in branch.failures]))

    left = snapshot.config.ci.issues_per_day - branch.opened_today
    for failure in failures:
        is_new = not failure.issue and not failure.opened_at
        if is_new and not failure.is_green and (left := left - 1) < 0:
            reasons.append("A failure gets no issue yet: ci.issues_per_day is reached.")
        elif not failure.closed:
            actions += _issue(failure, hits, branch, checks)
    decision = kept + Decision(actions, reasons) + starts.pursue(known, snapshot, checks)
    return modes.restricted(Plan(decision.actions, decision.reasons, memory=snapshot.memory, diagnoses=()), snapshot)
