"""Lines as their tool wrote them: without the colours, time stamps and labels that CI systems put around them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.analysis.failure.shapes import ORDINARY, Role, Shape, shape_of

# These are read by both `re` and RE2.
_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d{1,9})?"
_STAMP = rf"\d{{4}}[-/]\d\d[-/]\d\d[T ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_FRAMES = (
    f"(?:[^\t]+\t[^\t]+\t(?:\ufeff)?)?{_STAMP}(?: |$)",  # also from `gh run view --log`
    rf"\[(?:{_STAMP}|{_CLOCK})\] |{_CLOCK} ",  # Jenkins, gulp
    r"\d+\.\d\t|\d+\.\d{2,3} |\[ *\d+\.\d{6}\] ",  # seconds, from TheRock, BuildKit and the kernel
    r"#\d+ (?:\d+\.\d+(?: |$))?",  # BuildKit
    r"\[[A-Za-z][\w.+-]*(?: configure| install)?\](?: |$)",  # TheRock's labels, and log levels
    r"##\[(?:error|warning)\]",
    r"\d{1,4}: | *\d{1,3}>",  # CTest, MSBuild
    r"[a-z][\w.-]*(?:[-_]\d+ +| {2,})\| ",  # Compose
    r"\[rank\d+\]: ?|\(\w+ pid=\d+\) |stderr: ",  # workers of PyTorch and Ray
    rf"\w{{3}}, \d\d \w{{3}} \d{{4}} {_CLOCK} GMT ?",  # copied from GitHub's page
)
PREFIX = f"(?:{'|'.join(_FRAMES)}){{0,4}}"
_PREFIX = re.compile(PREFIX)
_ESCAPE = re.compile(rb"\x1b(?:\[[0-9;:?]{0,40}[@-~]|\][^\x07\x1b\n]{0,2000}(?:\x07|\x1b\\)|\([A-Z])?")
_FOLD = re.compile(rb"(?:travis_(?:time|fold)|section_(?:start|end)):[\w:.,=-]*")  # Travis, GitLab
_LEVEL = re.compile(r"\[(?:(error|fatal)|warn|warning|debug)\]", re.IGNORECASE)
_LOCATED = re.compile(r"\S{1,300}\.\w{1,8}[:(]\[?\d")
_NOT_A_FRAME = re.compile(r"\[(?:FAIL(?:ED)?|Fail)\]|#\d+ $")
_LONGEST_HINT = 600

ERRORS: tuple[Role, ...] = ("cause", "error", "refusal")
HINTS: tuple[Role, ...] = ("complaint", "hint")


class Row(NamedTuple):
    """A line that is not blank. Carriage returns can put several rows on one line."""

    number: int
    text: str  # without prefix and indentation
    indent: int
    prefix: str
    shape: Shape

    @property
    def role(self) -> Role:
        return self.shape.role

    def with_role(self, role: Role) -> "Row":
        return self._replace(shape=self.shape._replace(role=role))


def without_escapes(data: bytes) -> bytes:
    return _ESCAPE.sub(b"", data) if b"\x1b" in data else data


def _shape(text: str, prefix: str) -> Shape:
    """The level that a logger gave the line corrects what its words suggest."""
    shape = shape_of(text)
    if shape.role in HINTS and len(text) > _LONGEST_HINT:  # a command or dumped data holds some such word by chance
        shape = ORDINARY
    level = "[" in prefix and _LEVEL.search(prefix)
    if level and not level[1]:
        return shape._replace(role="warning") if shape.role in ("", *HINTS, "error", "refusal") else shape
    if level and shape.role in ("", *HINTS):
        return shape._replace(role="cause" if _LOCATED.match(text) else "error")
    return shape


def row_of(number: int, line: str) -> Row | None:
    prefix = _PREFIX.match(line)[0]  # type: ignore[index]  # it matches the empty text too
    if prefix and (own := _NOT_A_FRAME.search(prefix)) and (own[0][0] == "[" or line.startswith(" 0x", own.end())):
        prefix = prefix[: own.start()]
    rest = line[len(prefix) :].rstrip()
    text = rest.lstrip()
    return Row(number, text, len(rest) - len(text), prefix, _shape(text, prefix)) if text else None


def _decoded(line: bytes) -> str:
    try:
        return line.decode().removeprefix("\ufeff").replace("\xa0", " ")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def rows_of(pieces: Iterable[tuple[int, bytes]]) -> Iterator[Row]:
    """Each piece is a stretch of a log, with the number of its first line."""
    for first, data in pieces:
        text = without_escapes(data)
        if b"\nnl\r\n" in text or b"\nnltravis_" in text:  # Travis on macOS puts these two letters before many lines
            text = text.removeprefix(b"nl").replace(b"\nnl", b"\n")
        if b"travis_" in text or b"section_" in text:
            text = _FOLD.sub(b"", text)
        for number, line in enumerate(text.split(b"\n"), first):
            for part in line.split(b"\r"):
                if part and (row := row_of(number, _decoded(part))):
                    yield row
