"""Whether a passing fault of the infrastructure is what ended a step, with no real failure beside it."""

from collections.abc import Sequence

from bot.analysis.failure.choice import LATE, Choice, first_cause, is_ordinary, succeeded_after
from bot.analysis.failure.rows import HINTS, Row
from bot.analysis.failure.shapes import speaks_of
from bot.analysis.signatures import Hit

_MOST_AFTER = 8  # ordinary rows; with more, the step went on after the fault


def _is_fallout(text: str) -> bool:
    """Whether a fault of the infrastructure would bring this line about."""
    return speaks_of("fallout", text) and not speaks_of("own_faults", text)


def _is_own_failure(row: Row) -> bool:
    """The row reports something that the fault does not account for."""
    if row.role == "section" and row.text.startswith(("*", "rake")):  # build tools head every failure so
        return False
    if row.role == "cause" and not row.text.startswith("CMake Error"):  # CMake reports its downloads so
        return True
    return row.role in ("test", "section", "refusal") or (
        row.role in ("cause", "target", "error") and not _is_fallout(row.text)
    )


def _went_on(after: Sequence[Row], limited: bool) -> bool:
    for row in after:
        details = row.indent > 0 and (row.role in HINTS or (limited and row.role == "refusal"))
        if not details and (_is_own_failure(row) or (row.role in HINTS and not _is_fallout(row.text))):
            return True
        if row.role == "success" or speaks_of("recovery", row.text) or speaks_of("own_faults", row.text):
            return True
    return sum(is_ordinary(row) and not _is_fallout(row.text) for row in after) > _MOST_AFTER


def _failed_before(rows: Sequence[Row], faults: dict[int, Hit], limited: bool) -> bool:
    distance, recovered = 0, False
    for index in range(max(faults), -1, -1):
        row = rows[index]
        distance += is_ordinary(row)
        recovered |= row.role == "success"
        if (index in faults and row.role != "test") or not _is_own_failure(row):
            continue
        if row.role in ("cause", "test", "section", "target"):
            return True
        # A client that is over its quota is told "forbidden", or finds no local image and then may not pull one.
        if distance <= LATE and not recovered and not (limited and row.role == "refusal"):
            return True
    cause = first_cause(rows)
    return cause is not None and cause.heading is not None and rows[cause.heading].role == "numbered"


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
    last = faults[max(faults)]
    after, limited = rows[last.line + 1 :], last.problem.retry_after > 0
    only_warned = rows[last.line].role == "warning" and not any(row.role == "error" for row in after)
    if only_warned or _went_on(after, limited) or _failed_before(rows, faults, limited):
        return None
    outbreak = [faults[index] for index in sorted(faults) if last.line - index <= LATE]
    alike = [hit for hit in outbreak if hit.problem is last.problem and not succeeded_after(rows, hit.line)]
    return next((hit for hit in alike if rows[hit.line].role != "warning"), last)
