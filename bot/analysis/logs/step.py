"""One step's output in bounded memory: its end, and the earlier stretches that hold an error."""

import re
from collections import Counter, deque
from typing import NamedTuple

from bot.analysis import patterns
from bot.analysis.failure import shapes
from bot.analysis.failure.rows import PREFIX, without_escapes
from bot.analysis.logs.chunks import Piece
from bot.analysis.logs.framing import Mark
from bot.analysis.logs.lookout import Signs, lookout
from bot.analysis.signatures import Library

TAIL = 12  # chunks
_FIRST_CAUSES = 6
_LAST_ERRORS = 3
_FIRST_HITS = 8
_FREE_TRIES = 100
_WRAPPED_OUTPUT = re.compile(rb"\n\d{1,9}\.\d\t")
_CAUSES: tuple[shapes.Role, ...] = ("target", "test", "cause")
_ERRORS: tuple[shapes.Role, ...] = (*_CAUSES, "numbered", "error")


class _Entry(NamedTuple):
    place: int
    piece: Piece
    signs: Signs | None


class Step:
    def __init__(self, library: Library) -> None:
        self._marks: set[Mark] = set()
        self._library = library
        self._tries: Counter[str] = Counter()
        self._matched: set[str] = set()
        self._count = 0
        self._tail: deque[_Entry] = deque()
        self._causes: list[list[_Entry]] = []
        self._errors: deque[list[_Entry]] = deque(maxlen=_LAST_ERRORS)
        self._hits: list[list[_Entry]] = []

    def note(self, mark: Mark) -> None:
        self._marks.add(mark)

    @property
    def annotated(self) -> bool:
        return "annotation" in self._marks

    @property
    def failed(self) -> bool:
        """A compiler's line that is marked as an error fails an action, but a script only by its exit code."""
        return "error" in self._marks or (self.annotated and "script" not in self._marks)

    def ran_wrapped(self) -> bool:
        """TheRock's wrapper reports 0 also when it is fed through a pipe, and when its command did not start."""
        return "wrapped" in self._marks and any(_WRAPPED_OUTPUT.search(entry.piece.data) for entry in self._tail)

    def add(self, piece: Piece, signs: Signs | None) -> None:
        """`signs` are those of the piece's chunk, if they are known already."""
        if not piece.data:
            return
        self._count += 1
        self._tail.append(_Entry(self._count, piece, signs))
        if len(self._tail) == TAIL:
            self._sift(0)
        elif len(self._tail) > TAIL:
            self._sift(1)
            self._tail.popleft()

    def _sift(self, index: int) -> None:
        """Keep a chunk that is about to leave the tail, with its neighbours, if it may hold the cause."""
        entry = self._tail[index]
        signs = entry.signs or lookout(self._library).signs(entry.piece.data)
        likely = signs.signatures - self._matched if len(self._hits) < _FIRST_HITS else set()
        # A signature with everyday literals would cost a pass over every chunk, so it soon needs an alarm beside it.
        untried = {pattern for pattern in likely if signs.errors or self._tries[pattern] < _FREE_TRIES}
        self._tries.update(untried)
        if not (signs.errors or untried):
            return
        data, stretch = without_escapes(entry.piece.data), [self._tail[at] for at in range(index + 2)]
        if fresh := {pattern for pattern in untried if patterns.compiled(pattern).search(data)}:
            self._matched |= fresh
            self._hits.append(stretch)
        if signs.errors and shapes.sieve(_ERRORS, PREFIX).search(data):
            is_early_cause = len(self._causes) < _FIRST_CAUSES and shapes.sieve(_CAUSES, PREFIX).search(data)
            (self._causes if is_early_cause else self._errors).append(stretch)

    def pieces(self) -> list[Piece]:
        stretches = (*self._causes, *self._errors, *self._hits, self._tail)
        kept = {entry.place: entry.piece for stretch in stretches for entry in stretch}
        return [kept[place] for place in sorted(kept)]
