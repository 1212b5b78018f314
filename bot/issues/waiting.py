"""Waiting for a reporter's answer: one reminder, and then the request is overdue."""

import re

from bot.analysis.analysis import Analysis
from bot.analysis.thread import seconds
from bot.core import labels, markup
from bot.core.actions import Decision, LookAgain, SetComment
from bot.core.comments import reporters_checksum
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.wording import say

FREE_TEXT = "answer"  # the topic of a question in a maintainer's own words
DAY = 86_400
OVERDUE_AFTER = 14  # days, where the configuration sets no reminder
_DUPLICATE = re.compile(r"(?im)^duplicate of (#|https?://)")  # as GitHub marks one


def last_request(snapshot: Snapshot) -> OwnComment | None:
    asking = (own for own in snapshot.own_comments.values() if own.note.asked)
    return max(asking, key=lambda own: own.post.id, default=None)


def _requested(snapshot: Snapshot) -> list[tuple[str, int]]:
    """What maintainers asked for, by command or on the dashboard, each with its comment."""
    approved = ((FREE_TEXT, own.post.id) for own in snapshot.replies if FREE_TEXT in own.note.asked)
    return [*snapshot.memory.requested, *approved]


def _is_edited_since(request: OwnComment, snapshot: Snapshot) -> bool:
    return request.note.report not in (0, reporters_checksum(snapshot))


def _last_answer(snapshot: Snapshot) -> int:
    return max((post.id for post in snapshot.reporters_comments), default=0)


def awaited_by_maintainers(snapshot: Snapshot, analysis: Analysis) -> list[str]:
    """A person asked, so a person judges: any later comment ends the wait, as does an edit that may hold the answer."""
    edited = max((own.post.id for own in snapshot.own_comments.values() if _is_edited_since(own, snapshot)), default=0)
    return [
        topic
        for topic, comment_id in _requested(snapshot)
        if comment_id > _last_answer(snapshot) and (comment_id > edited or topic in analysis.lacking)
    ]


def _label(key: str, snapshot: Snapshot) -> str:
    return (labels.name_for(key, snapshot.config.labels.map, snapshot.library.kinds) or "").lower()


def _is_called_off(request: OwnComment, snapshot: Snapshot) -> bool:
    """A person took its label off or marked a duplicate. The bot's own also lapses once anyone takes the issue up."""
    memory, present = snapshot.memory, {name.lower() for name in snapshot.thread.labels}
    later = [post for post in snapshot.people if post.id > request.post.id]
    if memory.duplicate_of or _label(labels.DUPLICATE, snapshot) in present:
        return True
    if any(_DUPLICATE.search(post.body) for post in later):
        return True
    label = _label(labels.NEEDS_INFO, snapshot)
    is_off = label in memory.labels_refused and label not in present
    if not _requested(snapshot):
        return is_off or bool(later)
    removal = snapshot.label_events.get(label)  # a maintainer may ask again after it
    return is_off and (not removal or removal.at >= request.post.created_at)


def overdue_at(snapshot: Snapshot, decision: Decision) -> float | None:
    """None unless the reporter owes an answer."""
    request = last_request(snapshot)
    if not (request and decision.asked and snapshot.thread.is_open):
        return None
    if _last_answer(snapshot) > request.post.id or _is_called_off(request, snapshot):
        return None
    return seconds(request.post.created_at) + DAY * (snapshot.config.issues.remind_after or OVERDUE_AFTER)


def reminder(snapshot: Snapshot, decision: Decision) -> Decision:
    """`decision` holds all else, since it may make the request."""
    days, own = snapshot.config.issues.remind_after, snapshot.own_comments
    if not days or snapshot.memory.muted_by is not None:
        return Decision()
    comments = (action for action in decision.actions if isinstance(action, SetComment))
    if any(comment.note.asked and comment.slot not in own for comment in comments):
        due: float | None = snapshot.now + DAY * days
    else:
        due = overdue_at(snapshot, decision)
    if due is None:
        return Decision()
    if snapshot.now < due:
        return Decision([LookAgain(f"remind:{int(due)}", due - snapshot.now + 60, "to remind the reporter")])
    request = last_request(snapshot)
    if request is None or (slot := f"reminder:{request.post.id}") in own:
        return Decision()
    if _is_edited_since(request, snapshot):  # it still becomes overdue, for a person to judge
        return Decision(reasons=["The report was edited and may hold the answer, so there is no reminder."])
    body = say("reminder", author=markup.mention(snapshot.thread.author))
    return Decision([SetComment(slot, body, f"the request has had no answer for {days} days")])
