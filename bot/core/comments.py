"""The rules that hold for every comment of the bot's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.core import labels, markup
from bot.core.actions import Action, SetComment
from bot.core.snapshot import Snapshot
from bot.core.wording import say

LONGEST = 60_000  # GitHub takes 65,536 characters, and the marker needs some


def was_deleted(slot: str, snapshot: Snapshot) -> bool:
    return slot in snapshot.memory.comments and slot not in snapshot.own_comments


def reporters_checksum(snapshot: Snapshot) -> int:
    return markup.checksum(snapshot.thread.body, *(post.body for post in snapshot.reporters_comments))


def _may_be_called(comment: SetComment, snapshot: Snapshot) -> set[str]:
    """The reporter, and those whom the configuration names: in a route, or in a saved reply."""
    saved = snapshot.config.replies.values() if comment.slot.startswith("answer:") else ()
    return {snapshot.thread.author.lower(), *comment.note.notified}.union(*map(markup.mentioned, saved))


def settled(actions: Sequence[Action], snapshot: Snapshot) -> Iterator[Action]:
    """Each comment gets its marker. It is left alone when unchanged, and not posted again once a person deleted it."""
    for action in actions:
        if not isinstance(action, SetComment):
            yield action
        elif not was_deleted(action.slot, snapshot) and not snapshot.thread.locked:
            body, note = action.body, action.note
            if len(body) > LONGEST:
                body = body[: body.rfind("\n", 0, LONGEST)] + "\n\n" + say("cut_short")
            body = markup.without_mentions(body, but=_may_be_called(action, snapshot))
            present = snapshot.own_comments.get(action.slot)
            if note.asked:
                report = present.note.report if present and present.note.asked else reporters_checksum(snapshot)
                note = note.model_copy(update={"report": report})
            if not snapshot.has_store:
                note = note.model_copy(update={"labels": labels.own_after(actions, snapshot)})
            body = markup.marked(body, action.slot, note)
            written, addition = markup.split_addition(present.post.body if present else "")
            if written.replace("\r\n", "\n").strip() != body:
                yield replace(action, body=body + addition)
