"""One step's output in bounded memory: its end, and the earlier stretches that hold an error."""

from collections import deque

from bot.analysis.failure import shapes
from bot.analysis.failure.rows import PREFIX, without_escapes
from bot.analysis.logs.chunks import Piece
from bot.analysis.logs.framing import Mark
from bot.analysis.signatures import Library

TAIL = 12  # chunks
_FIRST_CAUSES = 6
_LAST_ERRORS = 3
_FIRST_HITS = 8
_CAUSES: tuple[shapes.Role, ...] = ("target", "test", "cause")
_ERRORS: tuple[shapes.Role, ...] = (*_CAUSES, "numbered", "error")


class Step:
    def __init__(self, library: Library, context: set[str]) -> None:
        """`context` gathers the library's patterns that match anywhere in the log."""
        self._marks: set[Mark] = set()
        self._library, self._context = library, context
        self._count = 0
        self._tail: deque[tuple[int, Piece]] = deque()
        self._causes: list[list[tuple[int, Piece]]] = []
        self._errors: deque[list[tuple[int, Piece]]] = deque(maxlen=_LAST_ERRORS)
        self._hits: list[list[tuple[int, Piece]]] = []

    def note(self, mark: Mark) -> None:
        self._marks.add(mark)

    @property
    def annotated(self) -> bool:
        return "annotation" in self._marks

    @property
    def failed(self) -> bool:
        """A compiler's line that is marked as an error fails an action, but a script only by its exit code."""
        return "error" in self._marks or (self.annotated and "script" not in self._marks)

    def add(self, piece: Piece) -> None:
        if not piece.data:
            return
        self._count += 1
        self._tail.append((self._count, piece))
        if len(self._tail) == TAIL:
            self._sift(0)
        elif len(self._tail) > TAIL:
            self._sift(1)
            self._tail.popleft()

    def _sift(self, index: int) -> None:
        """Keep a chunk that is leaving the tail, with its neighbours, if it may hold the cause."""
        data = without_escapes(self._tail[index][1].data)
        stretch = [self._tail[at] for at in range(index + 2)]
        fresh = self._library.matching(data, self._context)
        self._context.update(fresh)
        if len(self._hits) < _FIRST_HITS and any(map(self._library.is_signature, fresh)):
            self._hits.append(stretch)
        if shapes.sieve(_ERRORS, PREFIX).search(data):
            is_early_cause = len(self._causes) < _FIRST_CAUSES and shapes.sieve(_CAUSES, PREFIX).search(data)
            (self._causes if is_early_cause else self._errors).append(stretch)

    def note_context(self) -> None:
        for _, piece in self._tail:
            self._context.update(self._library.matching(piece.data, self._context))

    def pieces(self) -> list[Piece]:
        kept = dict(entry for stretch in (*self._causes, *self._errors, *self._hits, self._tail) for entry in stretch)
        return [kept[count] for count in sorted(kept)]
