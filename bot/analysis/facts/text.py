"""The reporter's own lines as one searchable text."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from typing import NamedTuple

from bot.analysis.document import Document, Line
from bot.analysis.document.forms import answer_kinds

MAX_LINE = 4000  # characters read of each line
MAX_MENTIONS = 400  # matches weighed for each pattern
CONTEXT = 120

_DECORATION = ("**", "`", "™", "®", "(TM)", "(tm)")
_REQUEST_TITLE = re.compile(r"\W{0,3}(?:feature|documentation|docs?\b|rfc|request|proposal|enhancement)", re.I)


class Mention(NamedTuple):
    """A match, in lower case, with the line that it is in and that line's text on either side."""

    match: re.Match[str]
    line: Line
    before: str
    after: str
    row: int  # the place of the line in Text.lines
    asked: str  # the kind of fact that the form asks for here, or ""

    @property
    def in_log(self) -> bool:
        return self.line.kind == "log"


class Text:
    """Lower case, with single spaces and no emphasis, so that patterns stay simple. Quotations are left out."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.lines = [line for document in documents for line in document.lines if line.kind != "quote"]
        # U+0130 is the one letter whose lower case is longer.
        joined = "\n".join([" ".join(line.text[:MAX_LINE].split()) for line in self.lines]).replace("\u0130", "I")
        joined = joined.replace("：", ": ").replace("’", "'")
        for decoration in _DECORATION:
            joined = joined.replace(decoration, "")
        self.lower = f"\n{joined.lower()}\n"
        self.rows = self.lower[1:-1].split("\n")
        self._starts = list(accumulate((len(row) + 1 for row in self.rows), initial=1))
        self.is_request = bool(documents and _REQUEST_TITLE.match(documents[0].title))
        self._answers: dict[str, list[int]] = {}
        kinds = answer_kinds()
        for index, line in enumerate(self.lines):
            if line.field in kinds and line.kind != "heading":
                self._answers.setdefault(kinds[line.field], []).append(index)

    def has(self, *words: str) -> bool:
        return any(word in self.lower for word in words)

    def find(self, pattern: re.Pattern[str], *, mid_word: bool = False) -> Iterator[Mention]:
        """Matches that start a word. A pattern is fast if it begins with a literal, so begin none with `\\b`."""
        matches = (m for m in pattern.finditer(self.lower) if mid_word or not self.lower[m.start() - 1].isalnum())
        return map(self._mention, islice(matches, MAX_MENTIONS)) if self.lines else iter(())

    def first_in_each_line(self, pattern: re.Pattern[str]) -> Iterator[Mention]:
        position = 0
        for _ in range(MAX_MENTIONS):
            match = pattern.search(self.lower, position)
            if not match:
                return
            mention = self._mention(match)
            position = self._starts[mention.row + 1]
            yield mention

    def answers(self, kind: str, pattern: re.Pattern[str]) -> Iterator[Mention]:
        """Matches within the form's answers about this kind of fact."""
        spans = ((self._starts[index], self._starts[index + 1] - 1) for index in self._answers.get(kind, ()))
        matches = (match for span in spans for match in pattern.finditer(self.lower, *span))
        return map(self._mention, islice(matches, MAX_MENTIONS))

    def following(self, mention: Mention, count: int) -> str:
        """The lines below a mention."""
        return "\n".join(row[:CONTEXT] for row in self.rows[mention.row + 1 : mention.row + 1 + count])

    def _mention(self, match: re.Match[str]) -> Mention:
        start, end = match.span()
        index = bisect_right(self._starts, end - 1) - 1  # by its end, so that a pattern may begin with "\n"
        before = self.lower[max(self._starts[index], start - CONTEXT) : start]
        after = self.lower[end : min(self._starts[index + 1] - 1, end + CONTEXT)]
        line = self.lines[index]
        return Mention(match, line, before, after, index, answer_kinds().get(line.field, ""))


def one_of(names: Sequence[str]) -> str:
    """A pattern for any of the names, longest first."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
