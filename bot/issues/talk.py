"""What a person's comment says to the reporter, if anything."""

import re

from bot.analysis.reading import without_commands
from bot.analysis.thread import MAINTAINERS, Post, Thread
from bot.core import markup

_NO_WORDS = re.compile(r"(?m)^\s*(?:>|/[\w-]+(?!\S)).*|(?i:\b(?:cc|fyi|ping)\b)|@[\w/-]+|:[\w+-]+:|\+1\b")
_ADDRESSES = re.compile(r"(?i)(?:>.*|\s)*+(?:(?:hi|hey|hello|cc)\W+?)?@\w")


def words_in(post: Post) -> list[str]:
    """Without commands, mistyped ones too, quotations, mentions, emoji and "+1"."""
    return re.findall(r"\w+", _NO_WORDS.sub("", without_commands(post)).lower())


def is_maintainers_answer(post: Post, thread: Thread) -> bool:
    """In their own words, and not to somebody else, as a handover to a colleague is."""
    if post.association not in MAINTAINERS or thread.is_reporters(post):
        return False
    is_aside = _ADDRESSES.match(post.body) and thread.author.lower() not in markup.mentioned(post.body)
    return bool(words_in(post)) and not is_aside
