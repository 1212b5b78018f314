"""`/azp run` comments, and Azure's answers to them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from bot import shipped
from bot.analysis.thread import Post, Thread
from bot.core.checks import Checks, Start

MOST_PER_COMMENT = 10  # with more, Azure starts none
_RUN = re.compile(r"/(?:azp|azurepipelines) +run\b([^\n]*)", re.IGNORECASE)


def batches(names: Sequence[str]) -> list[Sequence[str]]:
    return [names[start : start + MOST_PER_COMMENT] for start in range(0, len(names), MOST_PER_COMMENT)]


def comment_for(names: Iterable[str]) -> str:
    listed = ", ".join(names)
    if not listed:
        raise ValueError("a bare /azp run would start every pipeline")
    return f"/azp run {listed}"


def can_name(pipeline: str) -> bool:
    return bool(pipeline.strip()) and not re.search(r"[,\r\n]", pipeline)


def names_in(body: str) -> list[str] | None:
    """The pipelines that a comment asks for: empty for all of them, None if it is no such command."""
    command = _RUN.fullmatch(body.strip())
    return [name.strip() for name in command[1].split(",") if name.strip()] if command else None


def posted(start: Start, thread: Thread, checks: Checks) -> int:
    """The id of this start's comment, if an earlier try posted it. It can carry no marker."""
    claimed = {other.comment_id for other in checks.starts}
    for post in thread.comments:
        ours = post.author == checks.machine_user and post.id > start.after_comment and post.id not in claimed
        if ours and post.body.strip() == comment_for(start.runs):
            return post.id
    return 0


def refusal_after(comment_id: int, thread: Thread, checks: Checks) -> str:
    """Azure's answers name no command and come out of order, so any refusal among this round's answers counts."""
    answered = outsider_asked = False
    for post in thread.comments:
        if post.id <= comment_id:
            continue
        if post.author.removesuffix("[bot]") == "azure-pipelines" and post.is_bot:
            answered = True
            text = " ".join(re.sub(r"</?\w+/?>", " ", post.body).split())
            theirs = outsider_asked and "privileges" in text.lower()
            if not theirs and any(part in text.lower() for part in shipped.table("ci.yaml")["azure_refusals"]):
                return text
        elif names_in(post.body) is not None:
            if answered:
                break
            outsider_asked |= post.author not in checks.writers
    return ""


def _requests(thread: Thread, checks: Checks) -> Iterator[tuple[Post, list[str]]]:
    for post in thread.comments:
        names = names_in(post.body) if post.author in checks.writers and post.created_at >= checks.pushed_at else None
        if names is not None and not refusal_after(post.id, thread, checks):
            yield post, names


def requested_since(pipeline: str, since: str, thread: Thread, checks: Checks) -> bool:
    """Whether a writer has asked Azure for this pipeline, on this head, at or after that time."""
    return any(
        post.created_at >= since and (not names or pipeline.lower() in map(str.lower, names))
        for post, names in _requests(thread, checks)
    )


def requested_after(start: Start, pipeline: str, thread: Thread, checks: Checks) -> bool:
    """Whether a writer has asked for this pipeline too, later than the start's own comment."""
    later = (post for post in thread.comments if post.id > start.comment_id and post.author in checks.writers)
    asked = (names_in(post.body) for post in later)
    return any(names is not None and (not names or pipeline.lower() in map(str.lower, names)) for names in asked)
