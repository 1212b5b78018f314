"""The one comment on a pull request: each failed job, and whose fault it is."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from bot.analysis.analysis import Analysis
from bot.ci import flaky, reruns, results, tracking
from bot.ci.reruns import starts
from bot.ci.results.blame import Blame, Cause, blame
from bot.ci.results.record import record
from bot.core import labels, markup
from bot.core.actions import Action, Decision, Recount, SaveStart, SetComment, look_again_later
from bot.core.checks import Checks, CiJob, Run, Start
from bot.core.snapshot import ACTIONS_LOGIN, Snapshot
from bot.core.wording import render, say

MOST_ROWS = 25
MOST_APART = 5  # failed jobs of a run; beyond that, those that fail alike share a row
_ORDER = get_args(Cause)  # what the author must act on comes first


class Row(NamedTuple):
    run: Run
    job: CiJob
    blame: Blame
    rerun: str
    tracked: tracking.Tracked | None
    every_attempt: bool
    in_queue: bool
    jobs: int


def _rows(run: Run, failed: Sequence[CiJob], rerun: str, snapshot: Snapshot, checks: Checks) -> Iterator[Row]:
    groups: dict[object, list[tuple[CiJob, Blame]]] = {}
    for job in failed:
        verdict, blamed = job.verdict, blame(run, job, snapshot, checks)
        likeness = verdict.unreadable or (verdict.specific and (*results.subjects(run, job), *verdict.targets))
        key = (blamed.cause, blamed.whose, likeness) if likeness and len(failed) > MOST_APART else job.key
        groups.setdefault(key, []).append((job, blamed))
    for (job, blamed), *alike in groups.values():
        words = rerun if reruns.may_pass(job, snapshot) else say("rerun_futile")
        tracked, every_attempt = tracking.issue_for(run, job, checks), flaky.failed_every_attempt(run, job, checks)
        yield Row(run, job, blamed, words, tracked, every_attempt, bool(checks.tree), 1 + len(alike))


def _timed_out(run: Run) -> bool:
    return run.state == "cancelled" and any(job.state == "failed" for job in run.jobs)


def _reruns_workflow(known: Sequence[Start], actions: Sequence[Action], checks: Checks) -> bool:
    every = (*known, *(action.start for action in actions if isinstance(action, SaveStart)))
    return any(start.how.startswith("actions") and not start.refusal for start in every) or any(
        run.state == "running" and run.started_by == ACTIONS_LOGIN for run in checks.runs
    )


def _report(snapshot: Snapshot, checks: Checks, known: list[Start]) -> tuple[list[Row], Decision]:
    actions: list[Action] = [*starts.lagging(checks)]
    rows: list[Row] = []
    for run in checks.runs:
        failed = results.failed_in(run, snapshot)
        rerun = reruns.consider(run, failed, known, snapshot, checks)
        actions += rerun.actions
        rows += _rows(run, failed, rerun.words, snapshot, checks)
    status = snapshot.own_comments.get("status")
    states = {run.name: run.state for run in checks.runs}
    red = {*(status.note.red if status else ()), *(row.run.name for row in rows)}
    red = {name for name in red if states.get(name) not in ("passed", "skipped")}
    runs = [*checks.runs]
    if queue := checks.queue:  # which goes on without a pull request that failed, so nothing is re-run there
        runs += queue.runs
        for run in queue.runs:
            rows += _rows(run, results.failed_in(run, snapshot), say("rerun_queue"), snapshot, queue)
    rows.sort(key=lambda it: (it.blame.whose == "others", _ORDER.index(it.blame.cause), it.run.name, it.job.name))
    whose = Counter(row.blame.whose for row in rows for _ in range(row.jobs))
    advice = {row.job.verdict.problem: row.job.verdict for row in rows if row.job.verdict.problem}
    automatic = [start for start in known if start.sha == checks.head and not start.command and start.state == "sent"]
    body = render(
        "pull",
        checks=checks,
        rows=rows[:MOST_ROWS],
        more=len(rows[MOST_ROWS:]),
        whose=whose,
        queued=sum(row.jobs for row in rows if row.in_queue),
        folded=sum(job.state == "failed" for run in runs for job in run.jobs) - whose.total(),
        advice=advice.values(),
        runs=Counter("failed" if _timed_out(run) else run.state for run in checks.runs),
        jobs=Counter(job.state for run in checks.runs if run.is_red for job in run.jobs),
        others=[run for run in runs if run.state == "failed" and all(job.state != "failed" for job in run.jobs)],
        not_run=sorted(red - set(states))[:MOST_ROWS],
        rerunning=[
            one for one in automatic if not one.outcome and any(states.get(name) == "running" for name in one.runs)
        ],
        unheard=snapshot.login == ACTIONS_LOGIN and _reruns_workflow(known, actions, checks),
        reruns=[start for start in automatic if start.outcome not in ("", "unknown")],
    )
    for key in sorted({f"log:{row.run.occurrence}" for row in rows if row.job.verdict.transient}):
        actions += look_again_later(key, "to read a log whose host did not answer")
    if any(row.tracked and row.tracked.is_watched for row in rows):
        actions.append(Recount(checks.default_branch, checks.head))
    if snapshot.config.ci.explain and (rows or status):
        note = markup.Note(problems=tuple(advice), red=tuple(sorted(red)[:MOST_ROWS]))
        actions.append(SetComment("status", body, "the checks changed", note))
    causes = ", ".join(f"{count} {cause}" for cause, count in Counter(row.blame.cause for row in rows).items())
    return rows, Decision(actions, [f"Failures on {checks.head[:7]}: {causes or 'none'}."])


def decide_pull(snapshot: Snapshot, analysis: Analysis, commanded: Sequence[Start], muted: bool) -> Decision:
    checks, memory, problems = snapshot.checks, snapshot.memory, snapshot.library.problems
    known = starts.advance(snapshot, checks) if checks else []
    decision = Decision([SaveStart(start) for start in known if checks and start not in checks.starts])
    known += commanded
    ids = [*memory.known, *(one.problem.id for one in analysis.named_by_others if one.problem.id not in memory.wrong)]
    if checks and snapshot.thread.is_open and snapshot.follows_checks and not muted:
        rows, report = _report(snapshot, checks, known)
        decision += report
        known += [action.start for action in report.actions if isinstance(action, SaveStart)]
        ids += [row.job.verdict.problem for row in rows if row.blame.cause not in ("infrastructure", "flaky")]
    if not muted and snapshot.thread.is_open:
        reason = "the thread or a failed job shows it"
        wanted = [label for id_ in ids if id_ in problems for label in labels.for_problem(problems[id_], reason)]
        if memory.duplicate_of:
            wanted.append(labels.Wanted(labels.DUPLICATE, "a maintainer marked it a duplicate"))
        decision += labels.reconcile(wanted, snapshot, may_add=True, may_remove=snapshot.follows_checks)
    return decision + record(snapshot, checks) + starts.pursue(known, snapshot, checks) if checks else decision
