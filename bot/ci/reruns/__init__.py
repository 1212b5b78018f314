"""Re-runs with no writer's command: only of a run whose every failure is transient or flaky, within its budget."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

from bot.ci import azp, results
from bot.ci.reruns import starts
from bot.core.actions import Action, LookAgain, SaveStart
from bot.core.checks import Checks, CiJob, Run, Start
from bot.core.snapshot import Snapshot
from bot.core.wording import say

OUTAGE_WINDOW = 3600  # seconds
FLAKY = "flaky"  # in place of a problem's id


class Rerun(NamedTuple):
    words: str  # what happens
    actions: Sequence[Action] = ()
    expected: bool = False  # it is under way, or will be


def is_transient(job: CiJob, snapshot: Snapshot) -> bool:
    return job.verdict.retry or job.verdict.problem in snapshot.config.ci.retry_also


def may_pass(job: CiJob, snapshot: Snapshot) -> bool:
    return is_transient(job, snapshot) or job.is_flaky


def _earlier(run: Run, known: Sequence[Start], checks: Checks) -> list[Start]:
    return [start for start in (*known, *checks.twin_starts) if start.sha == checks.head and run.name in start.runs]


def _used(run: Run, job: CiJob, earlier: Sequence[Start], snapshot: Snapshot) -> int:
    if not snapshot.has_store:
        return run.attempt - 1
    return sum(job.name in start.jobs for start in earlier if start.state != "dropped")


def _obstacle(run: Run, failed: Sequence[CiJob], earlier: Sequence[Start], snapshot: Snapshot, checks: Checks) -> str:
    budget = snapshot.config.ci.retries
    if not all(may_pass(job, snapshot) for job in failed):
        return say("rerun_beside")
    if not budget:
        return say("rerun_off")
    if any(_used(run, job, earlier, snapshot) >= budget for job in failed):
        return say("rerun_spent", budget=budget)
    if run.state == "running":
        return say("rerun_running")
    if run.state == "cancelled" and all(job.verdict.retry or job.is_flaky for job in failed):  # not by a time-out, then
        return say("rerun_cancelled")
    by_person = run.provider == "azure" and azp.requested_since(run.name, run.finished_at, snapshot.thread, checks)
    if by_person or any(starts.is_awaited(start, run.name, checks) for start in earlier):
        return say("rerun_requested")
    if starts.direct_route(run, checks) or starts.may_repeat_by_comment(run, snapshot, checks):
        return ""
    return say("rerun_manual", name=run.name) if snapshot.thread.is_pull else say("rerun_no_token")


def _postponed(key: str, failed: Sequence[CiJob], snapshot: Snapshot, checks: Checks) -> Rerun | None:
    problems = {job.verdict.problem for job in failed if is_transient(job, snapshot)}
    authors = max((len({*checks.failing_alike.get(one, ()), checks.author}) for one in problems), default=0)
    if authors >= snapshot.config.ci.outage_after:
        period = int(checks.now // OUTAGE_WINDOW)
        look = LookAgain(f"outage:{key}:{period}", OUTAGE_WINDOW, "to see whether the outage is over")
        return Rerun(say("rerun_outage"), [look])
    wait = max(job.verdict.retry_after for job in failed)
    left = max(job.verdict.seen_at + job.verdict.retry_after for job in failed) - checks.now
    if not wait or left <= 0:
        return None
    if not snapshot.has_store:
        return Rerun(say("rerun_no_wait"))
    look = LookAgain(f"wait:{key}:{int(checks.now + left)}", left + 1, "to re-run after the wait")
    return Rerun(say("rerun_waits", minutes=ceil(wait / 60)), [look], expected=True)


def _start(key: str, run: Run, failed: Sequence[CiJob], snapshot: Snapshot, checks: Checks, command: int = 0) -> Start:
    cause = (
        {"problem": FLAKY}
        if any(job.is_flaky for job in failed)
        else failed[0].verdict.model_dump(include={"problem", "headline"})
    )
    fields: dict[str, Any] = cause | {"jobs": [job.name for job in failed], "command": command}
    return starts.of_run(key, starts.direct_route(run, checks) or "azp", run, snapshot, checks, **fields)


def for_author(key: str, command: int, known: Sequence[Start], snapshot: Snapshot, checks: Checks) -> list[Start] | str:
    """The starts that a pull request's author may ask for, or why there are none."""
    red = [(run, results.failed_in(run, snapshot)) for run in checks.runs if run.state == "failed" or run.is_red]
    red = [(run, failed) for run, failed in red if failed or run.state == "failed"]
    if not red or not all(failed and all(may_pass(job, snapshot) for job in failed) for _, failed in red):
        return say("ci_author_only_flaky")
    allowed, refusal = [], ""
    for run, failed in red:
        postponed = _postponed(key, failed, snapshot, checks)
        obstacle = _obstacle(run, failed, _earlier(run, known, checks), snapshot, checks)
        if obstacle or postponed:
            refusal = obstacle or (postponed.words if postponed else "")
        else:
            allowed.append(_start(f"{key}{run.name}", run, failed, snapshot, checks, command))
    return allowed or refusal


def consider(run: Run, failed: Sequence[CiJob], known: Sequence[Start], snapshot: Snapshot, checks: Checks) -> Rerun:
    if not any(may_pass(job, snapshot) for job in failed):
        return Rerun("")
    key, earlier = f"rerun:{run.provider}:{run.occurrence}", _earlier(run, known, checks)
    for start in earlier:
        if start.key == key and start.refusal:
            return Rerun(say("rerun_refused", reason=start.refusal))
        if start.key == key or (start.jobs and starts.is_awaited(start, run.name, checks)):
            return Rerun(say("rerun_started"), expected=True)
    if obstacle := _obstacle(run, failed, earlier, snapshot, checks):
        return Rerun(obstacle)
    if not snapshot.config.ci.retry_flaky and not all(is_transient(job, snapshot) for job in failed):
        author_may = snapshot.thread.is_pull and isinstance(for_author("", 0, known, snapshot, checks), list)
        return Rerun(say("rerun_by_author" if author_may else "rerun_flaky_off"))
    started = Rerun(say("rerun_started"), [SaveStart(_start(key, run, failed, snapshot, checks))], expected=True)
    return _postponed(key, failed, snapshot, checks) or started
