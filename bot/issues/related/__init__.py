"""A repository's earlier issues: finding repeats, telling how they ended, and back-testing a new rule."""

from collections.abc import Iterable
from itertools import islice

from bot.analysis.reading import without_commands
from bot.analysis.thread import MAINTAINERS, Post, Thread
from bot.core import markup
from bot.core.storable import stored_text

LAST_COMMENTS = 4
LONGEST_COMMENT = 450


def _told(post: Post, thread: Thread) -> list[str]:
    """Who wrote, and what, without quotations. Of the bot's comments only those count that a maintainer approved."""
    marker = markup.marker_of(post.body)
    if not (marker[1].approved_by if marker else not post.is_bot):
        return []
    body = markup.without_closing(post.body) if marker else without_commands(post)
    own = "\n".join(line for line in body.splitlines() if not line.startswith(">"))
    text, head = " ".join(stored_text(own).split()), LONGEST_COMMENT * 2 // 3
    if len(text) > LONGEST_COMMENT:
        text = f"{text[:head]} […] {text[head - LONGEST_COMMENT :]}"
    is_projects = post.is_bot or post.association in MAINTAINERS  # anyone can write a marker
    who = "reporter" if thread.is_reporters(post) else "maintainer" if is_projects else ""
    return [who or "someone else", text] if text else []


def last_comments(thread: Thread, comments: Iterable[Post]) -> list[list[str]]:
    """Masked and bounded."""
    told = filter(None, (_told(post, thread) for post in reversed([*comments])))
    return [*islice(told, LAST_COMMENTS)][::-1]
