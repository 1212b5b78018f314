"""How an issue stands once a plan is applied, and what became of the replies on it: what the dashboard shows."""

from collections.abc import Iterator
from typing import Any

from bot.analysis.analysis import Analysis
from bot.analysis.thread import MAINTAINERS, seconds
from bot.core.actions import Plan
from bot.core.snapshot import Snapshot
from bot.issues import fixes
from bot.issues.standing import card, needs


def of_issue(snapshot: Snapshot, analysis: Analysis, plan: Plan, edit: needs.Edit) -> dict[str, Any]:
    """A row of the issues table, without its title."""
    thread = snapshot.thread
    its_needs = needs.of(snapshot, plan, edit)
    need = its_needs[0] if its_needs else None
    return {
        "url": thread.url,
        "author": thread.author,
        "opened_at": seconds(thread.created_at),
        "is_open": thread.is_open,
        "muted": snapshot.memory.muted_by is not None,
        "problems": [one.problem.id for one in plan.diagnoses if one.recognised],
        "versions": fixes.versions_to_update(snapshot, analysis),
        "need": need.kind if need else "",
        "need_at": need.at if need else 0,
        "drafted": bool(need and plan.drafts),
        "edit": edit,
        "card": card.of(snapshot, analysis, plan, its_needs).model_dump_json(exclude_defaults=True) if need else "{}",
    }


def of_replies(snapshot: Snapshot) -> Iterator[dict[str, Any]]:
    """Rows of the replies table, for the problems that the comments name now."""
    thread = snapshot.thread
    others = (post for post in snapshot.people if not thread.is_reporters(post))
    spoke = any(post.association in MAINTAINERS and post.created_at <= thread.closed_at for post in others)
    by_reporter = not thread.is_open and bool(thread.author) and thread.closed_by == thread.author and not spoke
    for post, note in snapshot.replies:
        for problem in note.problems:
            yield {
                "problem": problem,
                "comment_id": post.id,
                "at": seconds(post.created_at),
                "thumbs_up": post.thumbs[0],
                "thumbs_down": post.thumbs[1],
                "closed_by_reporter": by_reporter and post.created_at <= thread.closed_at,
            }
