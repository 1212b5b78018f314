"""Which row of a failed command's output is the first real cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile

from bot.analysis.failure.rows import ERRORS, HINTS, Row
from bot.analysis.failure.shapes import target_in

NEARBY = 4  # errors with no more ordinary rows than this between them are one event
LATE = 30  # an error followed by more ordinary rows than this was probably survived
_LONGEST_REPORT = 300  # rows from a failed test's name to its error
_STOPPED = re.compile(r"(?:exited with|exit code:?|code) '?(?:124|137|143)\b|operation was canceled")
_VERDICT = re.compile(r"\bFAIL(?:ED|URE)?\b")
_NAME = re.compile(r"(?<![\w./:-])[A-Za-z/][\w./-]{11,}")
_LOCATED = re.compile(r"\w:\d+:")
_WORD = re.compile(r"\w\w")
_PLAIN = ("", "warning", "numbered")
_ENDS_REPORT = ("test", "numbered", "target", "section", "chatter", "success", "consequence")


@dataclass(frozen=True)
class Choice:
    index: int  # of the row to quote
    heading: int | None = None  # of the row that names its test or target


def is_ordinary(row: Row) -> bool:
    """Output that shows the program going on with its work."""
    return row.role in ("chatter", "success") or (row.role in ("", "warning") and not row.indent)


def was_stopped(consequence: Row) -> bool:
    """Whether the command was killed or cancelled, and so did not end by an error of its own."""
    return bool(_STOPPED.search(consequence.text))


def start_of_end(rows: Sequence[Row], most: int = LATE) -> int:
    """The first row after which there are at most so many ordinary ones."""
    ordinary = (index for index in range(len(rows) - 1, -1, -1) if is_ordinary(rows[index]))
    return next(islice(ordinary, most, None), 0)


def succeeded_after(rows: Sequence[Row], index: int) -> bool:
    """Whether the next word on how things went is a success."""
    later = (rows[at].role for at in range(index + 1, len(rows)))
    return next((role for role in later if role in ("success", "consequence", "target", "test")), "") == "success"


def _is_quoted(row: Row, heading: Row) -> bool:
    return (row.role == "chatter" and row.indent > heading.indent) or (row.role == "section" and row.indent > 0)


def _explained(rows: Sequence[Row], heading: int) -> Choice | None:
    """The error in the report that follows a failed test's or target's name."""
    report = []
    for index in range(heading + 1, min(heading + _LONGEST_REPORT, len(rows))):
        if rows[index].role in _ENDS_REPORT and not _is_quoted(rows[index], rows[heading]):
            break
        report.append(index)
    indented = list(takewhile(lambda index: rows[index].indent > rows[heading].indent, report))
    if any(rows[index].role in (*ERRORS, *HINTS) for index in indented) and not rows[heading].text.endswith("___"):
        report = indented  # what follows them belongs to the next test
    errors = [index for index in report if rows[index].role in ERRORS]
    if rows[heading].role == "numbered":
        errors = [index for index in errors if index - heading <= NEARBY + 1]
    if errors:
        # pytest prints the test's source first, and that can look like anything.
        clear = (index for index in errors if rows[index].role == "cause" or rows[index].text.startswith("E  "))
        return Choice(errors[0] if errors[0] - heading <= 2 else next(clear, errors[0]), heading)
    close = [index for index in report[: NEARBY + 1] if rows[index].role in HINTS]
    if rows[heading].role == "numbered":
        is_listed = heading > 0 and rows[heading - 1].role in ("section", "consequence") and bool(report)
        is_traced = bool(close) and any(row.role == "trace" for row in rows[heading + 1 : report[:20][-1] + 2])
        return Choice(heading, heading) if is_listed or is_traced else None
    if rows[heading].role != "test":
        return Choice(close[0], heading) if close else None
    if close and close[0] == heading + 1 and rows[close[0]].role == "complaint":
        return Choice(close[0], heading)
    return Choice(heading, heading) if close else None


def _named_after(rows: Sequence[Row], error: int) -> int | None:
    """GoogleTest and its like name the failed test below its errors."""
    end = next((at for at in range(error, min(error + LATE, len(rows))) if rows[at].role in _ENDS_REPORT), error)
    return end if rows[end].role == "test" and not rows[error].text.startswith("CMake") else None


def _preceded(rows: Sequence[Row], heading: int) -> Choice | None:
    """The error of a runner that prints a test's output before its verdict."""
    above = takewhile(lambda at: rows[at].role not in _ENDS_REPORT, range(heading - 1, max(heading - 20, -1), -1))
    errors = [at for at in above if rows[at].role in (*ERRORS, "complaint")]
    return Choice(errors[-1], heading) if errors else None


def _retold(rows: Sequence[Row], heading: int) -> int:
    """Where a runner's closing summary comes back to a test that it had only named; or else that name."""
    name = target_in(rows[heading].text, rows[heading].shape)
    listed = len(name) > 8 and rows[heading].role == "test" and rows[heading - 1].role in ("chatter", "test")
    later = range(heading + 1, len(rows)) if listed else ()
    return next((at for at in later if rows[at].role in ("", *HINTS) and rows[at].text.startswith(name)), heading)


def first_cause(rows: Sequence[Row]) -> Choice | None:
    """The first compiler error, failed test or the like."""
    survived: Choice | None = None
    survived_until = -1
    for index, row in enumerate(rows):
        if row.role in ("test", "numbered", "target") and (choice := _explained(rows, index)):
            return choice
        if row.role == "cause" and index > survived_until:
            if not succeeded_after(rows, index):
                return Choice(index, _named_after(rows, index))
            survived = survived or Choice(index)
            survived_until = next(at for at in range(index, len(rows)) if rows[at].role == "success")
    # A build tool's bare "FAILED" says less than any error.
    names = ("test",) if any(row.role in ERRORS for row in rows) else ("test", "target")
    named = next((index for index, row in enumerate(rows) if row.role in names), None)
    if named is not None:
        return _preceded(rows, named) or Choice(_retold(rows, named), named)
    return None if survived and any(row.role in ERRORS for row in rows[survived_until:]) else survived


def start_of_event(rows: Sequence[Row], last: int, roles: Sequence[str]) -> int:
    """The first row with one of the roles, in the run of them that ends at `last`."""
    first, between = last, 0
    for index in range(last - 1, -1, -1):
        between += is_ordinary(rows[index])
        if between > NEARBY or rows[index].role == "success" or rows[index].text.startswith(("$ ", "[command]")):
            break
        if rows[index].role in roles:
            first, between = index, 0
    return first


def last_of(rows: Sequence[Row], roles: Sequence[str]) -> int | None:
    return next((index for index in range(len(rows) - 1, -1, -1) if rows[index].role in roles), None)


def _standing(rows: Sequence[Row], roles: Sequence[str], earliest: int) -> Choice | None:
    """The start of the last run of such rows, unless it came too early or the command succeeded afterwards."""
    last = last_of(rows, roles)
    if last is None or last < earliest or succeeded_after(rows, last):
        return None
    return Choice(start_of_event(rows, last, roles))


def _since_success(rows: Sequence[Row]) -> int:
    return last_of(rows, ("success",)) or 0


def _reported_verdict(rows: Sequence[Row]) -> Choice | None:
    """A failed test of a runner that no shape knows: a verdict in capitals, with an error indented below it."""
    start = _since_success(rows)
    for index, (row, below) in enumerate(pairwise(rows[start:]), start):
        is_detail = below.indent > row.indent and below.role in (*ERRORS, *HINTS, "trace")
        if row.role in HINTS and is_detail and _VERDICT.search(row.text):
            return Choice(index)
    return None


def _first_told(rows: Sequence[Row], index: int) -> int:
    """A closing line often only repeats a verdict or a name. The details are where it first came up as a failure."""
    text = rows[index].text[:400]
    names = [name for name in _NAME.findall(text) if not name.endswith(("Error", "Exception"))]
    name, is_verdict = max(names, key=len, default=""), _VERDICT.search(text)
    for at in range(_since_success(rows[:index]), index - 1):
        row = rows[at]
        complains = row.role in (*ERRORS, *HINTS) or (row.role == "" and rows[at + 1].role in (*ERRORS, "complaint"))
        if (name and complains and name in row.text) or (
            is_verdict and row.role == "complaint" and _VERDICT.search(row.text)
        ):
            return at
    return index


def _finding_before(rows: Sequence[Row], last: int) -> int:
    """Last words in no known shape: a linter's warning just above them, the head of their list, or else themselves."""
    above = range(last - 1, max(last - NEARBY, 0) - 1, -1)
    if found := [at for at in above if rows[at].role == "warning" and _LOCATED.search(rows[at].text[:400])]:
        return start_of_event(rows, found[0], ("warning",))
    head = next((at for at in range(last, max(last - LATE, -1), -1) if len(rows[at].text.split()) > 2), last)
    return head if rows[head].role == "" and rows[head].text.endswith(":") else last


def last_words(rows: Sequence[Row]) -> Choice:
    """For a command that is known to have failed without a clear cause: the best of what it printed last."""
    late, end = start_of_end(rows), last_of(rows, ("consequence",))
    if end is not None and was_stopped(rows[end]):  # its last words were not about that
        return _standing(rows, ERRORS, start_of_end(rows, NEARBY)) or Choice(end)
    if verdict := _reported_verdict(rows):
        return verdict
    section = last_of(rows[:-1], ("section",))
    is_recent = section is not None and section >= start_of_end(rows, _LONGEST_REPORT)
    if section is not None and is_recent and rows[section + 1].role not in _ENDS_REPORT:
        return _explained(rows, section) or Choice(section + 1)
    if usage := last_of(rows, ("usage",)):
        is_last = sum(map(is_ordinary, rows[usage:])) <= LATE and last_of(rows[usage:], ERRORS) is None
        if is_last and rows[usage - 1].role != "chatter":
            return Choice(usage - 1)
    # The weaker a sign is, the nearer to the end it must stand to count before a stronger one.
    for roles, earliest in (
        (ERRORS, late),
        (("complaint",), start_of_end(rows, NEARBY)),
        (HINTS, start_of_end(rows, 1)),
        (("complaint",), late),
        (ERRORS, 0),
        (HINTS, late),
        (("complaint",), 0),
    ):
        if choice := _standing(rows, roles, earliest):
            return Choice(_first_told(rows, choice.index))
    said = (at for at in reversed(range(len(rows))) if rows[at].role in _PLAIN and _WORD.search(rows[at].text))
    output = next(said, None)
    if output is not None and rows[output].role == "warning":  # a linter that allows none
        return Choice(start_of_event(rows, output, ("warning",)))
    if output is not None:
        return Choice(_finding_before(rows, output))
    return Choice(len(rows) - 1 if end is None else end)
