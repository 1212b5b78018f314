"""An issue or pull request as the bot sees it, whether it came from GitHub or from a dump."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Post:
    id: int
    author: str  # "" where unknown or deleted
    body: str
    created_at: str = ""  # ISO 8601 in UTC, as GitHub writes it: 2025-01-31T09:00:00Z
    association: str = ""  # GitHub's author_association; a hint, never a right
    is_bot: bool = False


@dataclass(frozen=True)
class Thread:
    repo: str
    number: int
    title: str
    body: str
    author: str = ""
    created_at: str = ""
    association: str = ""
    is_bot: bool = False
    is_pull: bool = False
    is_open: bool = True
    locked: bool = False
    labels: tuple[str, ...] = ()
    comments: tuple[Post, ...] = ()
    url: str = ""
