"""The first real cause of a failure, in a log or in a post, whether or not a known problem explains it."""

import re
from collections.abc import Sequence
from functools import lru_cache

from bot.analysis.document import Document, Line
from bot.analysis.failure.choice import Choice, first_cause
from bot.analysis.failure.model import Failure
from bot.analysis.failure.report import failure_at
from bot.analysis.failure.rows import ERRORS, HINTS, Row, row_of

__all__ = ["Failure", "find_failure"]

_PASTED_COLOUR = re.compile(r"(?:[\x1b␛\ufffd]|\^\[)?\[[0-9;]{1,20}[mK]")
_SAYS_FAILED = re.compile(r"(?i)\b(?:failed|error:|cannot|unable to|could not|not found)(?!\w)")
_SOURCE_CODE = re.compile(r"^(?:#|//|\*|if\b|print|std::)|[;{]$|<<")


def _unmarked(text: str) -> str:
    """Without the remains of colours, and without Markdown around the whole line."""
    text = _PASTED_COLOUR.sub("", text) if "[" in text else text
    return text.strip("*` ") if text.startswith(("**E", "`")) else text


def _row(text: str) -> Row | None:
    row = row_of(0, _unmarked(text))
    # People number their steps, and their posts hold several runs: one that succeeded undoes no error in another.
    return row.with_role("") if row and row.role in ("numbered", "success") else row


_short_row = lru_cache(maxsize=8192)(_row)  # the lines of rocminfo and its kin come back in report after report


def _rows(lines: Sequence[Line], kinds: tuple[str, ...]) -> list[Row]:
    chosen = (line for line in lines if line.kind in kinds)
    rows = ((line.number, (_short_row if len(line.text) < 120 else _row)(line.text)) for line in chosen)
    return [Row(number, *row[1:]) for number, row in rows if row]


def _first_error(rows: Sequence[Row]) -> Choice | None:
    errors = (i for i, row in enumerate(rows) if row.role in ERRORS and not _SOURCE_CODE.search(row.text[:400]))
    return next(map(Choice, errors), None)


def _first_hint(rows: Sequence[Row]) -> Choice | None:
    for index, row in enumerate(rows):
        if row.role in HINTS and _SAYS_FAILED.search(row.text) and not _SOURCE_CODE.search(row.text[:400]):
            return Choice(index)
    return next((Choice(index) for index, row in enumerate(rows) if row.role == "consequence"), None)


def find_failure(document: Document) -> Failure | None:
    """The error that a post shows, if it shows one. Pasted output counts before what stands among the prose."""
    output = _rows(document.lines, ("log",))
    if choice := first_cause(output) or _first_error(output):
        return failure_at(output, choice)
    for kinds in (("prose", "quote"), ("title",)):
        prose = _rows(document.lines, kinds)
        if choice := _first_error(prose):
            return failure_at(prose, choice)
    return failure_at(output, choice) if (choice := _first_hint(output)) else None
