"""Whether a passing fault of the infrastructure is what ended a step, with no real failure beside it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bot.analysis.failure.choice import (
    LATE,
    NEARBY,
    Choice,
    first_cause,
    is_ordinary,
    last_of,
    start_of_end,
    succeeded_after,
    was_stopped,
)
from bot.analysis.failure.rows import ERRORS, HINTS, Row
from bot.analysis.failure.shapes import speaks_of
from bot.analysis.signatures import Hit

_MOST_AFTER = 8  # ordinary rows; with more, the step went on after the fault
_SOURCE = re.compile(r"\d+ +\| |(?:echo|printf|raise|throw|except|catch) ")
_DOWNLOAD = re.compile(r'CMake Error|\S+\.go:[\d:]+ .*"https://')  # these two word a download like a compiler's error
_RUNNER = re.compile(r"\s(?:runner|agent)[ :]")  # when it is lost, programs say anything as they are stopped
_ADDRESS = re.compile(r"\bhttps?://(?:[^\s/@]{1,200}@)?([\w.-]+)")
_OWN_HOST = re.compile(r"[\w-]+|127\.[\d.]+|0\.0\.0\.0|.+\.(?:local|localhost|invalid|test)")


def _is_fallout(text: str) -> bool:
    """Whether a fault of the infrastructure would bring this line about."""
    return speaks_of("fallout", text) and not speaks_of("own_faults", text)


def is_about_code(row: Row) -> bool:
    """Compilers and quoted source may name a fault, and have not met one."""
    return (row.role == "cause" and not _DOWNLOAD.match(row.text[:1000])) or bool(_SOURCE.match(row.text))


def _is_local(rows: Sequence[Row], index: int) -> bool:
    """Whether the address in this row, or else in the command above it, is a service of the job's own."""
    commands = (row for row in reversed(rows[max(index - LATE, 0) : index]) if row.role == "chatter")
    for row in (rows[index], *commands):
        if address := _ADDRESS.search(row.text[:1000]):
            return bool(_OWN_HOST.fullmatch(address[1]))
    return False


def _is_own_failure(row: Row) -> bool:
    """The row reports something that the fault does not account for."""
    if row.role == "section" and row.text.startswith(("*", "rake")):  # build tools head every failure so
        return False
    if is_about_code(row) and row.role == "cause":
        return True
    return row.role in ("test", "section", "refusal") or (
        row.role in ("cause", "target", "error") and not _is_fallout(row.text)
    )


def _is_closing(row: Row) -> bool:
    return "[notice]" in row.prefix or speaks_of("closing", row.text)


def _had_last_word(after: Sequence[Row], nested: bool) -> bool:
    """Whether only fallout stands right before the exit code. Any other line may be a failure in unknown words."""
    end = last_of(after, ("consequence",))
    if end is not None and was_stopped(after[end]):
        return False
    rows = after[:end]
    if any(row.text.startswith("ninja: build stopped") for row in after):  # it lets its other jobs finish
        rows = [row for row in rows if row.role != "chatter"]
    for index, row in reversed(list(enumerate(rows))):
        is_detail = row.indent > 0 and (nested or (index > 0 and rows[index - 1].role in (*ERRORS, "trace")))
        if not (is_detail or row.role in ("trace", "lead", "consequence") or _is_closing(row)):
            return _is_fallout(row.text) or row.role == "section"
    return True


def _went_on(rows: Sequence[Row], fault: int, limited: bool) -> bool:
    after = rows[fault + 1 :]
    nested = rows[fault].indent > min(row.indent for row in rows[max(fault - LATE, 0) : fault + 1])  # in a report
    for row in after:
        if limited and row.role == "test" and "docker" in row.text:  # the summary of tests that could not pull
            continue
        details = row.indent > 0 and ((nested and row.role in HINTS) or (limited and row.role == "refusal"))
        if not details and (_is_own_failure(row) or (row.role in HINTS and not _is_fallout(row.text))):
            return True
        if row.role == "success" or speaks_of("recovery", row.text) or speaks_of("own_faults", row.text):
            return True
    unexplained = sum(is_ordinary(row) and not _is_fallout(row.text) for row in after)
    return unexplained > _MOST_AFTER or not (_RUNNER.search(rows[fault].text) or _had_last_word(after, nested))


def _complained_before(rows: Sequence[Row], fault: int) -> bool:
    """Whether something else went wrong, in words that no shape knows, just before the first fault."""
    for row in reversed(rows[start_of_end(rows[:fault], NEARBY) : fault]):
        if row.role == "success" or row.text.startswith("Traceback"):  # the source in a traceback can say anything
            break
        if row.role in (*HINTS, "consequence") and speaks_of("own_faults", row.text):
            return True
        if row.role == "complaint" and not _is_fallout(row.text):
            return True
    return False


def _failed_before(rows: Sequence[Row], faults: dict[int, Hit], limited: bool) -> bool:
    distance, recovered, chained, reported = 0, False, False, False
    for index in range(max(faults), -1, -1):
        row = rows[index]
        distance += is_ordinary(row)
        recovered |= row.role == "success"
        reported |= index in faults
        if row.role == "test" and limited and reported:  # no test is to blame for a registry's quota
            reported = False
            continue
        explained = (index in faults and row.role != "test") or (chained and row.role == "error")
        chained = row.text.startswith("Caused by") or (chained and row.indent > 0)
        if explained or not _is_own_failure(row):
            continue
        if row.role in ("cause", "test", "section", "target"):
            return True
        # A client that is over its quota is told "forbidden", or finds no local image and then may not pull one.
        if distance <= LATE and not recovered and not (limited and row.role == "refusal"):
            return True
    cause = first_cause(rows)
    return cause is not None and cause.heading is not None and rows[cause.heading].role == "numbered"


def _without_announcements(rows: Sequence[Row]) -> list[Row]:
    """CMake's "Error at FILE:" is no failure of its own where the message below it is about the fault."""
    kept = list(rows)
    for index, (row, message) in enumerate(pairwise(rows)):
        if row.text.startswith("CMake Error at") and "://" not in message.text and _is_fallout(message.text):
            kept[index] = row.with_role("lead")
    return kept


def past_faults(rows: Sequence[Row], hits: Sequence[Hit], choice: Choice) -> Choice:
    """Where the choice fell on a transient fault that did not end the step: the error that did, if one follows."""
    faults = {hit.line for hit in hits if hit.problem.retry}
    if choice.heading is not None or not (choice.index in faults or (faults and _is_fallout(rows[choice.index].text))):
        return choice
    later = (at for at in range(choice.index + 1, len(rows)) if at not in faults and _is_own_failure(rows[at]))
    return next((Choice(at) for at in later if " failed" not in rows[at].text), choice)


def ending_fault(rows: Sequence[Row], hits: Sequence[Hit]) -> Hit | None:
    """The transient problem that ended the step, at the first line of its last outbreak. A hit's line is its row."""
    faults = {hit.line: hit for hit in sorted(hits, key=lambda hit: hit.problem.retry_after) if hit.problem.retry}
    if not faults:
        return None
    rows = _without_announcements(rows)
    last = faults[max(faults)]
    after, limited = rows[last.line + 1 :], last.problem.retry_after > 0
    only_warned = rows[last.line].role == "warning" and not any(row.role == "error" for row in after)
    if only_warned or _went_on(rows, last.line, limited) or _failed_before(rows, faults, limited):
        return None
    if _is_local(rows, last.line) or _complained_before(rows, min(faults)):
        return None
    outbreak = [faults[index] for index in sorted(faults) if last.line - index <= LATE]
    alike = [hit for hit in outbreak if hit.problem is last.problem and not succeeded_after(rows, hit.line)]
    return next((hit for hit in alike if rows[hit.line].role != "warning"), last)
