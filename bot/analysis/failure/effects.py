"""Lines that change the meaning of others."""

from collections.abc import Iterator, Sequence

from bot.analysis.failure.lines import ERRORS, OutputLine

_REACH = 40  # lines from a compiler's refusal of warnings to the warning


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
    return changed
