"""The reporter's own lines as one searchable text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, NamedTuple, TypeVar

import re2

from bot import shipped
from bot.analysis import patterns
from bot.analysis.document import Document, Line
from bot.analysis.document.forms import answer_kinds
from bot.analysis.mentions import without_empty_entries

MAX_LINE = 4000  # characters read of each line
MAX_MENTIONS = 400  # matches weighed for each pattern
MAX_ANSWER = 10  # lines
CONTEXT = 120  # characters on either side of a match

Read = TypeVar("Read")

_DECORATION = ("**", "`", "™", "®", "(TM)", "(tm)")
_ANYTHING = re.compile(".*")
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


class Vocabulary:
    """Many alternatives at once. RE2 finds them far faster than `re`, which then checks what may follow."""

    def __init__(self, alternatives: str, ending: str = "") -> None:
        self.locator = re2.compile(alternatives.encode())
        self.pattern = re.compile(f"(?:{alternatives}){ending}")


class Text:
    """Lower case, with single spaces and no emphasis, so that patterns stay simple. Quotations are left out."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.lines = [line for document in documents for line in document.lines if line.kind != "quote"]
        # U+0130 is the one letter whose lower case is longer.
        joined = "\n".join([" ".join(line.text[:MAX_LINE].split()) for line in self.lines]).replace("\u0130", "I")
        joined = joined.replace("：", ": ").replace("’", "'")
        for decoration in _DECORATION:
            joined = joined.replace(decoration, "")
        self.lower = f"\n{without_empty_entries(joined).lower()}\n"  # every match has a character on either side
        self.ascii = self.lower.encode("ascii", "replace")  # one byte a character, so offsets agree
        self.rows = self.lower[1:-1].split("\n")
        self._starts = list(accumulate((len(row) + 1 for row in self.rows), initial=1))
        self.is_request = bool(documents and _REQUEST_TITLE.match(documents[0].title))
        self._asked = _asked_by_row(self.lines)
        self._read: dict[object, Any] = {}

    def read(self, reader: Callable[["Text"], list[Read]]) -> list[Read]:
        """Each reader runs once, though others build on it."""
        if reader not in self._read:
            self._read[reader] = reader(self)
        return list(self._read[reader])

    def has(self, *words: str) -> bool:
        return any(map(self.lower.__contains__, words))

    def disowning(self, kind: str, naming: Collection[int]) -> list[int]:
        """The rows of prose which call the form's answer of this kind untrue. Those in `naming` name another value."""
        phrases = shipped.table("forms.yaml")["disowned"]
        rows = (row for row, line in enumerate(self.lines) if line.kind == "prose")
        told = (row for row in rows if all(patterns.found(phrases[key], self.rows[row]) for key in ("form", "untrue")))
        return [row for row in told if row in naming or patterns.found(phrases["about"][kind], self.rows[row])]

    def find(self, pattern: re.Pattern[str], *, mid_word: bool = False) -> Iterator[Mention]:
        """Matches that start a word. A pattern is fast if it begins with a literal, so begin none with `\\b`."""
        first = pattern.search(self.lower)
        if not first:
            return iter(())
        found = pattern.finditer(self.lower, first.start())
        matches = (match for match in found if mid_word or not self.lower[match.start() - 1].isalnum())
        return map(self._mention, islice(matches, MAX_MENTIONS))

    def find_any(self, vocabulary: Vocabulary) -> Iterator[Mention]:
        """Matches anywhere in a word; the caller looks at what is before them."""
        starts = (found.start() for found in islice(vocabulary.locator.finditer(self.ascii), 10 * MAX_MENTIONS))
        matches = filter(None, (vocabulary.pattern.match(self.lower, start) for start in starts))
        return map(self._mention, islice(matches, MAX_MENTIONS))

    def answers(self, kind: str, pattern: re.Pattern[str]) -> Iterator[Mention]:
        """Matches within the form's answers about this kind of fact."""
        spans = ((self._starts[row], self._starts[row + 1] - 1) for row, asked in self._asked.items() if asked == kind)
        matches = (match for span in spans for match in pattern.finditer(self.lower, *span))
        return map(self._mention, islice(matches, MAX_MENTIONS))

    def has_field(self, fields: Sequence[str]) -> bool:
        return bool(self._answer_rows) and any(field.lower() in self._answer_rows for field in fields)

    def captures(self, pattern: str, fields: Sequence[str] | None = None) -> Iterator[tuple[str, Mention]]:
        """An RE2 pattern's matches, each with its groups joined by dots: anywhere, or in these fields of a form."""
        spans = [(0, len(self.ascii))]
        if fields is not None:
            rows = (row for field in fields for row in self._answer_rows.get(field.lower(), ()))
            spans = [(self._starts[row], self._starts[row + 1] - 1) for row in rows]
        for found in (one for span in spans for one in patterns.capturing(pattern).finditer(self.ascii, *span)):
            if found[0] and (match := _ANYTHING.match(self.lower, *found.span())):
                yield (b".".join(filter(None, found.groups())) or found[0]).decode(), self._mention(match)

    @cached_property
    def _answer_rows(self) -> dict[str, list[int]]:
        """By field, for those short enough to be an answer."""
        rows: dict[str, list[int]] = {}
        for row, line in enumerate(self.lines):
            if line.field and line.kind != "heading":
                rows.setdefault(line.field, []).append(row)
        return {field: found for field, found in rows.items() if len(found) <= MAX_ANSWER}

    def following(self, mention: Mention, count: int) -> str:
        """The lines below a mention."""
        return "\n".join(row[:CONTEXT] for row in self.rows[mention.row + 1 : mention.row + 1 + count])

    def _mention(self, match: re.Match[str]) -> Mention:
        start, end = match.span()
        row = bisect_right(self._starts, end - 1) - 1  # by its end: a command may be on the line above its output
        before = self.lower[max(self._starts[row], start - CONTEXT) : start]
        after = self.lower[end : min(self._starts[row + 1] - 1, end + CONTEXT)]
        return Mention(match, self.lines[row], before, after, row, self._asked.get(row, ""))


def _asked_by_row(lines: Sequence[Line]) -> dict[int, str]:
    """The kind of fact that each line of a form answers. A long section under "GPU" is a story, not an answer."""
    kinds, asked, heading = answer_kinds(), {}, 0
    for row, line in enumerate(lines):
        if line.kind == "heading":
            heading = row
        elif line.field in kinds and (row - heading <= MAX_ANSWER or kinds[line.field] == "build_command"):
            asked[row] = kinds[line.field]
    return asked


def one_of(names: Sequence[str]) -> str:
    """A pattern for any of the names, longest first."""
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
