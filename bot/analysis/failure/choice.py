"""Which row of a failed command's output is the first real cause."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from bot.analysis.failure.rows import ERRORS, Row

NEARBY = 4  # errors with no more ordinary rows than this between them are one event
LATE = 30  # an error followed by more ordinary rows than this was probably survived
_LONGEST_REPORT = 300  # rows from a failed test's name to its error
_ENDS_REPORT = ("test", "numbered", "target", "chatter", "success", "consequence")


class Choice(NamedTuple):
    index: int  # of the row to quote
    heading: int | None = None  # of the row that names its test or target


def is_ordinary(row: Row) -> bool:
    """Output that shows the program going on with its work."""
    return row.role in ("chatter", "success") or (row.role in ("", "warning") and not row.indent)


def start_of_end(rows: Sequence[Row], most: int = LATE) -> int:
    """The first row after which there are at most so many ordinary ones."""
    ordinary = (index for index in range(len(rows) - 1, -1, -1) if is_ordinary(rows[index]))
    return next(islice(ordinary, most, None), 0)


def succeeded_after(rows: Sequence[Row], index: int) -> bool:
    """Whether the next word on how things went is a success."""
    later = (rows[at].role for at in range(index + 1, len(rows)))
    return next((role for role in later if role in ("success", "consequence", "target", "test")), "") == "success"


def _explained(rows: Sequence[Row], heading: int) -> Choice | None:
    """The error in the report that follows a failed test's or target's name."""
    report = []
    for index in range(heading + 1, min(heading + _LONGEST_REPORT, len(rows))):
        if rows[index].role in _ENDS_REPORT:
            break
        report.append(index)
    errors = [index for index in report if rows[index].role in ERRORS]
    if rows[heading].role == "numbered":
        errors = [index for index in errors if index - heading <= NEARBY + 1]
    if errors:
        # pytest prints the test's source first, and that can look like anything.
        clear = (index for index in errors if rows[index].role == "cause" or rows[index].text.startswith("E  "))
        return Choice(errors[0] if errors[0] - heading <= 2 else next(clear, errors[0]), heading)
    close = [index for index in report[: NEARBY + 1] if rows[index].role == "hint"]
    if close and (rows[heading].role != "numbered" or any(rows[index].role == "trace" for index in report[:20])):
        return Choice(close[0] if rows[heading].role == "target" else heading, heading)
    return None


def first_cause(rows: Sequence[Row]) -> Choice | None:
    """The first compiler error, failed test or the like."""
    survived: Choice | None = None
    survived_until = -1
    for index, row in enumerate(rows):
        if row.role in ("test", "numbered", "target") and (choice := _explained(rows, index)):
            return choice
        if row.role == "cause" and index > survived_until:
            if not succeeded_after(rows, index):
                return Choice(index)
            survived = survived or Choice(index)
            survived_until = next(at for at in range(index, len(rows)) if rows[at].role == "success")
    named = next((index for index, row in enumerate(rows) if row.role in ("test", "target")), None)
    if named is not None:
        before = [index for index in range(max(named - 20, 0), named) if rows[index].role in ERRORS]
        if before and not any(rows[at].role in _ENDS_REPORT for at in range(before[0], named)):
            return Choice(before[0], named)
        return Choice(named, named)
    return None if survived and any(row.role in ERRORS for row in rows[survived_until:]) else survived


def start_of_event(rows: Sequence[Row], last: int, roles: Sequence[str]) -> int:
    """The first row with one of the roles, in the run of them that ends at `last`."""
    first, between = last, 0
    for index in range(last - 1, -1, -1):
        between += is_ordinary(rows[index])
        if between > NEARBY or rows[index].role == "success":
            break
        if rows[index].role in roles:
            first, between = index, 0
    return first


def last_of(rows: Sequence[Row], roles: Sequence[str]) -> int | None:
    return next((index for index in range(len(rows) - 1, -1, -1) if rows[index].role in roles), None)


def last_words(rows: Sequence[Row]) -> Choice:
    """For a command that is known to have failed without a clear cause: the best of what it printed last."""
    error, hint = last_of(rows, ERRORS), last_of(rows, ("hint",))
    if error is not None and succeeded_after(rows, error):
        error = None
    if hint is not None and (hint < start_of_end(rows) or succeeded_after(rows, hint)):
        hint = None
    if error is not None and (hint is None or error >= start_of_end(rows)):
        return Choice(start_of_event(rows, error, ERRORS))
    if hint is not None:
        return Choice(start_of_event(rows, hint, ("hint",)))
    output = last_of(rows, ("", "warning", "numbered", "trace"))
    consequence = last_of(rows, ("consequence",))
    return Choice(next(index for index in (output, consequence, len(rows) - 1) if index is not None))
