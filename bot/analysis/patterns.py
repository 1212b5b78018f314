"""RE2 patterns: linear in the text, so a repository's own rule cannot stall the bot."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Annotated, Any

import re2
from pydantic import AfterValidator, BeforeValidator, ValidationInfo

LINE = 300  # characters
MAX_LENGTH = 4000
MAX_PROGRAM_SIZE = 5000  # RE2's own measure of a pattern's cost
SHIPPED = "shipped"  # the context for patterns that a test has checked; compiling them all would slow each start


def options() -> Any:
    """Case is ignored, a match stays within one line, and any byte is a character (logs need not be UTF-8)."""
    chosen = re2.Options()
    chosen.encoding = re2.Options.Encoding.LATIN1
    chosen.case_sensitive = False
    chosen.never_nl = True
    chosen.never_capture = True
    chosen.log_errors = False
    return chosen


def joined(pattern: str) -> str:
    """A long pattern may be written over several lines, with comments on lines of their own."""
    lines = (line.strip() for line in pattern.split("\n"))
    return "".join(line for line in lines if not line.startswith("# ")) if "\n" in pattern else pattern


def source(pattern: str) -> bytes:
    return b"(?m)" + joined(pattern).encode(errors="replace")


@lru_cache(maxsize=8192)
def compiled(pattern: str) -> Any:
    return re2.compile(source(pattern), options())


@lru_cache(maxsize=1024)
def capturing(pattern: str) -> Any:
    chosen = options()
    chosen.never_capture = False
    return re2.compile(source(pattern), chosen)


def _found(pattern: str, text: str) -> bool:
    return compiled(pattern).search(text.encode(errors="replace")) is not None


_found_in_line = lru_cache(maxsize=1024)(_found)  # a thread's title and sentences are asked about at each comment


def found(pattern: str, text: str) -> bool:
    return _found_in_line(pattern, text) if len(text) <= LINE else _found(pattern, text)


def any_found(patterns: Iterable[str], text: str) -> bool:
    return any(found(pattern, text) for pattern in patterns)


def checked(pattern: str, validation: ValidationInfo | None = None) -> str:
    """The pattern itself, or a ValueError that says why it cannot be used."""
    if validation and validation.context == SHIPPED:
        return pattern
    if not 0 < len(joined(pattern)) <= MAX_LENGTH:
        raise ValueError(f"a pattern must have 1 to {MAX_LENGTH} characters")
    try:
        size = compiled(pattern).programsize
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error
        raise ValueError(f"not an RE2 pattern ({reason}); in place of look-around, use 'unless'") from None
    if size > MAX_PROGRAM_SIZE:
        raise ValueError(f"the pattern is too costly ({size} steps; the limit is {MAX_PROGRAM_SIZE})")
    return pattern


Pattern = Annotated[str, AfterValidator(lambda pattern, validation: checked(pattern, validation))]
as_list = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Patterns = Annotated[tuple[Pattern, ...], as_list]
Names = Annotated[tuple[str, ...], as_list]


class SearchText:
    """A whole report or log. The patterns that ask about it are many, so each is tried only when it is needed.

    Its first line is the title, which is empty for a comment or a log: `(?&title)` relies on that.
    """

    def __init__(self, *texts: bytes, titled: bool = False) -> None:
        self._parts: list[tuple[bytes, dict[tuple[str, str | None], bool]]]
        self._parts = [(text if titled else b"\n" + text, {}) for text in texts]

    def has(self, pattern: str, ignoring: str | None = None) -> bool:
        for text, answers in self._parts:
            if (pattern, ignoring) not in answers:
                search = compiled(pattern).search
                counts = search(text) and (not ignoring or search(compiled(ignoring).sub(b" ", text)))
                answers[pattern, ignoring] = bool(counts)
            if answers[pattern, ignoring]:
                return True
        return False

    __contains__ = has

    def __bytes__(self) -> bytes:
        return b"\n".join(text for text, _ in self._parts)

    def __or__(self, other: "SearchText") -> "SearchText":
        """The parts keep their answers, so each comment does not have the whole thread searched again."""
        both = SearchText()
        both._parts = self._parts + other._parts
        return both


class PatternSet:
    """Many patterns, tried in one pass: only those whose literal text occurs are run."""

    def __init__(self, chosen: Iterable[str]) -> None:
        self._patterns = [*chosen, r"never\bmatches"]  # a filter cannot compile with no literal at all

    @cached_property
    def _filter(self) -> Any:
        prefilter, chosen_options = re2.Filter(), options()
        for pattern in self._patterns:
            prefilter.Add(source(pattern), chosen_options)
        prefilter.Compile()
        return prefilter

    def matches(self, chunk: bytes) -> list[str]:
        return [self._patterns[index] for index in sorted(self._filter.Match(chunk) or ())]

    def likely(self, chunk: bytes) -> list[str]:
        """The patterns whose literal text occurs; they need not match."""
        return [self._patterns[index] for index in self._filter.Match(chunk, potential=True) or ()]
