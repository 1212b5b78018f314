"""What people really wrote on a thread, for whoever judges a reply or finishes a draft. The bot never goes by it."""

import re
from collections.abc import Set

from bot.analysis import secrets
from bot.analysis.reading import without_commands
from bot.analysis.thread import Post, Thread
from bot.core import markup
from bot.history.maintainers import is_maintainer
from bot.pages.report.rows import Conversation, Said

REPORT_LENGTH = 2500
ANSWER_LENGTH = 1200
FIRST, LAST = 2, 2  # answers; a thread tends to end with its solution


def own_words(post: Post) -> str:
    """Without quotations and commands, and masked. The bot's comments have none, also where it is a user."""
    is_bots = post.is_bot or markup.marker_of(post.body)
    return "" if is_bots else secrets.mask(re.sub(r"(?m)^>.*\n?", "", without_commands(post))).strip()


def _cut(text: str, length: int) -> str:
    text = re.sub(r"\n\s*\n", "\n\n", text)
    return text if len(text) <= length else f"{text[:length]} […]"


def conversation(thread: Thread, maintainers: Set[str], likely: Set[str]) -> Conversation:
    """The maintainers' first and last answers, and the reporter's last word. With no role known, anyone's answers."""
    posts = [post for post in thread.comments if own_words(post)]
    others = [post for post in posts if not thread.is_reporters(post)]
    answers = [post for post in others if is_maintainer(post, maintainers | likely)]
    answers = answers or [post for post in others if not post.association]
    shown = [*answers[:FIRST], *answers[-LAST:], *[post for post in posts if thread.is_reporters(post)][-1:]]

    def said(post: Post) -> Said:
        part = "answers often" if post.author.lower() in likely else "maintainer" * is_maintainer(post, maintainers)
        part = "reporter" if thread.is_reporters(post) else part
        return Said(post.author, part, post.created_at[:10], _cut(own_words(post), ANSWER_LENGTH))

    filled_in = re.sub(r"(?m)^###.*\s+_No response_\s*", "", secrets.mask(thread.body))
    kept = [said(post) for post in posts if post in shown]
    return Conversation(_cut(filled_in, REPORT_LENGTH), kept, len(posts) - len(kept))
