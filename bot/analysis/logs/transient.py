"""Whether a transient fault of the infrastructure is what ended a step, with no real failure beside it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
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
)
from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine
from bot.analysis.failure.tests import FailedTest
from bot.analysis.signatures import Hit, Library

_MOST_AFTER = 8  # ordinary lines; with more, the step went on after the fault
_ADDRESS = re.compile(r"\bhttps?://(?:[^\s/@]{1,200}@)?([\w.-]+)")
_OWN_HOST = re.compile(r"[\w-]+|127\.[\d.]+|0\.0\.0\.0|.+\.(?:local|localhost|invalid|test)")


def _is_fallout(line: OutputLine) -> bool:
    """Whether a fault of the infrastructure would bring this line about."""
    return line.says("fallout") and not line.says("own_fault")


def is_about_code(line: OutputLine) -> bool:
    """Compilers and quoted source may name a fault, and have not met one."""
    return (line.role == "cause" and not line.says("download")) or line.says("source")


def _is_local(lines: Sequence[OutputLine], index: int) -> bool:
    """Whether the address in this line, or else in the command above it, is a service of the job's own."""
    commands = (line for line in reversed(lines[max(index - LATE, 0) : index]) if line.role == "chatter")
    for line in (lines[index], *commands):
        if address := _ADDRESS.search(line.text[:1000]):
            return bool(_OWN_HOST.fullmatch(address[1]))
    return False


def _is_own_failure(line: OutputLine) -> bool:
    """The line reports something that the fault does not account for."""
    if line.says("banner"):
        return False
    if is_about_code(line) and line.role == "cause":
        return True
    return line.role in ("test", "section", "refusal") or (
        line.role in ("cause", "target", "error") and not _is_fallout(line)
    )


def _ends_in_fallout(after: Sequence[OutputLine], nested: bool) -> bool:
    """Whether only fallout stands right before the exit code. Any other line may be a failure in unknown words."""
    end = last_of(after, ("consequence",))
    if end is not None and after[end].says("stopped"):
        return False
    lines = after[:end]
    if any(line.says("parallel") for line in after):  # the tool lets its other jobs finish
        lines = [line for line in lines if line.role != "chatter"]
    for index, line in reversed(list(enumerate(lines))):
        is_detail = line.indent > 0 and (nested or (index > 0 and lines[index - 1].role in (*ERRORS, "trace")))
        if not (
            is_detail
            or line.role in ("trace", "lead", "consequence")
            or "[notice]" in line.prefix
            or line.says("closing")
        ):
            return _is_fallout(line) or line.role == "section"
    return True


def _went_on(lines: Sequence[OutputLine], fault: int, limited: bool) -> bool:
    after = lines[fault + 1 :]
    nested = lines[fault].indent > min(line.indent for line in lines[max(fault - LATE, 0) : fault + 1])  # in a report
    for line in after:
        if limited and line.role == "test" and _is_fallout(line):  # the summary of tests that could not pull
            continue
        details = line.indent > 0 and ((nested and line.role in HINTS) or (limited and line.role == "refusal"))
        if not details and (_is_own_failure(line) or (line.role in HINTS and not _is_fallout(line))):
            return True
        if line.role == "success" or line.says("recovery") or line.says("own_fault"):
            return True
    unexplained = sum(is_ordinary(line) and not _is_fallout(line) for line in after)
    return unexplained > _MOST_AFTER or not (lines[fault].says("runner") or _ends_in_fallout(after, nested))


def _complained_before(lines: Sequence[OutputLine], fault: int) -> bool:
    """Whether something else went wrong, in words that no shape knows, just before the first fault."""
    for line in reversed(lines[start_of_end(lines[:fault], NEARBY) : fault]):
        if line.role == "success" or line.text.startswith("Traceback"):  # the source in a traceback can say anything
            break
        if line.role in (*HINTS, "consequence") and line.says("own_fault"):
            return True
        if line.role == "complaint" and not _is_fallout(line):
            return True
    return False


def _failed_before(lines: Sequence[OutputLine], faults: dict[int, Hit], limited: bool) -> bool:
    distance, recovered, chained, reported = 0, False, False, False
    for index in range(max(faults), -1, -1):
        line = lines[index]
        distance += is_ordinary(line)
        recovered |= line.role == "success"
        reported |= index in faults
        if line.role == "test" and limited and reported:  # no test is to blame for a registry's quota
            reported = False
            continue
        explained = (index in faults and line.role != "test") or (chained and line.role == "error")
        chained = line.text.startswith("Caused by") or (chained and line.indent > 0)
        if explained or not _is_own_failure(line):
            continue
        if line.role in ("cause", "test", "section", "target"):
            return True
        # A client that is over its quota is told "forbidden", or finds no local image and then may not pull one.
        if distance <= LATE and not recovered and not (limited and line.role == "refusal"):
            return True
    cause = first_cause(lines)
    return cause is not None and cause.heading is not None and lines[cause.heading].role == "numbered"


def _without_announcements(lines: Sequence[OutputLine]) -> list[OutputLine]:
    """An "Error at FILE:" is no failure of its own where the message below it is about the fault."""
    kept = list(lines)
    for index, (line, message) in enumerate(pairwise(lines)):
        if (
            line.role == "cause"
            and line.says("download")
            and line.says("announcement")
            and "://" not in message.text
            and _is_fallout(message)
        ):
            kept[index] = line.with_role("lead")
    return kept


def past_faults(lines: Sequence[OutputLine], hits: Sequence[Hit], choice: Choice) -> Choice:
    """Where the choice fell on a transient fault that did not end the step: the error that did, if one follows."""
    faults = {hit.line for hit in hits if hit.problem.retry}
    if choice.heading is not None or not (choice.index in faults or (faults and _is_fallout(lines[choice.index]))):
        return choice
    later = (at for at in range(choice.index + 1, len(lines)) if at not in faults and _is_own_failure(lines[at]))
    return next((Choice(at) for at in later if " failed" not in lines[at].text), choice)


def ending_fault(lines: Sequence[OutputLine], hits: Sequence[Hit]) -> Hit | None:
    """The transient problem that ended the step, at the first line of its last outbreak. A hit's line is its line."""
    faults = {hit.line: hit for hit in sorted(hits, key=lambda hit: hit.problem.retry_after) if hit.problem.retry}
    if not faults:
        return None
    lines = _without_announcements(lines)
    last = faults[max(faults)]
    after, limited = lines[last.line + 1 :], last.problem.retry_after > 0
    only_warned = lines[last.line].role == "warning" and not any(line.role == "error" for line in after)
    if only_warned or _went_on(lines, last.line, limited) or _failed_before(lines, faults, limited):
        return None
    if _is_local(lines, last.line) or _complained_before(lines, min(faults)):
        return None
    outbreak = [faults[index] for index in sorted(faults) if last.line - index <= LATE]
    alike = [hit for hit in outbreak if hit.problem is last.problem and not succeeded_after(lines, hit.line)]
    return next((hit for hit in alike if lines[hit.line].role != "warning"), last)


def excused(tests: Sequence[FailedTest], library: Library, counts: Callable[[Hit], bool]) -> list[Hit]:
    """The repository's own transient problems, if they account for every failed test."""
    found: list[Hit] = []
    for test in tests:
        hits = library.hits("\n".join((*test.lines, test.name)).encode(errors="replace"), 0)
        if not (own := [hit for hit in hits if hit.problem.is_own and hit.problem.retry and counts(hit)]):
            return []
        found.append(replace(own[0], line=test.span[0]))
    return found
