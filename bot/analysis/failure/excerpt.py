"""The few rows around an error that a reader needs with it."""

from collections.abc import Sequence

from bot.analysis.failure.choice import Choice
from bot.analysis.failure.rows import ERRORS, Row

MOST_BEFORE = 12
MOST_ROWS = 30
_BOUNDS = ("chatter", "success", "consequence")
_RELATED = (*ERRORS, "test", "numbered", "trace", "lead")


def _apart(rows: Sequence[Row], index: int) -> int:
    """How many lines, blank or left out, lie between this row and the one before."""
    return max(rows[index].number - rows[index - 1].number - 1, 0)


def _is_rule(row: Row) -> bool:
    return len(row.text) > 9 and not row.text.strip("-=_*~─ ")


def _first(rows: Sequence[Row], choice: Choice) -> int:
    index, heading = choice
    earliest = max(index - MOST_BEFORE, 0)
    if heading is not None and earliest <= heading < index and rows[heading].role != "target":
        return heading
    first = index
    unknown = rows[index].role not in (*ERRORS, "test", "hint")  # its paragraph is all that there is to go by
    for at in range(index - 1, earliest - 1, -1):
        row = rows[at]
        if row.role in _BOUNDS or _apart(rows, at + 1) > (row.role == "trace"):
            break
        if row.role in ("lead", "trace") or (unknown and index - at < 4):
            first = at
        elif row.indent <= rows[index].indent and rows[at + 1].role != "trace":
            break
    return first


def _last(rows: Sequence[Row], first: int, index: int) -> int:
    margin = min(row.indent for row in rows[first : index + 1])
    last, plain = index, 0
    for at in range(index + 1, min(first + MOST_ROWS, len(rows))):
        row = rows[at]
        belongs = row.role in _RELATED or row.indent > margin
        if row.role in _BOUNDS or _apart(rows, at) > (3 if belongs else 0):
            break
        if _is_rule(row):
            continue
        plain = 0 if belongs or row.role == "hint" else plain + 1
        if plain > 3:
            return max(last - 3, index)
        last = at
    return last


def excerpt(rows: Sequence[Row], choice: Choice) -> range:
    first = _first(rows, choice)
    return range(first, _last(rows, first, choice.index) + 1)
