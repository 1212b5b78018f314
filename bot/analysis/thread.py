"""An issue or pull request as the bot sees it, whether it came from GitHub or from a dump."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from bot.analysis.attachment import Attachment

MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")  # associations


def seconds(stamp: str) -> float:
    """Since 1970; 0 for a missing date."""
    return datetime.fromisoformat(stamp).timestamp() if stamp else 0


def stamp(since_1970: float) -> str:
    return datetime.fromtimestamp(since_1970, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass(frozen=True)
class Post:
    id: int
    author: str  # "" where unknown or deleted
    body: str
    created_at: str = ""  # ISO 8601 in UTC, as GitHub writes it: 2025-01-31T09:00:00Z
    association: str = ""  # GitHub's author_association; a hint, never a right
    is_bot: bool = False
    thumbs: tuple[int, int] = (0, 0)  # up and down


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
    assignees: tuple[str, ...] = ()
    closed_by: str = ""
    closed_at: str = ""
    reopened_at: str = ""
    updated_at: str = ""

    def is_reporters(self, post: Post) -> bool:
        return bool(post.author) and post.author == self.author


class Download(NamedTuple):
    """A file that the reporter links."""

    post: int  # the comment that links it; 0 for the opening post
    name: str
    files: "tuple[Attachment, ...]"
    fault: str  # why it could not be read
    transient: bool = False  # a later try may succeed
