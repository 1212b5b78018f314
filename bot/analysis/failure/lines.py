"""Lines as their tool wrote them: without the colours, time stamps and labels that CI systems put around them."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from bot.analysis import patterns
from bot.analysis.failure.prefixes import LISTED, WEAK, prefix_of
from bot.analysis.failure.tools import Phrase, Role, Shape, Tools, exact
from bot.encoding import STRAY_BYTES

_ESCAPE = re.compile(rb"\x1b(?:\[[0-9;:?]{0,40}[@-~]|[\]_P^][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\([A-Z])?")
_SPELT_ESCAPE = re.compile(rb"(?:\^\[|\\(?:033|x1[bB]|u001[bB]|e)|\xe2\x90\x9b|#x1B)\[[0-9;]{0,40}[mK]")
_LOGFMT_LEVEL = re.compile(r"(?i)\b(?:level|lvl)=(?:(er|fatal|crit|panic)|(info|warn)|\w)")
_ERROR_FIELD = re.compile(r'\berr(?:or)?=(?!""|<nil>|null|nil)')
_LEVEL = re.compile(
    r"(?i:\[(?:(error|fatal)|warn|warning|debug)\])|(Error): +$|Warning: +$|\bWARN(?:ING)?\b|(?:^|\[)W(?:\d{4} |:\w)"
)
_LOGGED_ERROR = re.compile(r"\b(?:ERROR|CRITICAL|FATAL)\b|(?:^|[\[:])[EF](?:\d{4} |:\w)")
_LOCATED = re.compile(r"\S{1,300}\.\w{1,8}[:(]\[?\d")
_NOT_A_FRAME = re.compile(r"\[(?:FAIL(?:ED)?|Fail|\w+Error)\]|#\d+ $")
_LONGEST_HINT = 600
_HEAD = 16_000  # bytes

ERRORS: tuple[Role, ...] = ("cause", "error", "refusal")
HINTS: tuple[Role, ...] = ("complaint", "hint")


class OutputLine(NamedTuple):
    """A line that is not blank. Carriage returns can put several under one number."""

    number: int
    text: str  # without prefix and indentation
    indent: int
    prefix: str
    shape: Shape
    tools: Tools

    @property
    def role(self) -> Role:
        return self.shape.role

    def says(self, phrase: Phrase) -> bool:
        return patterns.found(self.tools.phrases[phrase], self.text)

    def with_role(self, role: Role) -> "OutputLine":
        return self._replace(shape=self.shape._replace(role=role))


def is_crash(line: OutputLine) -> bool:
    """A shell's word on a program that died. It names the program, and says nothing of why."""
    return line.role == "error" and line.says("crash")


def without_escapes(data: bytes) -> bytes:
    return _ESCAPE.sub(b"", data) if b"\x1b" in data else data


_remembered_shape = lru_cache(maxsize=4096)(Tools.shape_of)  # logs repeat their lines, and a step may be read twice


def _shape(text: str, prefix: str, tools: Tools) -> Shape:
    """The level that a logger gave the line corrects what its words suggest."""
    shape = _remembered_shape(tools, text) if len(text) <= _LONGEST_HINT else tools.shape_of(text)
    if shape.role in HINTS and len(text) > _LONGEST_HINT:  # a command or dumped data holds some such word by chance
        shape = Shape()
    if "=" in prefix and shape.role in ("", *HINTS, "error") and (field := _LOGFMT_LEVEL.search(prefix)):
        is_complaint = field[2] and _ERROR_FIELD.search(text)
        return shape._replace(role="error" if field[1] else "complaint" if is_complaint else "warning")
    level = _LEVEL.search(prefix) if prefix else None
    if level and not level.lastindex:
        is_milder = shape.role in ("", *HINTS, "error", "refusal") or (_LOCATED.match(text) and "rror" not in text)
        return shape._replace(role="warning") if is_milder else shape
    if level and shape.role in ("", *HINTS):
        return shape._replace(role="cause" if _LOCATED.match(text) else "error")
    if shape.role in HINTS and _LOGGED_ERROR.search(prefix):  # loggers put their level on a traceback's source too
        return shape._replace(role="error")
    return shape


def read_line(number: int, raw: str, prefixes: re.Pattern[str], tools: Tools) -> OutputLine | None:
    prefix = prefixes.match(raw)[0]  # type: ignore[index]  # it matches the empty text too
    if prefix and (own := _NOT_A_FRAME.search(prefix)) and (own[0][0] == "[" or raw.startswith(" 0x", own.end())):
        prefix = prefix[: own.start()]
    rest = raw[len(prefix) :].rstrip()
    text = rest.lstrip()
    line = OutputLine(number, text, len(rest) - len(text), prefix, _shape(text, prefix, tools), tools) if text else None
    if prefixes is not LISTED and line and line.role in HINTS:  # what was inferred may be part of a rare line's shape
        whole = read_line(number, raw, LISTED, tools)
        return whole if whole and whole.role not in WEAK else line
    return line


def texts_of(first: int, data: bytes, tools: Tools) -> Iterator[tuple[int, str]]:
    """The lines of a stretch of a log, numbered from `first`, without colours and noise."""
    data = _SPELT_ESCAPE.sub(b"", without_escapes(data))
    for noise in tools.noise:
        if "match" in noise and exact(noise.get("needs", "")).search(data):
            data = exact(noise["match"]).sub(b"", data)
    text = data.decode(errors=STRAY_BYTES).replace("\0", "").replace("\ufeff", "").replace("\xa0", " ")
    return ((number, part) for number, raw in enumerate(text.split("\n"), first) for part in raw.split("\r") if part)


def prefix_in(texts: Sequence[tuple[int, str]], tools: Tools, head: bytes = b"") -> str:
    def whole(parts: Sequence[tuple[int, str]]) -> list[str]:
        """What follows a carriage return has no prefix, unless all lines end in one."""
        firsts = [next(same)[1] for _, same in groupby(parts, key=itemgetter(0))]
        return [text for _, text in parts] if len(firsts) == 1 else firsts

    return prefix_of(whole(texts), tools, whole([*texts_of(1, head[:_HEAD], tools)]))


def read_lines(texts: Sequence[tuple[int, str]], tools: Tools, head: bytes) -> list[OutputLine]:
    prefixes = re.compile(prefix_in(texts, tools, head))
    return [line for number, text in texts if (line := read_line(number, text, prefixes, tools))]
