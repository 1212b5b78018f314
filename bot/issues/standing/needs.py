"""Why an issue needs a person, if it does. This alone decides what is in the dashboard's queue.

Each need lasts until the reporter is told something after it arose, or a person closes or dismisses the issue.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from bot.analysis import commands
from bot.analysis.reading import without_commands
from bot.analysis.thread import Post, seconds
from bot.core import markup
from bot.core.actions import Decision
from bot.core.snapshot import OwnComment, Snapshot
from bot.issues import waiting
from bot.issues.talk import is_maintainers_answer, words_in

Kind = Literal["disputed", "draft", "answered", "reopened", "new", "overdue"]

_THANKS = re.compile(
    r"thanks?|thx|you|a|lot|so|very|much|many|ok|okay|great|perfect|that|this|was|it|work(s|ed)|fixed|solved|now"
)


class Need(NamedTuple):
    kind: Kind
    key: str  # what a dismissal names; whatever happens later has another
    at: float  # when it arose, or for a request when it will


class Edit(NamedTuple):
    """The reporter's latest edit. GitHub keeps no time for one, so each look compares with the look before."""

    checksum: int = 0  # of their posts
    up_to: int = 0  # the id of the last comment at that look
    at: float = 0  # of the edit, or 0
    after: int = 0  # the id of the last comment before it


def noticed(before: Edit, snapshot: Snapshot) -> Edit:
    thread = snapshot.thread

    def checksum(up_to: int) -> int:
        return markup.checksum(thread.body, *(post.body for post in snapshot.reporters_comments if post.id <= up_to))

    if before.checksum not in (0, checksum(before.up_to)):
        before = before._replace(at=seconds(thread.updated_at) or snapshot.now, after=before.up_to)
    last = max((post.id for post in thread.comments), default=0)
    return before._replace(checksum=checksum(last), up_to=last)


def _is_thanks(post: Post) -> bool:
    """Or less. A quotation with nothing beside it is pasted output."""
    words = words_in(post)
    return all(map(_THANKS.fullmatch, words)) if words else ">" not in without_commands(post)


def _tells(slot: str, note: markup.Note) -> bool:
    """A withdrawn reply has a bare note, and so has an answer that only explains or refuses a command."""
    return bool(note.problems or note.asked or note.approved_by or note.tells or slot.startswith("fixed"))


def tellings(snapshot: Snapshot) -> list[OwnComment]:
    """What the reporter was told by the bot or a maintainer, oldest first. A passer-by speaks for nobody."""
    by_bot = [own for slot, own in snapshot.own_comments.items() if _tells(slot, own.note)]
    by_hand = [OwnComment(one, markup.Note()) for one in snapshot.people if is_maintainers_answer(one, snapshot.thread)]
    return sorted((*by_bot, *by_hand), key=lambda one: one.post.id)


def objection(snapshot: Snapshot, last: OwnComment | None) -> Post | None:
    """The reporter's `/triage wrong`, or a thumbed-down reply, unless a maintainer has ruled or spoken since."""
    memory = snapshot.memory
    flags = (post for post in snapshot.reporters_comments if "wrong" in (one.name for one in commands.parse(post.body)))
    objections = list(flags) if memory.flagged or snapshot.replies else []
    if last and last.post.thumbs[1] > last.post.thumbs[0] and (last.note.problems or last.note.approved_by):
        objections.append(last.post)
    latest = max(objections, key=lambda post: post.id, default=None)
    settled = max(*memory.corrected_at.values(), last.post.id - 1 if last else 0, 0)
    return latest if latest and latest.id > settled else None


def _answer(snapshot: Snapshot, last: OwnComment, awaited: bool, edit: Edit) -> Need | None:
    """Whatever the reporter writes after `last`, except bare thanks. An edit counts where `last` asked something."""
    is_question = bool(last.note.asked) or "?" in markup.without_closing(last.post.body)
    later = [post for post in snapshot.reporters_comments if post.id > last.post.id]
    if said := [post for post in later if (is_question and without_commands(post).strip()) or not _is_thanks(post)]:
        return Need("answered", f"comment {said[-1].id}", seconds(said[-1].created_at))
    if is_question and edit.at and edit.after >= last.post.id:
        return Need("answered", f"edit {edit.at}", edit.at)
    if last.note.asked and not awaited:  # nothing would make it overdue any more
        latest = (last.post, *later)[-1]
        return Need("answered", f"comment {latest.id}", seconds(latest.created_at))
    return None


def _overdue(snapshot: Snapshot, told: list[OwnComment], asked: Decision) -> Need | None:
    """Comments that tell nothing do not call a request off, and a maintainer's nudge starts its time anew."""
    kept = {one.post.id for one in (*told, *snapshot.own_comments.values())}
    thread = replace(snapshot.thread, comments=tuple(post for post in snapshot.thread.comments if post.id in kept))
    request, due = waiting.last_request(snapshot), waiting.overdue_at(replace(snapshot, thread=thread), asked)
    if not (request and due):
        return None
    nudged = seconds(told[-1].post.created_at) - seconds(request.post.created_at)
    return Need("overdue", f"overdue {told[-1].post.id}", due + nudged)


def _all(snapshot: Snapshot, decided: Decision, edit: Edit) -> Iterator[Need | None]:
    thread, told = snapshot.thread, tellings(snapshot)
    last = told[-1] if told else None
    is_ours = snapshot.by_maintainer or thread.is_bot or thread.author == snapshot.login
    # On a muted thread nothing is decided, so what was asked is awaited as it was.
    asked = Decision(asked=last.note.asked) if last and snapshot.memory.muted_by is not None else decided
    if post := objection(snapshot, last):
        yield Need("disputed", f"objection {post.id}", seconds(post.created_at))
    answer = last and (not is_ours or last.note.asked) and _answer(snapshot, last, bool(asked.asked), edit)
    yield answer or None
    if not is_ours and thread.reopened_at > (last.post.created_at if last else ""):
        yield Need("reopened", f"reopened {thread.reopened_at}", seconds(thread.reopened_at))
    if not (is_ours or last):
        # Its reporter's later words, or an edit, bring a dismissed issue back.
        latest = max((post.id for post in snapshot.reporters_comments if not _is_thanks(post)), default=0)
        yield Need("new", f"new {latest} {edit.at}", seconds(thread.created_at))
    if last and not answer:
        yield _overdue(snapshot, told, asked)


def of(snapshot: Snapshot, decided: Decision, edit: Edit) -> list[Need]:
    """The most telling first. `decided` says what is awaited, and which drafts wait."""
    if not snapshot.thread.is_open:
        return []
    needs = [need for need in _all(snapshot, decided, edit) if need and need.key not in snapshot.memory.dismissed]
    if decided.drafts:  # dismissing passes them over, so they need no key
        since = max((need.at for need in needs if need.kind != "overdue"), default=seconds(snapshot.thread.created_at))
        needs.insert(sum(need.kind in ("disputed", "answered", "reopened") for need in needs), Need("draft", "", since))
    return needs
