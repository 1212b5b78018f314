"""The open issues that may already track a pull request's failures."""

from collections.abc import Sequence
from typing import Any

from bot.ci import results, tracking
from bot.ci.watch import store
from bot.core.checks import Run, TrackingIssue
from bot.errors import Refused
from bot.tasks.context import TaskContext

PAGE = 100
MOST_PHRASES = 20
MOST_ALIKE = 100
MOST_FETCHED = 5  # beyond the most recently updated page


async def tracking_issues(context: TaskContext, runs: Sequence[Run]) -> tuple[TrackingIssue, ...]:
    """One page of GitHub's list, which needs no history, and older ones that the store suggests."""
    repository, clues = context.repository, results.clues(runs)
    watched = {one.issue: one for one in await context.store(store.watched, repository.id) if one.issue}
    families = clues.families
    own = [number for number, one in watched.items() if one.may_cover(families) and not one.is_green]
    if not families and not own:
        return ()
    phrases = list(dict.fromkeys(tracking.phrases(clues.tests, clues.errors.values())))[:MOST_PHRASES]
    alike = await context.store(store.issues_like, repository.id, list(clues.errors), phrases, MOST_ALIKE)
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
