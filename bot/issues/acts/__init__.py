"""The record of what maintainers do on the dashboard. bot.commands.acts carries it out."""

from bot.core import markup
from bot.core.drafts import digest_of
from bot.core.snapshot import Snapshot


def digest(snapshot: Snapshot) -> str:
    """Changes when the thread moves on: with anything that a person writes, and with each new reply of the bot's."""
    thread, replies = snapshot.thread, sorted(own.post.id for own in snapshot.replies)
    posts = (f"{post.id} {post.body}" for post in snapshot.people)
    return digest_of(thread.title, thread.body, str((thread.is_open, thread.locked, replies)), *posts)


def as_posted(text: str, reporter: str) -> str:
    """The preview and the comment both come from this. It calls nobody but the reporter, and hides nothing."""
    whole = markup.with_fence_closed(markup.without_markers(text.strip()))
    return markup.without_mentions(whole, but={reporter.lower()})
