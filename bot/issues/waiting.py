"""Waiting for a reporter's answer: one reminder, and then the request is overdue."""

from bot.analysis.thread import seconds
from bot.core import labels, markup
from bot.core.actions import Decision, LookAgain, SetComment
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.wording import say

DAY = 86_400
OVERDUE_AFTER = 14  # days, where the configuration sets no reminder


def last_request(snapshot: Snapshot) -> OwnComment | None:
    asking = (own for own in snapshot.own_comments.values() if own.note.asked)
    return max(asking, key=lambda own: own.post.id, default=None)


def overdue_at(snapshot: Snapshot, decision: Decision) -> float | None:
    """None unless the reporter owes an answer."""
    request = last_request(snapshot)
    label = labels.name_for(labels.NEEDS_INFO, snapshot.config.labels.map, snapshot.library.kinds)
    if not (request and decision.asked and snapshot.thread.is_open):
        return None
    by_maintainer = bool(snapshot.memory.requested)
    # The bot's own request lapses too once anyone else has taken the issue up, or its label off.
    answered = any(
        post.id > request.post.id for post in (snapshot.reporters_comments if by_maintainer else snapshot.people)
    )
    if answered or (not by_maintainer and (label or "").lower() in snapshot.memory.labels_refused):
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
    body = say("reminder", author=markup.mention(snapshot.thread.author))
    return Decision([SetComment(slot, body, f"the request has had no answer for {days} days")])
