"""The few rows around an error that a reader needs with it."""

from collections.abc import Sequence

from bot.analysis.failure.choice import Choice
from bot.analysis.failure.rows import ERRORS, HINTS, Row

MOST_BEFORE = 12
MOST_ROWS = 30
PARAGRAPH = 3  # rows that show no sign of belonging, but stand close
LONGEST_GAP = 5
_BOUNDS = ("chatter", "success", "consequence")
_RELATED = (*ERRORS, "test", "numbered", "trace", "lead")


def _apart(rows: Sequence[Row], index: int) -> int:
    """How many lines, blank or left out, lie between this row and the one before."""
    return max(rows[index].number - rows[index - 1].number - 1, 0)


def _is_rule(row: Row) -> bool:
    return len(row.text) > 9 and not row.text.strip("-=_*~─ ")


def _first(rows: Sequence[Row], choice: Choice) -> int:
    index, heading = choice.index, choice.heading
    earliest = max(index - MOST_BEFORE, 0)
    if heading is not None and earliest <= heading < index and rows[heading].role not in ("target", "section"):
        return heading
    if rows[index].text.startswith("E  "):  # pytest shows the source that leads there
        return max(index - PARAGRAPH, 0) if heading is None else earliest
    first = index
    unknown = rows[index].role in ("", "warning", "trace")  # its paragraph is all that there is to go by
    for at in range(index - 1, earliest - 1, -1):
        row, below = rows[at], rows[at + 1]
        if row.role in _BOUNDS or _apart(rows, at + 1) > (row.role == "trace"):
            break
        is_title = at == index - 1 and row.indent < below.indent  # such as the file above a linter's findings
        if row.role in ("lead", "trace") or is_title or (unknown and index - at <= PARAGRAPH):
            first = at
        elif row.indent <= rows[index].indent and below.role != "trace":
            break
    return first


def _last(rows: Sequence[Row], first: int, index: int) -> int:
    margin = min(row.indent for row in rows[first : index + 1])

    def belongs(at: int) -> bool:
        return at < len(rows) and (rows[at].role in _RELATED or rows[at].indent > margin)

    last, plain = index, 0
    for at in range(index + 1, min(first + MOST_ROWS, len(rows))):
        row = rows[at]
        is_title = at + 1 < len(rows) and (
            rows[at + 1].role in ("cause", "trace")
            or (rows[at + 1].indent > row.indent and rows[at + 1].shape == rows[index].shape)
        )
        is_bound = row.role in (*_BOUNDS, "usage") and not (row.role == "chatter" and row.indent > margin)
        if is_bound or _apart(rows, at) > (LONGEST_GAP if belongs(at) or is_title else 0):
            break
        if _is_rule(row):
            continue
        plain = 0 if belongs(at) or row.role in HINTS else plain + 1
        if plain > PARAGRAPH:
            return max(last - PARAGRAPH, index)
        last = at
    return last


def excerpt(rows: Sequence[Row], choice: Choice) -> range:
    first = _first(rows, choice)
    return range(first, _last(rows, first, choice.index) + 1)
