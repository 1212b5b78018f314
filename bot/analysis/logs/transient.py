"""Whether a passing fault of the infrastructure is what ended a step, with no real failure beside it."""

from collections.abc import Sequence

from bot.analysis.failure.choice import LATE, first_cause, is_ordinary, succeeded_after
from bot.analysis.failure.rows import Row
from bot.analysis.failure.shapes import is_fallout
from bot.analysis.signatures import Hit

_MOST_AFTER = 8  # ordinary rows; with more, the step went on after the fault


def _is_own_failure(row: Row) -> bool:
    """The row reports something that the fault does not account for."""
    if row.role == "cause" and not row.text.startswith("CMake Error"):  # CMake reports its downloads so
        return True
    return row.role in ("test", "refusal") or (row.role in ("cause", "target", "error") and not is_fallout(row.text))


def _went_on(after: Sequence[Row], limited: bool) -> bool:
    for row in after:
        details = row.indent > 0 and (row.role == "hint" or (limited and row.role == "refusal"))
        if not details and (_is_own_failure(row) or (row.role == "hint" and not is_fallout(row.text))):
            return True
        if row.role == "success" or row.text.startswith(("$ ", "+ ")):
            return True
    return sum(is_ordinary(row) and not is_fallout(row.text) for row in after) > _MOST_AFTER


def _failed_before(rows: Sequence[Row], faults: dict[int, Hit], limited: bool) -> bool:
    distance, recovered = 0, False
    for index in range(max(faults), -1, -1):
        row = rows[index]
        distance += is_ordinary(row)
        recovered |= row.role == "success"
        if (index in faults and row.role != "test") or not _is_own_failure(row):
            continue
        if row.role in ("cause", "test", "target"):
            return True
        # A client that is over its quota is told "forbidden", or finds no local image and then may not pull one.
        if distance <= LATE and not recovered and not (limited and row.role == "refusal"):
            return True
    cause = first_cause(rows)
    return cause is not None and cause.heading is not None and rows[cause.heading].role == "numbered"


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
