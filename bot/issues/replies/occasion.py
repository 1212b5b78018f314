"""Whether this is a time to speak on an issue."""

from collections.abc import Sequence

from bot.analysis import commands
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.reading import without_commands
from bot.analysis.thread import MAINTAINERS
from bot.core.comments import was_deleted
from bot.core.snapshot import Snapshot, is_reply
from bot.issues.talk import is_maintainers_answer

LINK_LOOK = "link:"  # begins the key of each look for a log that could not be read
_ANSWERING = {"reply", "duplicate"}
_CALLING_ON_THE_BOT = {"ask", "known", "learn", "recheck", "unmute"}


def _maintainer_has_answered(snapshot: Snapshot) -> bool:
    """And has not called on the bot since."""
    for post in reversed(snapshot.people):
        if post.association in MAINTAINERS and not snapshot.thread.is_reporters(post):
            names = {command.name for command in commands.parse(post.body)}
            if names & _CALLING_ON_THE_BOT:
                return False
            if names & _ANSWERING or is_maintainers_answer(post, snapshot.thread):
                return True
    return False


def why_silent(snapshot: Snapshot) -> str:
    """Why nothing new may be posted or drafted; empty if it may."""
    if any(is_reply(slot) and was_deleted(slot, snapshot) for slot in snapshot.memory.comments):
        return "A person deleted the bot's comment, so it is not posted again."
    if snapshot.thread.locked:
        return "The thread is locked."
    if not snapshot.thread.is_open and not snapshot.command_comment:
        return "The issue is closed."
    return "A maintainer has answered, so the bot adds nothing unasked." if _maintainer_has_answered(snapshot) else ""


def reporter_writes(snapshot: Snapshot) -> bool:
    """At this event, and more than commands."""
    written = (post for post in snapshot.reporters_comments if post.id == snapshot.new_comment)
    return any(without_commands(post).strip() for post in written)


def is_news(snapshot: Snapshot, analysis: Analysis, explained: Sequence[Diagnosis]) -> bool:
    """Once the bot has replied or drafted, so is whatever the reporter adds, and a log that is read late."""
    new = snapshot.new_comment
    shown_now = any(analysis.origins.get(one.problem.id, 0) == new for one in explained)
    unread_now = any(download.fault and download.post == new for download in snapshot.downloads)
    was_awaited = snapshot.trigger == "llm" and bool(snapshot.waiting_drafts)
    is_added = reporter_writes(snapshot) or snapshot.look.startswith(LINK_LOOK)
    goes_on = is_added and bool(snapshot.replies or snapshot.drafts)
    return snapshot.trigger in ("report", "recheck") or shown_now or unread_now or was_awaited or goes_on


def answers_a_reply(snapshot: Snapshot) -> bool:
    """Whether the reporter has written since the bot last did."""
    last = max((post.id for post in snapshot.reporters_comments), default=0)
    return bool(snapshot.replies) and last > snapshot.replies[-1].post.id


def why_no_request(snapshot: Snapshot) -> str:
    """The bot asks only in its first word on a fresh report, before any person has taken it up."""
    if not snapshot.config.issues.ask:
        return "This repository has switched requests off."
    if snapshot.by_maintainer or snapshot.thread.is_bot:
        return "Maintainers and bots are not asked for details."
    memory, is_drafted = snapshot.memory, any(draft.asked for draft in snapshot.drafts)
    others_wrote = snapshot.people != snapshot.reporters_comments and not is_drafted
    if snapshot.replies or memory.wrong or memory.duplicate_of or others_wrote:
        return "A person has taken it up, so the bot asks for nothing."
    return "" if is_drafted or snapshot.trigger in ("report", "recheck") else "The bot asks only on a fresh report."
