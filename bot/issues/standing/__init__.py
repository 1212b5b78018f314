"""How an issue stands once a plan is applied, and what became of the replies on it: what the dashboard shows."""

from collections.abc import Iterator
from typing import Any

from bot.analysis.analysis import Analysis
from bot.analysis.commands import parse
from bot.analysis.thread import MAINTAINERS, Post, seconds
from bot.core.actions import Plan
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.storable import stored_text
from bot.issues import fixes, waiting

PROBABLE_DUPLICATE = 0.3  # a score; docs/triage.md has the measurement
_UNSEEN_BY_REPORTER = {"help", "why", "recheck", "wrong", "mute", "unmute", "forget", "fixed"}


def _answers(snapshot: Snapshot) -> Iterator[Post]:
    """Other people's comments, except those that only steer the bot."""
    for post in snapshot.people:
        steering = [command.text for command in parse(post.body) if command.name in _UNSEEN_BY_REPORTER]
        if not snapshot.thread.is_reporters(post) and " ".join(steering).split() != post.body.split():
            yield post


def _maintainers_comments(snapshot: Snapshot) -> list[Post]:
    """Maintainers whose membership is private show as contributors."""
    others = (post for post in snapshot.people if not snapshot.thread.is_reporters(post))
    return [post for post in others if post.association in (*MAINTAINERS, "CONTRIBUTOR")]


def _reporter_answered_at(request: OwnComment, snapshot: Snapshot, plan: Plan) -> float | None:
    answers = [post for post in snapshot.reporters_comments if post.id > request.post.id]
    if not answers and (plan.asked or request.note.wrong or snapshot.memory.muted_by is not None):
        return None
    last = answers[-1] if answers else request.post  # else they edited the report, which leaves no time
    return None if any(post.id > last.id for post in _maintainers_comments(snapshot)) else seconds(last.created_at)


def of_issue(snapshot: Snapshot, analysis: Analysis, plan: Plan) -> dict[str, Any]:
    """A row of the issues table, without its title."""
    thread, memory, request = snapshot.thread, snapshot.memory, waiting.last_request(snapshot)
    public = [one.problem.id for one in plan.diagnoses if one.recognised]
    held_back = [one for one in plan.diagnoses if not public and one.problem.id not in memory.wrong]
    guess = max(held_back, key=lambda one: one.confidence, default=None)
    alike = [one for one in analysis.related[:1] if one.score >= PROBABLE_DUPLICATE and not memory.duplicate_of]
    thumbed = (id_ for own in snapshot.replies if own.post.thumbs[1] > own.post.thumbs[0] for id_ in own.note.problems)
    return {
        "url": thread.url,
        "author": thread.author,
        "by_maintainer": snapshot.by_maintainer,
        "opened_at": seconds(thread.created_at),
        "is_open": thread.is_open,
        "muted": memory.muted_by is not None,
        "answered": any(_answers(snapshot)),
        "bot_replied": bool(snapshot.replies),
        "problems": public,
        "versions": fixes.versions_to_update(snapshot, analysis),
        "asked": list(request.note.asked if request else ()),
        "asked_at": request and seconds(request.post.created_at),
        "overdue_at": waiting.overdue_at(snapshot, plan),
        "reporter_answered_at": request and _reporter_answered_at(request, snapshot, plan),
        "similar_to": alike[0].number if alike else 0,
        "similarity": alike[0].score if alike else 0,
        "guess": guess.problem.id if guess else "",
        "guess_evidence": stored_text(guess.evidence) if guess else "",
        "disputed": sorted({*memory.flagged, *thumbed} - {*memory.known, *memory.wrong}),
    }


def of_replies(snapshot: Snapshot) -> Iterator[dict[str, Any]]:
    """Rows of the replies table."""
    thread = snapshot.thread
    spoke = any(post.created_at <= thread.closed_at for post in _maintainers_comments(snapshot))
    by_reporter = not thread.is_open and bool(thread.author) and thread.closed_by == thread.author and not spoke
    for post, note in snapshot.replies:
        for problem in (*note.problems, *note.wrong):
            yield {
                "problem": problem,
                "comment_id": post.id,
                "at": seconds(post.created_at),
                "thumbs_up": post.thumbs[0],
                "thumbs_down": post.thumbs[1],
                "closed_by_reporter": by_reporter and post.created_at <= thread.closed_at,
                "corrected": problem in snapshot.memory.wrong,
            }
