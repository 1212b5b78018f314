"""The default branch: re-running what is transient, and keeping one issue for each distinct failure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase

from bot.ci import flaky, reruns, results
from bot.ci.reruns import starts
from bot.ci.results.blame import place
from bot.ci.results.record import record
from bot.ci.watch import issue, streaks
from bot.ci.watch.watched import Branch, BranchRun, WatchedFailure
from bot.core import markup, modes
from bot.core.actions import Action, Decision, Plan, SaveStart, StoreAction, look_again_later
from bot.core.checks import Checks, CiJob, JobVerdict, Run
from bot.core.config import Config
from bot.core.snapshot import Snapshot
from bot.core.wording import say

MOST_UNBLOCKED = 30  # pull requests for one commit; the rest wait for the next that passes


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


@dataclass(frozen=True)
class Unblock(StoreAction):
    numbers: Sequence[int]  # of the pull requests to look at
    jobs: Sequence[str]  # that blocked them, and have passed


def is_watched(run: Run, config: Config) -> bool:
    names = [name.lower() for name in (run.name, *run.aliases)]
    wanted = [pattern.lower() for pattern in config.ci.watch]
    is_named = any(one == name or fnmatchcase(name, one) for name in names for one in wanted)
    return is_named and run.provider != "other" and run.event != "merge_group"


def _summary(run: Run, branch: Branch, checks: Checks, is_settled: bool) -> BranchRun:
    passed, skipped = (tuple(job.name for job in run.jobs if job.state == state) for state in ("passed", "skipped"))
    return BranchRun(
        series=run.series,
        id=run.id,
        sha=checks.head,
        url=run.url,
        at=next((one.at for one in branch.runs if (one.series, one.id) == (run.series, run.id)), checks.now),
        passed=run.state == "passed",
        cancelled=run.state == "cancelled",
        passed_jobs=passed,
        skipped_jobs=skipped,
        settled=run.occurrence * is_settled,
    )


def _issue(failure: WatchedFailure, branch: Branch, checks: Checks) -> Iterator[Action]:
    present, body = branch.issues.get(failure.key), issue.body(failure, branch.hits, checks.base, branch.web_url)
    written, addition = markup.split_addition(present.body if present else "")
    may_write = not issue.is_rewritten(written, failure) if present else not (failure.is_green or failure.issue)
    if may_write and written.split() != body.split():
        yield SetIssue(failure, issue.title(failure, checks.base), body + addition, "a watched run's result")
    if present and failure.is_green and not failure.said_green and not present.locked:
        good = max((one.good_again for one in failure.streaks.values() if one.good_again), key=lambda one: one.id)
        yield SayGreen(failure, markup.marked(say("watch_green", run=good), issue.GREEN_SLOT), "it has passed again")


def _as_found(failure: WatchedFailure, branch: Branch) -> WatchedFailure:
    present = branch.issues.get(failure.key)
    if present is None:
        return failure
    found = {"issue": present.number, "closed": not present.is_open}
    return failure.model_copy(update=found | {"said_green": failure.said_green or present.says_green})


def _sightings(run: Run, snapshot: Snapshot, is_superseded: bool) -> Iterator[streaks.Sighting]:
    """Not of a job whose log may yet be read."""
    unstarted = [CiJob("", "", "failed", run.url)] * (run.state == "failed")
    for job in (job for job in results.failed_in(run, snapshot) or unstarted if not job.verdict.transient):
        yield streaks.Sighting(job, set(results.subjects(run, job)), is_superseded and reruns.may_pass(job, snapshot))
        if job.verdict.infrastructure and not job.verdict.retry and job.verdict.tests:  # it may be why they failed
            alone = replace(job, verdict=JobVerdict(tests=job.verdict.tests))
            yield streaks.Sighting(alone, set(results.subjects(run, alone)), is_doubtful=True)


def _adopted(failure: WatchedFailure, branch: Branch) -> WatchedFailure:
    """That issue's text stays as it is, since it alone knows how the failure began."""
    found = (one for one in branch.orphans if issue.quotes(one.body, failure))
    orphan = None if failure.issue or failure.opened_at else next(found, None)
    return failure.model_copy(update={"issue": orphan.number, "opened_at": orphan.opened_at}) if orphan else failure


def _unblocked(branch: Branch) -> list[Action]:
    passed = {place(run, job) for run in branch.deciding for job in run.jobs if job.state == "passed"}
    numbers = list(dict.fromkeys(number for number, job in branch.blocked if job in passed))[:MOST_UNBLOCKED]
    return [Unblock(numbers, sorted(passed))] if numbers else []


def decide_branch(snapshot: Snapshot, branch: Branch) -> Plan:
    """The snapshot's checks are the watched runs of one commit, and its thread is empty, with the number 0."""
    checks = snapshot.checks
    assert checks
    known = starts.advance(snapshot, checks)
    actions: list[Action] = [SaveStart(start) for start in known if start not in checks.starts]
    actions += starts.lagging(checks)
    ended, reasons = [], []
    for run in (run for run in checks.runs if run.state in ("passed", "failed", "cancelled")):
        failed, is_superseded = results.failed_in(run, snapshot), run.id < branch.latest[run.series]
        if lacks_log := any(job.verdict.transient for job in failed):
            actions += look_again_later(f"log:{run.occurrence}", "to read a log whose host did not answer")
        # To run it again could cancel or undo the later one.
        rerun = reruns.Rerun("") if is_superseded else reruns.consider(run, failed, known, snapshot, checks)
        actions += rerun.actions
        reasons.append(f"{run.name} {run.state}. {rerun.words}".strip())
        red = [] if rerun.expected else list(_sightings(run, snapshot, is_superseded))
        ended.append((run, red, _summary(run, branch, checks, not lacks_log and not rerun.expected)))
    known += [action.start for action in actions if isinstance(action, SaveStart) and action.start not in known]

    summaries = [this for _, _, this in ended]
    runs = list({(one.series, one.id): one for one in (*branch.runs, *summaries)}.values())
    failures = [streaks.with_good_runs(_as_found(failure, branch), branch.runs, {}) for failure in branch.failures]
    for run, red, this in ended:
        failures = streaks.with_run(failures, run, red, this, runs)
        failures = [streaks.with_good_runs(failure, runs, branch.commits) for failure in failures]
    failures = [_adopted(failure, branch) for failure in failures]
    changed = [one for one in failures if one not in branch.failures or one.key in branch.recovered]
    actions.append(SaveBranch(summaries, changed))

    left = snapshot.config.ci.issues_per_day - branch.opened_today
    for failure in failures:
        is_new = not failure.issue and not failure.opened_at and not failure.is_green
        if is_new and failure.is_doubtful and len(failure.runs) < flaky.BROKEN_AFTER:
            reasons.append("A failure gets no issue yet: it may go away by itself.")
        elif is_new and (left := left - 1) < 0:
            reasons.append("A failure gets no issue yet: ci.issues_per_day is reached.")
        elif not failure.closed:
            actions += _issue(failure, branch, checks)
    decision = record(snapshot, checks) + Decision([*actions, *_unblocked(branch)], reasons)
    decision += starts.pursue(known, snapshot, checks)
    return modes.restricted(Plan(decision.actions, decision.reasons, memory=snapshot.memory, diagnoses=()), snapshot)
