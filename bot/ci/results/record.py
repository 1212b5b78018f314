"""What a look leaves in the store: each new verdict, so that a log is read once, and what has failed or has passed."""

from collections.abc import Iterator
from itertools import islice

from bot.ci import flaky, results
from bot.ci.results.blame import blame
from bot.core.actions import Action, Decision, SaveFailures, SaveVerdict
from bot.core.checks import MOST_STORED, Checks, CiJob, Failed, JobVerdict, Run
from bot.core.snapshot import Snapshot


def _may_change(job: CiJob) -> bool:
    return job.verdict.transient if job.verdict.unreadable else bool(job.read and job.read.transient)


def _failures(run: Run, job: CiJob, checks: Checks) -> Iterator[Failed]:
    verdict, where = job.verdict, (checks.number, checks.head, run.series, job.name, job.ended)
    facts = run.id, run.attempt, checks.author, verdict.problem, verdict.error, job.url, job.seconds, checks.now
    if verdict != JobVerdict() and not verdict.transient:
        for subject, kind in islice(results.subjects(run, job).items(), MOST_STORED):
            yield Failed(*(*where, subject, *facts, kind, checks.tree))


def record(snapshot: Snapshot, checks: Checks) -> Decision:
    own = (*checks.missed_runs, *checks.runs)
    actions: list[Action] = [
        SaveVerdict(owner, job.key, job.verdict, "" if _may_change(job) else checks.rules)
        for owner, runs in ((checks.number, own), (0, checks.base_runs))
        for run in runs
        for job in run.jobs
        if job.read
    ]
    rows = {one.identity: one for one in checks.failed}
    for run in own:
        for job in results.failed_in(run, snapshot):
            # The base branch's run may end after the pull request's, so what is stored is compared with it too.
            blocker = "" if checks.tree else blame(run, job, snapshot, checks).blocked_by
            for one in _failures(run, job, checks):
                row = rows.get(one.identity, one)
                rows[one.identity] = row._replace(blocked_by=blocker, mended_by="") if blocker else row
    changed = list({flaky.settled(one, checks) for one in rows.values()} - set(checks.failed))
    recorded = Decision([*actions, SaveFailures(changed)] if changed else actions)
    return recorded + record(snapshot, checks.queue) if checks.queue else recorded
