"""Which line of a failed command's output is the first real cause."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, takewhile

from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine

NEARBY = 4  # errors with no more ordinary lines than this between them are one event
LATE = 30  # an error followed by more ordinary lines than this was probably survived
_LONGEST_REPORT = 300  # lines from a failed test's name to its error
_VERDICT = re.compile(r"\bFAIL(?:ED|URE)?\b")
_NAME = re.compile(r"(?<![\w./:-])[A-Za-z/][\w./-]{11,}")
_LOCATED = re.compile(r"\w:\d+:")
_WORD = re.compile(r"\w\w")
# Signs of trouble, best first, each with how many ordinary lines may follow it: the weaker, the nearer to the end.
_COMPLAINTS, _ANY = ("complaint",), 1 << 30
_SIGNS = (
    (ERRORS, LATE), (_COMPLAINTS, NEARBY), (HINTS, 1),
    (_COMPLAINTS, LATE), (ERRORS, _ANY), (HINTS, LATE), (_COMPLAINTS, _ANY),
)  # fmt: skip
_VERDICTS = ("success", "consequence", "target", "test")
_PLAIN = ("", "warning", "numbered")
_ENDS_REPORT = ("test", "numbered", "target", "section", "chatter", "success", "consequence")


@dataclass(frozen=True)
class Choice:
    index: int  # of the line to quote
    heading: int | None = None  # of the line that names its test or target


def is_ordinary(line: OutputLine) -> bool:
    """Output that shows the program going on with its work."""
    return line.role in ("chatter", "success") or (line.role in ("", "warning") and not line.indent)


def start_of_end(lines: Sequence[OutputLine], most: int = LATE) -> int:
    """The first line after which there are at most so many ordinary ones."""
    ordinary = (index for index in range(len(lines) - 1, -1, -1) if is_ordinary(lines[index]))
    return next(islice(ordinary, most, None), 0)


def succeeded_after(lines: Sequence[OutputLine], index: int) -> bool:
    """Whether the next word on how things went is a success."""
    later = (lines[at].role for at in range(index + 1, len(lines)))
    return next((role for role in later if role in _VERDICTS), "") == "success"


def unresolved_end(lines: Sequence[OutputLine]) -> set[int]:
    """The lines near the end after which the command did not succeed."""
    found, succeeded = set(), False
    for index in reversed(range(start_of_end(lines), len(lines))):
        if not succeeded:
            found.add(index)
        if lines[index].role in _VERDICTS:
            succeeded = lines[index].role == "success"
    return found


def _is_quoted(line: OutputLine, heading: OutputLine) -> bool:
    return (line.role == "chatter" and line.indent > heading.indent) or (line.role == "section" and line.indent > 0)


def report_below(lines: Sequence[OutputLine], heading: int) -> list[int]:
    """The lines that follow a failed test's or target's name, and are about it."""
    report = []
    for index in range(heading + 1, min(heading + _LONGEST_REPORT, len(lines))):
        if lines[index].role in _ENDS_REPORT and not _is_quoted(lines[index], lines[heading]):
            break
        report.append(index)
    indented = list(takewhile(lambda index: lines[index].indent > lines[heading].indent, report))
    if any(lines[index].role in (*ERRORS, *HINTS) for index in indented) and not lines[heading].text.endswith("___"):
        return indented  # what follows them belongs to the next test
    return report


def _explained(lines: Sequence[OutputLine], heading: int) -> Choice | None:
    """The error in that report."""
    report = report_below(lines, heading)
    errors = [index for index in report if lines[index].role in ERRORS]
    if lines[heading].role == "numbered":
        errors = [index for index in errors if index - heading <= NEARBY + 1]
    if errors:
        # pytest prints the test's source first, and that can look like anything.
        clear = (index for index in errors if lines[index].role == "cause" or lines[index].text.startswith("E  "))
        return Choice(errors[0] if errors[0] - heading <= 2 else next(clear, errors[0]), heading)
    close = [index for index in report[: NEARBY + 1] if lines[index].role in HINTS]
    if lines[heading].role == "numbered":
        is_listed = heading > 0 and lines[heading - 1].role in ("section", "consequence") and bool(report)
        is_traced = bool(close) and any(line.role == "trace" for line in lines[heading + 1 : report[:20][-1] + 2])
        return Choice(heading, heading) if is_listed or is_traced else None
    if lines[heading].role != "test":
        return Choice(close[0], heading) if close else None
    if close and close[0] == heading + 1 and lines[close[0]].role == "complaint":
        return Choice(close[0], heading)
    return Choice(heading, heading) if close else None


def _named_after(lines: Sequence[OutputLine], error: int) -> int | None:
    """GoogleTest and its like name the failed test below its errors."""
    end = next((at for at in range(error, min(error + LATE, len(lines))) if lines[at].role in _ENDS_REPORT), error)
    return end if lines[end].role == "test" and not lines[error].text.startswith("CMake") else None


def _preceded(lines: Sequence[OutputLine], heading: int) -> Choice | None:
    """The error of a runner that prints a test's output before its verdict."""
    above = takewhile(lambda at: lines[at].role not in _ENDS_REPORT, range(heading - 1, max(heading - 20, -1), -1))
    errors = [at for at in above if lines[at].role in (*ERRORS, "complaint")]
    return Choice(errors[-1], heading) if errors else None


def _retold(lines: Sequence[OutputLine], heading: int) -> int:
    """Where a runner's closing summary comes back to a test that it had only named; or else that name."""
    name = lines[heading].shape.part("target", lines[heading].text)
    listed = len(name) > 8 and lines[heading].role == "test" and lines[heading - 1].role in ("chatter", "test")
    later = range(heading + 1, len(lines)) if listed else ()
    said = (at for at in later if lines[at].role in ("", *HINTS) and " " in lines[at].text)
    return next((at for at in said if lines[at].text.startswith(name)), heading)


def _unwrapped(lines: Sequence[OutputLine], index: int) -> Choice | None:
    """The error in the output that a line quotes, such as that of a build system's trial of the compiler."""
    below = range(index + 1, min(index + _LONGEST_REPORT, len(lines))) if lines[index].shape.effect == "wrapper" else ()
    is_indented = bool(below) and lines[index + 1].indent > lines[index].indent  # pasting may lose that
    quoted = takewhile(lambda at: lines[at].indent > lines[index].indent or not is_indented, below)
    errors = [
        at for at in takewhile(lambda at: lines[at].shape.effect != "wrapper", quoted) if lines[at].role in ERRORS
    ]
    return Choice(next((at for at in errors if lines[at].role == "cause"), errors[0]), index) if errors else None


def first_cause(lines: Sequence[OutputLine]) -> Choice | None:
    """The first compiler error, failed test or the like."""
    survived: Choice | None = None
    survived_until = -1
    for index, line in enumerate(lines):
        if line.role in ("test", "numbered", "target") and (choice := _explained(lines, index)):
            return choice
        if line.role == "cause" and index > survived_until:
            if not succeeded_after(lines, index):
                return _unwrapped(lines, index) or Choice(index, _named_after(lines, index))
            survived = survived or Choice(index)
            survived_until = next(at for at in range(index, len(lines)) if lines[at].role == "success")
    # A build tool's bare "FAILED" says less than any error.
    names = ("test",) if any(line.role in ERRORS for line in lines) else ("test", "target")
    named = next((index for index, line in enumerate(lines) if line.role in names), None)
    if named is not None:
        return _preceded(lines, named) or Choice(_retold(lines, named), named)
    return None if survived and any(line.role in ERRORS for line in lines[survived_until:]) else survived


def start_of_event(lines: Sequence[OutputLine], last: int, roles: Sequence[str]) -> int:
    """The first line with one of the roles, in the run of them that ends at `last`."""
    first, between = last, 0
    for index in range(last - 1, -1, -1):
        between += is_ordinary(lines[index])
        if between > NEARBY or lines[index].role == "success" or lines[index].says("command"):
            break
        if lines[index].role in roles:
            first, between = index, 0
    return first


def last_of(lines: Sequence[OutputLine], roles: Sequence[str]) -> int | None:
    return next((index for index in range(len(lines) - 1, -1, -1) if lines[index].role in roles), None)


def _standing(lines: Sequence[OutputLine], roles: Sequence[str], earliest: int) -> Choice | None:
    """The start of the last run of such lines, unless it came too early or the command succeeded afterwards."""
    last = last_of(lines, roles)
    if last is None or last < earliest or succeeded_after(lines, last):
        return None
    return Choice(start_of_event(lines, last, roles))


def _first_told(lines: Sequence[OutputLine], index: int) -> int:
    """A closing line often only repeats a verdict or a name. The details are where it first came up as a failure."""
    text = lines[index].text[:400]
    names = [name for name in _NAME.findall(text) if not name.endswith(("Error", "Exception"))]
    name, is_verdict = max(names, key=len, default=""), _VERDICT.search(text)
    for at in range(last_of(lines[:index], ("success",)) or 0, index - 1):
        line = lines[at]
        complains = line.role in (*ERRORS, *HINTS) or (line.role == "" and lines[at + 1].role in (*ERRORS, "complaint"))
        if (name and complains and name in line.text) or (
            is_verdict and line.role == "complaint" and _VERDICT.search(line.text)
        ):
            return at
    return index


def _finding_before(lines: Sequence[OutputLine], last: int) -> int:
    """Last words in no known shape: a linter's warning just above them, the head of their list, or else themselves."""
    above = range(last - 1, max(last - NEARBY, 0) - 1, -1)
    if found := [at for at in above if lines[at].role == "warning" and _LOCATED.search(lines[at].text[:400])]:
        return start_of_event(lines, found[0], ("warning",))
    head = next((at for at in range(last, max(last - LATE, -1), -1) if len(lines[at].text.split()) > 2), last)
    return head if lines[head].role == "" and lines[head].text.endswith(":") else last


def last_words(lines: Sequence[OutputLine]) -> Choice:
    """For a command that is known to have failed without a clear cause: the best of what it printed last."""
    end = last_of(lines, ("consequence",))
    if end is not None and lines[end].says("stopped"):  # its last words were not about that
        return _standing(lines, ERRORS, start_of_end(lines, NEARBY)) or Choice(end)
    section = last_of(lines[:-1], ("section",))
    is_recent = section is not None and section >= start_of_end(lines, _LONGEST_REPORT)
    if section is not None and is_recent and lines[section + 1].role not in _ENDS_REPORT:
        return _explained(lines, section) or Choice(section + 1)
    if usage := last_of(lines, ("usage",)):
        is_last = sum(map(is_ordinary, lines[usage:])) <= LATE and last_of(lines[usage:], ERRORS) is None
        if is_last and lines[usage - 1].role != "chatter":
            return Choice(usage - 1)
    for roles, reach in _SIGNS:
        if choice := _standing(lines, roles, start_of_end(lines, reach)):
            return Choice(_first_told(lines, choice.index))
    said = (at for at in reversed(range(len(lines))) if lines[at].role in _PLAIN and _WORD.search(lines[at].text))
    output = next(said, None)
    if output is not None and lines[output].role == "warning":  # a linter that allows none
        return Choice(start_of_event(lines, output, ("warning",)))
    if output is not None:
        return Choice(_finding_before(lines, output))
    return Choice(len(lines) - 1 if end is None else end)
