"""RE2 patterns: linear in the text, so a repository's own rule cannot stall the bot."""

from functools import lru_cache
from typing import Any

import re2

MAX_LENGTH = 1000
MAX_PROGRAM_SIZE = 5000  # RE2's own measure of a pattern's cost


def options() -> Any:
    """Case is ignored, a match stays within one line, and any byte is a character (logs need not be UTF-8)."""
    chosen = re2.Options()
    chosen.encoding = re2.Options.Encoding.LATIN1
    chosen.case_sensitive = False
    chosen.never_nl = True
    chosen.never_capture = True
    chosen.log_errors = False
    return chosen


def source(pattern: str) -> bytes:
    return b"(?m)" + pattern.encode(errors="replace")


@lru_cache(maxsize=8192)
def compiled(pattern: str) -> Any:
    return re2.compile(source(pattern), options())


def found(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text.encode(errors="replace")) is not None


def checked(pattern: str) -> str:
    """The pattern itself, or a ValueError that says why it cannot be used."""
    if not 0 < len(pattern) <= MAX_LENGTH:
        raise ValueError(f"a pattern must have 1 to {MAX_LENGTH} characters")
    try:
        size = compiled(pattern).programsize
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        raise ValueError(f"not an RE2 pattern ({reason}); in place of look-around, use 'unless'") from None
    if size > MAX_PROGRAM_SIZE:
        raise ValueError(f"the pattern is too costly ({size} steps; the limit is {MAX_PROGRAM_SIZE})")
    return pattern
