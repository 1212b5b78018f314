"""Finds an error line that a narrow window or an editor broke in two."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from bot.analysis.document import Line
from bot.analysis.signatures import Hit, Library

SHORTEST, LONGEST = 40, 400  # characters: no window breaks a line outside these
MOST_BREAKS = 200
# How a new message opens, and the rest of a broken one seldom does: an indent, a mark, a path, a label or a sentence.
_FRESH = re.compile(r"[\s\[/$#>*|-]|(?:[A-Z][a-z]\w{0,40}|[EW]|(?i:error|warning|note|fatal)):|[A-Z][a-z]{0,20} ")


def _is_broken(line: Line, following: Line) -> bool:
    neighbours = following.number == line.number + 1 and {line.kind, following.kind} <= {"log", "prose"}
    return neighbours and SHORTEST <= len(line.text) <= LONGEST and not _FRESH.match(following.text)


def hits_across(lines: Sequence[Line], library: Library) -> list[Hit]:
    """Firm hits that begin on one line and end on the next. Each has the first's index and the text of both."""
    breaks = [
        (index, one.text, rest.text) for index, (one, rest) in enumerate(pairwise(lines)) if _is_broken(one, rest)
    ]
    if not breaks:
        return []
    joined = [
        (index, len(start), start + glue + rest[:LONGEST])
        for index, start, rest in breaks[:MOST_BREAKS]
        for glue in (" ", "")
    ]
    chunk = "\n".join(text for *_, text in joined).encode(errors="replace")
    return [
        replace(hit, line=joined[hit.line][0])
        for hit in library.hits(chunk, 0, hedged=False)
        if hit.span[0] < joined[hit.line][1] < hit.span[1]
    ]
