"""The open issues that may already track a pull request's failures."""

from collections.abc import Sequence
from typing import Any

from bot.ci import flaky
from bot.ci.flaky import store as ci_history
from bot.ci.watch import tracking
from bot.ci.watch.watched import WatchedFailure
from bot.core.checks import Run, TrackingIssue
from bot.errors import Refused
from bot.tasks.context import TaskContext

PAGE = 100
MOST_PHRASES = 20
MOST_ALIKE = 100
MOST_FETCHED = 5  # beyond the most recently updated page


async def tracking_issues(context: TaskContext, runs: Sequence[Run]) -> tuple[TrackingIssue, ...]:
    """One page of GitHub's list, which needs no history, and older ones that the store suggests."""
    repository = context.repository
    failed = [(run, job) for run in runs for job in run.jobs if job.state == "failed"]
    shown = {(family, job.finding.problem) for run, job in failed for family in flaky.families(run, job)}
    stored = map(WatchedFailure.model_validate_json, await context.store(ci_history.watched, repository.id))
    watched = {one.issue: one for one in stored if one.issue}
    own = [number for number, one in watched.items() if any(one.covers(*it) for it in shown) and not one.is_green]
    real = [job.finding for _, job in failed if not job.finding.retry and (job.finding.specific or job.finding.tests)]
    if not real and not own:
        return ()
    phrases = list(dict.fromkeys(phrase for finding in real for phrase in tracking.phrases(finding)))[:MOST_PHRASES]
    errors = {finding.fingerprint for finding in real if finding.specific}
    alike = dict(map(tuple, await context.store(ci_history.issues_like, repository.id, errors, phrases, MOST_ALIKE)))
    try:
        page = await repository.get(f"issues?state=open&sort=updated&direction=desc&per_page={PAGE}")
    except Refused:
        return ()
    issues: dict[int, Any] = {issue["number"]: issue for issue in page}
    older = [number for number in dict.fromkeys((*own, *alike)) if number not in issues] if len(page) == PAGE else []
    for number in older[:MOST_FETCHED]:
        try:
            issues[number] = await repository.get(f"issues/{number}")
        except Refused:  # deleted, or moved out of sight
            continue
    return tuple(
        TrackingIssue(number, subjects=frozenset(watched[number].subjects), problems=watched[number].problems)
        if number in own
        else TrackingIssue(number, f"{issue['title']}\n{issue['body'] or ''}", alike.get(number, ""))
        for number, issue in issues.items()
        if issue["state"] == "open" and "pull_request" not in issue and issue["number"] == number
        if number in own or number not in watched
    )
