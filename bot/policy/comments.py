"""The rules that hold for every comment of the bot's."""

from bot.policy import markup
from bot.policy.actions import Plan, SetComment
from bot.policy.snapshot import Snapshot
from bot.policy.wording import say

LONGEST = 60_000  # GitHub takes 65,536 characters, and the marker needs some


def was_deleted(slot: str, snapshot: Snapshot) -> bool:
    return slot in snapshot.memory.comments and slot not in snapshot.own_comments


def set_comment(
    slot: str, body: str, reason: str, snapshot: Snapshot, plan: Plan, note: markup.Note | None = None
) -> None:
    """Edited in place, left alone when unchanged, and never posted again once a person deleted it."""
    if was_deleted(slot, snapshot) or snapshot.thread.locked or snapshot.mode == "labels":
        return
    if len(body) > LONGEST:
        body = body[: body.rfind("\n", 0, LONGEST)] + "\n\n" + say("cut_short")
    if not snapshot.has_store:
        note = (note or markup.Note()).model_copy(update={"labels": plan.own_labels})
    body = markup.marked(body, slot, note)
    present = snapshot.own_comments.get(slot)
    written, addition = markup.split_addition(present.post.body if present else "")
    if written.replace("\r\n", "\n").strip() != body:
        plan.actions.append(SetComment(slot, body + addition, reason))
