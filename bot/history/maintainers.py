"""Who speaks for the project in a dump."""

from collections import Counter
from collections.abc import Sequence, Set

from bot.analysis.thread import MAINTAINERS, Post, Thread

REGULAR = 10  # other people's threads answered


def logins(names: str) -> frozenset[str]:
    """The value of `--maintainers`."""
    return frozenset(name.lstrip("@") for name in names.lower().replace(",", " ").split())


def is_maintainer(post: Post | Thread, named: Set[str]) -> bool:
    return not post.is_bot and (post.association.upper() in MAINTAINERS or post.author.lower() in named)


def answerers(threads: Sequence[Thread], named: Set[str]) -> frozenset[str]:
    """Where no role is known, those who answer many threads. Enough to choose what to read, never to obey a command."""
    if named or any(post.association for thread in threads for post in thread.comments):
        return frozenset()
    answered = Counter(
        author
        for thread in threads
        for author in {post.author.lower() for post in thread.comments} - {thread.author.lower(), ""}
    )
    return frozenset(author for author, count in answered.items() if count >= REGULAR)
