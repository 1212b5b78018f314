"""The life of a start: intended, sent, then confirmed by a new run, or reported as not started."""

from collections import defaultdict
from typing import Any, Literal

from bot.ci import azp
from bot.core.actions import Action, Decision, LookAgain, SetComment, StartCi
from bot.core.checks import Checks, Run, Start
from bot.core.snapshot import Snapshot
from bot.core.wording import say

CONFIRM_WITHIN = 300  # seconds
OUTCOME_WITHIN = 86_400

Route = Literal["azure", "actions", "actions-all"]


def direct_route(run: Run, checks: Checks) -> Route | None:
    """How to run it again without a comment, if that can be done."""
    if run.provider == "actions":
        return "actions" if run.state in ("failed", "cancelled") and not run.only_cancelled else "actions-all"
    retriable = run.state in ("failed", "cancelled") and run.project[0].lower() in checks.rest_organizations
    return "azure" if retriable else None


def may_repeat_by_comment(run: Run, snapshot: Snapshot, checks: Checks) -> bool:
    """Whether `/azp run` can only build again what was built before."""
    thread = snapshot.thread
    # A comment makes a new build, whose attempt is 1 again: without a store, nothing would end that loop.
    possible = bool(checks.machine_user) and snapshot.has_store and azp.can_name(run.name) and not thread.locked
    # Checks belong to a commit, and a comment to a pull request, on which this could be the first run.
    return possible and not checks.has_twin and thread.created_at <= run.finished_at


def _new(snapshot: Snapshot, checks: Checks, **fields: Any) -> Start:
    last_comment = max((post.id for post in snapshot.thread.comments), default=0)
    return Start(sha=checks.head, at=checks.now, after_comment=last_comment, **fields)


def of_run(key: str, how: Route | Literal["azp"], run: Run, snapshot: Snapshot, checks: Checks, **fields: Any) -> Start:
    runs, fields = {run.name: run.occurrence}, fields | {"attempt": run.attempt}
    return _new(snapshot, checks, key=key, how=how, runs=runs, run_id=run.id, project=run.project, **fields)


def by_comment(key: str, runs: dict[str, str], snapshot: Snapshot, checks: Checks, **fields: Any) -> Start:
    return _new(snapshot, checks, key=key, how="azp", runs=runs, **fields)


def _new_run(start: Start, name: str, checks: Checks) -> Run | None:
    for run in (run for run in checks.runs_on(start.sha) if not run.overtaken or run.id == start.run_id):
        if run.name.lower() == name.lower() and run.occurrence != start.runs[name] and run.state != "waiting":
            return run
    return None


def unstarted(start: Start, checks: Checks) -> list[str]:
    return [name for name in start.runs if not _new_run(start, name, checks)]


def is_awaited(start: Start, name: str, checks: Checks) -> bool:
    under_way = start.state == "intended" or (start.state == "sent" and checks.now < start.at + CONFIRM_WITHIN)
    return under_way and start.sha == checks.head and name in unstarted(start, checks)


def _is_ours(start: Start, run: Run, snapshot: Snapshot, checks: Checks) -> bool:
    """Whether this run is the one that the start caused, and not a person's."""
    if start.how == "azp":
        is_new_build = run.id != start.run_id and run.attempt == 1
        return is_new_build and not azp.requested_after(start, run.name, snapshot.thread, checks)
    is_next = run.id == start.run_id and run.attempt <= (start.attempt or 1) + 1
    return is_next and run.started_by in ("", snapshot.login)


def _may_fall_back(start: Start, snapshot: Snapshot, checks: Checks) -> bool:
    """From Azure's retry call to a comment. One that it accepted may yet run, and would then be doubled."""
    run = next((run for run in checks.runs if run.provider == "azure" and run.id == start.run_id), None)
    if start.how != "azure" or start.accepted or run is None:
        return False
    by_writer = not start.jobs and bool(checks.machine_user) and azp.can_name(run.name)
    return by_writer or may_repeat_by_comment(run, snapshot, checks)


def _changes(start: Start, snapshot: Snapshot, checks: Checks) -> dict[str, object]:
    thread = snapshot.thread
    current = start.sha == checks.head and thread.is_open
    waiting, run = unstarted(start, checks), _new_run(start, next(iter(start.runs)), checks)
    # To a writer it only matters that it runs. The bot takes credit only for its own.
    started = not waiting and (bool(start.command) or (run is not None and _is_ours(start, run, snapshot, checks)))
    if start.state == "intended":
        if comment_id := azp.posted(start, thread, checks) if start.how == "azp" else 0:
            return {"state": "sent", "comment_id": comment_id, "at": checks.now}
        if started and (start.command or (start.tried and start.how != "azp")):  # an earlier try took effect
            return {"state": "sent"}
        if not current or not waiting:
            return {"state": "dropped", "refusal": say("ci_overtaken" if current else "ci_head_moved")}
    elif start.state == "sent" and current and waiting:
        if refusal := azp.refusal_after(start.comment_id, thread, checks) if start.how == "azp" else "":
            return {"state": "refused", "refusal": say("ci_refused", host="Azure Pipelines", message=refusal)}
        if checks.now >= start.at + CONFIRM_WITHIN:
            refusal = say("ci_unconfirmed", minutes=CONFIRM_WITHIN // 60)
            return {"state": "refused", "refusal": refusal, "accepted": True}
    elif start.state == "refused" and current:
        if started and (start.command or start.comment_id):  # it came late, or that refusal was another command's
            return {"state": "sent", "refusal": ""}
        if waiting and _may_fall_back(start, snapshot, checks):
            fresh = _new(snapshot, checks, key=start.key, how="azp", runs=start.runs)
            return fresh.model_dump(include={"how", "state", "refusal", "tried", "after_comment", "at"})
    return {}


def _outcome(start: Start, snapshot: Snapshot, checks: Checks) -> str:
    run = _new_run(start, next(iter(start.runs)), checks)
    if run and not _is_ours(start, run, snapshot, checks):  # a person's has replaced it, unseen
        return "unknown"
    if run and run.state in ("passed", "failed", "cancelled"):
        return run.state
    return "unknown" if checks.now >= start.at + OUTCOME_WITHIN else ""


def awaits_outcome(start: Start) -> bool:
    return start.state == "sent" and not start.command and not start.outcome


def _advanced(start: Start, snapshot: Snapshot, checks: Checks) -> Start:
    """The start, brought up to date with what the thread and the checks show."""
    start = start.model_copy(update=_changes(start, snapshot, checks))
    return start.model_copy(update={"outcome": _outcome(start, snapshot, checks)}) if awaits_outcome(start) else start


def lagging(checks: Checks) -> list[LookAgain]:
    """The end of a job makes no look of its own, so one that is reported after its run's needs this."""
    return [LookAgain(f"lag:{run.occurrence}", 60, "for a job that has ended") for run in checks.runs if run.lags]


def advance(snapshot: Snapshot, checks: Checks) -> list[Start]:
    """The thread's stored starts as they stand now."""
    return [_advanced(start, snapshot, checks) for start in checks.starts]


def pursue(starts: list[Start], snapshot: Snapshot, checks: Checks) -> Decision:
    """Sends what is intended, looks again for what is unconfirmed, and tells a writer what did not start."""
    actions: list[Action] = []
    reports: defaultdict[int, list[str]] = defaultdict(list)
    for start in starts:
        waiting = unstarted(start, checks) if start.sha == checks.head else []
        if start.state == "intended":
            actions.append(StartCi(start, "a command" if start.command else f"the failure is {start.problem}"))
        if start.state in ("intended", "sent") and waiting:
            delay = start.at + CONFIRM_WITHIN + 5 - checks.now if start.state == "sent" else CONFIRM_WITHIN + 5
            actions.append(LookAgain(f"confirm:{start.key}:{start.how}:{start.state}", delay, "to confirm the start"))
        if awaits_outcome(start):
            actions.append(LookAgain(f"outcome:{start.key}", OUTCOME_WITHIN, "in case its result is never reported"))
        if start.command and (start.state == "dropped" or (start.state == "refused" and waiting)):
            reports[start.command].append(say("ci_dropped", names=waiting or list(start.runs), reason=start.refusal))
        elif start.sha == checks.head and f"start:{start.command}" in snapshot.own_comments:
            reports.setdefault(start.command, [])
    for command, lines in reports.items():
        body = "\n\n".join(lines) or say("ci_started_after_all")
        actions.append(SetComment(f"start:{command}", body, "a start was not confirmed"))
    return Decision(actions)
