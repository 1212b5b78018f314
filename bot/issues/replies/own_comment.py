"""The one comment of an issue that the bot writes and keeps up by itself."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.core import markup
from bot.core.actions import Decision, SetComment
from bot.core.snapshot import OwnComment, Snapshot
from bot.core.wording import say
from bot.issues.drafts import closing_line
from bot.issues.replies.reply import Reply, compose

_WHY_ENDED = {
    "retracted": "A maintainer marked the diagnosis wrong, so it is withdrawn.",
    "superseded": "A maintainer named another problem, so the diagnosis is withdrawn.",
    "thanks": "The report now has all that the bot asked for.",
    "withdrawn": "The thread no longer shows what the bot wrote of, so that is withdrawn.",
}


def present(snapshot: Snapshot) -> OwnComment | None:
    return snapshot.own_comments.get("diagnosis") or snapshot.own_comments.get("status")


def slot_for(snapshot: Snapshot, analysis: Analysis, explained: Sequence[Diagnosis]) -> str:
    """An edit notifies nobody, so the first diagnosis from an answer to our request is a comment of its own."""
    status = snapshot.own_comments.get("status")
    if "diagnosis" in snapshot.own_comments or "diagnosis" in snapshot.memory.comments:
        return "diagnosis"
    if status and status.note.asked and not status.note.problems:
        answered = any(analysis.origins.get(one.problem.id, 0) > status.post.id for one in explained)
        return "diagnosis" if answered else "status"
    return "status"


def _wrong(snapshot: Snapshot) -> tuple[str, ...]:
    earlier = present(snapshot)
    return tuple(id_ for id_ in snapshot.memory.wrong if earlier and id_ in earlier.note.problems + earlier.note.wrong)


def written(reply: Reply, snapshot: Snapshot, analysis: Analysis, released: bool = False) -> Decision:
    slot, closing = slot_for(snapshot, analysis, reply.explained), closing_line(snapshot, released=released)
    note = markup.Note(problems=reply.problems, asked=reply.asked, wrong=_wrong(snapshot), released=released)
    grounds = [f"{one.problem.id}: {one.reason}" for one in reply.about] or [f"it lacks {one}" for one in reply.pending]
    reason = "; ".join(grounds) or ("the thread changed" if present(snapshot) else "there is more to read elsewhere")
    comments = [SetComment(slot, f"{reply.body}\n\n{closing}", reason, note, reply.steps)]
    if slot == "diagnosis":
        pointer = f"{say('answered_below')}\n\n{closing_line(snapshot)}"
        comments.append(SetComment("status", pointer, "the request was answered"))
    return Decision(comments)


def without_advice(snapshot: Snapshot, analysis: Analysis, earlier: OwnComment) -> Decision:
    """What is left of it: a request that still stands, a pointer elsewhere, or a last word."""
    note = earlier.note
    ending = "superseded" if snapshot.memory.known else "withdrawn"
    ending = "retracted" if _wrong(snapshot) else "thanks" if note.asked and not note.problems else ending
    unreadable = [one for one in snapshot.downloads if one.fault and markup.code(one.name) in earlier.post.body]
    asked = note.asked if ending in ("thanks", "withdrawn") else ()
    rest = compose(snapshot, analysis, asked=asked, unreadable=unreadable)
    if rest.body:
        return written(rest, snapshot, analysis, note.released and not note.problems)
    last_word = Reply(say(ending), (), (), asked if ending == "thanks" else (), (), ())
    return written(last_word, snapshot, analysis) + Decision(reasons=[_WHY_ENDED[ending]])
