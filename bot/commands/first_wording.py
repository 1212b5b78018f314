"""Telling the commands that a comment was written with from those edited in: any writer can edit any comment.

A delivery is acknowledged without parsing its Markdown, and its text is not stored. Only digests are.
"""

import hashlib
import re
from collections.abc import Sequence

from bot.analysis import commands, secrets

_MARKUP = re.compile(r"[`~<>|]")  # whatever can make the lines after it code, a quotation, a table or invisible
_COMMAND_LINE = re.compile(rf"^{commands.PREFIX}.*", re.IGNORECASE | re.MULTILINE)


def _digest(text: str) -> str:
    return hashlib.sha256(text.rstrip().encode(errors="replace")).hexdigest()[:32]


def digests(body: str) -> list[str]:
    """Of the whole comment, then of each line that is certain to be a command. Empty where there can be none."""
    if commands.PREFIX not in body.lower():
        return []
    markup = _MARKUP.search(body)
    plain = body[: body.rfind("\n", 0, markup.start()) + 1] if markup else body
    return [_digest(text) for text in (body, *_COMMAND_LINE.findall(plain)[: commands.MOST_PER_COMMENT])]


def commands_in(body: str, first: Sequence[str]) -> tuple[commands.Command, ...]:
    """The commands that the comment holds now, and held when it was written: `first` are its digests of then."""
    unchanged = _digest(body) in first[:1]
    return tuple(
        command for command in commands.parse(secrets.mask(body)) if unchanged or _digest(command.text) in first
    )
