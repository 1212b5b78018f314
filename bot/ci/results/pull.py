"""The one comment on a pull request: each failed job, and whose fault it is."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from bot.analysis.analysis import Analysis
from bot.ci import flaky, reruns
from bot.ci.reruns import starts
from bot.ci.results import findings, jobs
from bot.ci.watch import tracking
from bot.core import labels, markup
from bot.core.actions import Action, Decision, SaveStart, SetComment, look_again_later
from bot.core.checks import Checks, CiJob, Run, Start
from bot.core.snapshot import ACTIONS_LOGIN, Snapshot
from bot.core.wording import render, say

MOST_ROWS = 25
MOST_APART = 5  # failed jobs of a run; beyond that, those that fail alike share a row
_ORDER = ("new", "known", "unreadable", "base", "flaky", "infrastructure")  # what the author must act on comes first

Cause = Literal["infrastructure", "flaky", "known", "base", "new", "unreadable"]


class FailedJob(NamedTuple):
    run: Run
    job: CiJob
    cause: Cause
    on_base: CiJob | None
    compared: bool  # with the base branch
    rerun: str
    tracked: tracking.Tracked | None
    every_attempt: bool
    alike: int = 0  # further jobs of the run with the same error


def _same_on_base(job: CiJob, checks: Checks) -> CiJob | None:
    """A shared generic line proves nothing, and neither does one shared failed test beside a new one."""
    finding = job.finding
    for other in (other for run in checks.base_runs for other in run.jobs) if finding.specific else ():
        if other.finding.fingerprint == finding.fingerprint and set(finding.targets) <= set(other.finding.targets):
            return other
    return None


def _is_compared(run: Run, job: CiJob, checks: Checks) -> bool:
    """Whether the base branch is known not to fail like this."""
    return any(
        base.state == "passed"
        or (base.state == "failed" and job.finding.specific and not any(one.finding.unreadable for one in base.jobs))
        for base in checks.base_runs
        if base.workflow == run.workflow
    )


def _rows(run: Run, failed: Sequence[CiJob], rerun: str, snapshot: Snapshot, checks: Checks) -> list[FailedJob]:
    rows: dict[object, FailedJob] = {}
    for job in failed:
        finding, on_base = job.finding, _same_on_base(job, checks)
        transient = reruns.is_transient(job, snapshot)
        cause: Cause = "base" if on_base else "new"
        if finding.infrastructure or transient:
            cause = "infrastructure"
        elif job.flake:
            cause = "flaky"
        elif finding.problem or finding.unreadable:
            cause = "known" if finding.problem else "unreadable"
        likeness = finding.unreadable or (finding.specific and (finding.fingerprint, finding.targets))
        key = likeness if likeness and len(failed) > MOST_APART else job.key
        if key in rows:
            rows[key] = rows[key]._replace(alike=rows[key].alike + 1)
            continue
        words = rerun if transient or job.flake else say("rerun_futile")
        history = tracking.issue_for(run, job, checks), flaky.failed_every_attempt(run, job, checks)
        rows[key] = FailedJob(run, job, cause, on_base, _is_compared(run, job, checks), words, *history)
    return list(rows.values())


def _reruns_workflow(known: Sequence[Start], actions: Sequence[Action], checks: Checks) -> bool:
    every = (*known, *(action.start for action in actions if isinstance(action, SaveStart)))
    return any(start.how.startswith("actions") and not start.refusal for start in every) or any(
        run.state == "running" and run.started_by == ACTIONS_LOGIN for run in checks.runs
    )


def _report(snapshot: Snapshot, checks: Checks, known: list[Start]) -> tuple[list[FailedJob], Decision]:
    actions: list[Action] = [*starts.lagging(checks)]
    rows, folded, failures = [], 0, 0
    for run in checks.runs:
        failed = jobs.failed_in(run, snapshot)
        folded += sum(job.state == "failed" for job in run.jobs) - len(failed)
        failures += len(failed)
        rerun = reruns.consider(run, failed, known, snapshot, checks)
        actions += rerun.actions
        rows += _rows(run, failed, rerun.words, snapshot, checks)
    rows.sort(key=lambda row: (_ORDER.index(row.cause), row.run.name, row.job.name))
    status = snapshot.own_comments.get("status")
    states = {run.name: run.state for run in checks.runs}
    red = {*(status.note.red if status else ()), *(row.run.name for row in rows)}
    red = {name for name in red if states.get(name) not in ("passed", "skipped")}
    automatic = [start for start in known if start.sha == checks.head and not start.command and start.state == "sent"]
    body = render(
        "pull",
        checks=checks,
        rows=rows[:MOST_ROWS],
        more=len(rows[MOST_ROWS:]),
        failures=failures,
        folded=folded,
        advice={row.job.finding.problem: row.job.finding for row in rows if row.job.finding.problem}.values(),
        runs=Counter(run.state for run in checks.runs),
        jobs=Counter(job.state for run in checks.runs if run.is_red for job in run.jobs),
        others=[run for run in checks.runs if run.state == "failed" and all(j.state != "failed" for j in run.jobs)],
        not_run=sorted(red - set(states))[:MOST_ROWS],
        rerunning=[
            one for one in automatic if not one.outcome and any(states.get(name) == "running" for name in one.runs)
        ],
        unheard=snapshot.login == ACTIONS_LOGIN and _reruns_workflow(known, actions, checks),
        reruns=[start for start in automatic if start.outcome not in ("", "unknown")],
    )
    shown = tuple(dict.fromkeys(row.job.finding.problem for row in rows if row.job.finding.problem))
    for key in sorted({f"log:{row.run.occurrence}" for row in rows if row.job.finding.transient}):
        actions += look_again_later(key, "to read a log whose host did not answer")
    if snapshot.config.ci.explain and (rows or status):
        note = markup.Note(problems=shown, red=tuple(sorted(red)[:MOST_ROWS]))
        actions.append(SetComment("status", body, "the checks changed", note))
    causes = ", ".join(f"{count} {cause}" for cause, count in Counter(row.cause for row in rows).items())
    return rows, Decision(actions, [f"Failures on {checks.head[:7]}: {causes or 'none'}."])


def decide_pull(snapshot: Snapshot, analysis: Analysis, commanded: Sequence[Start], muted: bool) -> Decision:
    checks, memory, problems = snapshot.checks, snapshot.memory, snapshot.library.problems
    known = starts.advance(snapshot, checks) if checks else []
    decision = Decision([SaveStart(start) for start in known if checks and start not in checks.starts])
    known += commanded
    ids = [*memory.known, *(one.problem.id for one in analysis.named_by_others if one.problem.id not in memory.wrong)]
    if checks and snapshot.thread.is_open and snapshot.watches_checks and not muted:
        rows, report = _report(snapshot, checks, known)
        decision += report
        known += [action.start for action in report.actions if isinstance(action, SaveStart)]
        ids += [row.job.finding.problem for row in rows if row.cause == "known"]
    if not muted and snapshot.thread.is_open:
        reason = "the thread or a failed job shows it"
        wanted = [label for id_ in ids if id_ in problems for label in labels.for_problem(problems[id_], reason)]
        if memory.duplicate_of:
            wanted.append(labels.Wanted(labels.DUPLICATE, "a maintainer marked it a duplicate"))
        decision += labels.reconcile(wanted, snapshot, may_add=True, may_remove=snapshot.watches_checks)
    return decision + findings.keep(snapshot, checks) + starts.pursue(known, snapshot, checks) if checks else decision
