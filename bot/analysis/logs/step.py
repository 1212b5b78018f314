"""One step's output in bounded memory: its end, and the earlier stretches that hold an error."""

import re
from collections import Counter, deque
from functools import lru_cache
from typing import Any, NamedTuple

from bot.analysis import patterns
from bot.analysis.failure.lines import prefix_in, texts_of, without_escapes
from bot.analysis.failure.prefixes import COMMON
from bot.analysis.failure.tools import Mark, Role, Tools, exact
from bot.analysis.logs.chunks import Piece
from bot.analysis.logs.prefilter import Signs, prefilter
from bot.analysis.signatures import Library

TAIL = 12  # chunks
MOST_LINES = 30_000
_FIRST_CAUSES = 6
_LAST_ERRORS = 3
_FIRST_HITS = 8
_FREE_TRIES = 100
_AROUND_TEST = 1000  # bytes on each side of a verdict far from the end
_CAUSES: tuple[Role, ...] = ("target", "test", "cause")
_ERRORS: tuple[Role, ...] = (*_CAUSES, "numbered", "error")


@lru_cache(maxsize=8)
def _sieve(tools: Tools, roles: tuple[Role, ...], prefix: str) -> Any:
    """One pattern for whole chunks, which finds any line that may have one of the roles."""
    chosen = [re.sub(r"\(\?P<\w+>", "(?:", shape.pattern) for shape in tools.shapes if shape.role in roles]
    chosen = [re.sub(r"\$(?=[|)]|$)", r"\\s*$", pattern) for pattern in chosen]  # lines are not trimmed here
    anchored = "|".join(pattern[1:] for pattern in chosen if pattern[0] == "^")
    floating = "".join(f"|{pattern}" for pattern in chosen if pattern[0] != "^")
    return exact(rf"(?:^|\r){prefix}[ \t]*(?:{anchored}){floating}")


def _size(data: bytes) -> int:
    return data.count(b"\n") + data.count(b"\r") - data.count(b"\r\n")


class _Entry(NamedTuple):
    place: int
    piece: Piece
    signs: Signs | None


class JobStep:
    def __init__(self, library: Library) -> None:
        self.marks: dict[Mark, int] = {}  # each with its line
        self.marks_seen = 0
        self._library = library
        self._tries: Counter[str] = Counter()
        self._matched: set[str] = set()
        self._count = 0
        self._prefix, self._inferred_at = COMMON, 0
        self._tail: deque[_Entry] = deque()
        self._causes: list[list[_Entry]] = []
        self._errors: deque[list[_Entry]] = deque(maxlen=_LAST_ERRORS)
        self._hits: list[list[_Entry]] = []
        self._tests: dict[int, list[Piece]] = {}
        self._room = MOST_LINES
        self.lost_tests = False

    @property
    def failed(self) -> bool:
        """A compiler's line that is marked as an error fails an action, but a script only by its exit code."""
        return "error" in self.marks or ("annotation" in self.marks and "script" not in self.marks)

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
        signs = entry.signs or prefilter(self._library).signs(entry.piece.data)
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
        tools = self._library.tools
        if signs.errors and entry.place >= self._inferred_at * 2:  # ever more seldom: a step keeps to its prefix
            self._prefix = prefix_in(list(texts_of(0, data, tools)), tools)
            self._inferred_at = entry.place
        if signs.errors and _sieve(tools, _ERRORS, self._prefix).search(data):
            is_early_cause = len(self._causes) < _FIRST_CAUSES and _sieve(tools, _CAUSES, self._prefix).search(data)
            (self._causes if is_early_cause else self._errors).append(stretch)
            self._keep_tests(entry.place, entry.piece)

    def _keep_tests(self, place: int, piece: Piece) -> None:
        """Every failed test counts, so the lines around each verdict are kept even if their chunk is not."""
        data, end = without_escapes(piece.data), 0
        sieve = _sieve(self._library.tools, ("test",), self._prefix)
        while end < len(data) and not self.lost_tests and (match := sieve.search(data, end)):
            start = max(data.rfind(b"\n", end, max(match.start() - _AROUND_TEST, end)) + 1, end)
            end = data.find(b"\n", match.end() + _AROUND_TEST) + 1 or len(data)
            self._tests.setdefault(place, []).append(Piece(piece.line + data.count(b"\n", 0, start), data[start:end]))
            self._room -= max(_size(data[start:end]), (end - start) // 200)
            self.lost_tests = self._room < 0

    def pieces(self) -> list[Piece]:
        """Where they hold too many lines, those in the middle give way."""
        stretches = (*self._causes, *self._errors, *self._hits, self._tail)
        whole = sorted({entry.place: entry.piece for stretch in stretches for entry in stretch}.items())
        sizes = [_size(piece.data) for _, piece in whole]
        while sum(sizes) > MOST_LINES:
            del sizes[len(sizes) // 2]
            place, piece = whole.pop(len(whole) // 2)
            if place not in self._tests:
                self._keep_tests(place, piece)
        kept = self._tests | {place: [piece] for place, piece in whole}
        return [piece for place in sorted(kept) for piece in kept[place]]
