"""What to say and label on an issue."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.core import markup
from bot.core.actions import Action, Decision, SetComment, look_again_later
from bot.core.snapshot import Snapshot
from bot.issues import fixes, labelling, replies, routes, waiting
from bot.issues.replies import corrections, occasion


def _as_if_posted(snapshot: Snapshot, comments: Sequence[Action]) -> Snapshot:
    for comment in comments:
        if isinstance(comment, SetComment):
            slot, own = comment.slot, snapshot.own_comments.get(comment.slot)
            id_ = own.post.id if own else 1 + max((post.id for post in snapshot.thread.comments), default=0)
            snapshot = snapshot.with_own_comment(slot, id_, markup.marked(comment.body, slot, comment.note))
    return snapshot


def _awaited(after: Snapshot, analysis: Analysis) -> tuple[str, ...]:
    by_bot = (topic for reply in after.replies for topic in reply.note.asked if topic in analysis.lacking)
    return (*dict.fromkeys(by_bot), *waiting.awaited_by_maintainers(after, analysis))


def _rests_on_a_lost_log(snapshot: Snapshot, recognised: Sequence[Diagnosis]) -> bool:
    """A problem that the bot told of is no longer found, and a log that it could read then has a fault."""
    told = {id_ for reply in snapshot.replies for id_ in reply.note.problems}
    said = "".join(reply.post.body for reply in snapshot.replies)
    is_lost = any(one.transient or (one.fault and markup.code(one.name) not in said) for one in snapshot.downloads)
    return is_lost and bool(told - {one.problem.id for one in recognised} - set(snapshot.memory.wrong))


def decide_issue(
    snapshot: Snapshot, analysis: Analysis, diagnoses: Sequence[Diagnosis], approved: Sequence[SetComment] = ()
) -> Decision:
    """`approved` are the replies that a maintainer has just approved."""
    recognised = [diagnosis for diagnosis in diagnoses if diagnosis.recognised]
    route_labels, routing = routes.routed(snapshot, analysis, recognised)
    unread = [download.name for download in snapshot.downloads if download.transient]
    looks = Decision([one for name in unread for one in look_again_later(occasion.LINK_LOOK + name, f"to read {name}")])
    snapshot, corrected = corrections.carried_out(snapshot, analysis, recognised)
    corrected += Decision(approved)
    if _rests_on_a_lost_log(snapshot, recognised):
        reason = "A linked log cannot be read now, so what was said of it stands."
        drafts = () if occasion.why_silent(snapshot) else snapshot.waiting_drafts
        return looks + routing + corrected + Decision((), [reason], _awaited(snapshot, analysis), drafts)

    snapshot_after = _as_if_posted(snapshot, corrected.actions)
    untold = [one for one in recognised if one.problem.id not in snapshot.memory.kept]
    reply = replies.decide_reply(snapshot_after, analysis, untold)
    awaited = _awaited(_as_if_posted(snapshot_after, reply.actions), analysis)
    labels = labelling.decide_labels(snapshot_after, analysis, recognised, route_labels, awaited)
    announcement = fixes.announcement(recognised, snapshot, analysis)
    return looks + labels + corrected + reply + Decision(asked=awaited) + routing + announcement
