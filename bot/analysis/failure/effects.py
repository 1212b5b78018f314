"""Lines that change the meaning of others."""

import re
from collections.abc import Iterator, Sequence

from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine

_REACH = 40  # lines from a compiler's refusal of warnings to the warning
_FRAME = 3  # lines: the place, its source and a pointer into that
_RAISED = re.compile(r"(?:\w+\.)+\w+: |(?:\w+\.)*[A-Z][a-z]+[A-Z]\w*(?:: |$)")


def _refused_warning(lines: Sequence[OutputLine], index: int) -> int | None:
    """The nearest in the same file, or else the nearest; one that follows goes before one that precedes."""
    file = lines[index].shape.part("file", lines[index].text)
    near = (*range(index + 1, min(index + _REACH, len(lines))), *range(index - 1, max(index - _REACH, -1), -1))
    warnings = [at for at in near if lines[at].role == "warning" and file in lines[at].text]
    return min(warnings, key=lambda at: abs(at - index - 0.5), default=None)


def _appendix(lines: Sequence[OutputLine], index: int) -> Iterator[int]:
    for at in range(index + 1, len(lines)):
        if lines[at].shape.effect == "appendix" or lines[at].role == "success" or lines[at].says("command"):
            return
        if lines[at].role != "consequence":
            yield at


def _raised(lines: Sequence[OutputLine], frame: int) -> int | None:
    """What follows a Python traceback's last frame is its exception, whatever that is called."""
    below = range(frame + 1, min(frame + _FRAME + 1, len(lines)))
    at = next((at for at in below if lines[at].indent <= lines[frame].indent), frame)
    is_last = lines[at].indent < lines[frame].indent and lines[at].role in ("", *HINTS)
    return at if is_last and _RAISED.match(lines[at].text) else None


def _gives_reason(line: OutputLine, above: OutputLine) -> bool:
    """Gradle nests each reason under a vaguer one."""
    return above.role in HINTS and above.text.startswith("> ") and above.indent < line.indent


def with_effects(lines: Sequence[OutputLine]) -> list[OutputLine]:
    changed, has_failed = list(lines), False
    for index, line in enumerate(lines):
        has_failed |= line.role in ERRORS
        if line.shape.effect == "strict":
            warning = _refused_warning(lines, index)
            at = index if warning is None else warning
            changed[at] = lines[at].with_role("error" if warning is None else "cause")
        elif line.shape.effect == "appendix" and has_failed:
            for at in _appendix(lines, index):
                changed[at] = lines[at].with_role("chatter")
        elif line.role == changed[index].role == "trace" and line.text.startswith('File "'):
            if raised := _raised(lines, index):
                changed[raised] = lines[raised].with_role("error")
        elif index and line.text.startswith("> ") and _gives_reason(line, changed[index - 1]):
            changed[index - 1 : index + 1] = lines[index - 1].with_role("consequence"), line.with_role("error")
    return changed
