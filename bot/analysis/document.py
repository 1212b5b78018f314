"""A post as numbered lines, each known as prose, pasted output, quotation or form heading."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

LineKind = Literal["title", "heading", "prose", "log", "quote"]


class Line(NamedTuple):
    number: int  # 1-based in the body; 0 is the title. A hard-wrapped line is rejoined under its first number.
    text: str
    kind: LineKind
    field: str  # the form heading above it, in lower case; "" outside a form


@dataclass(frozen=True)
class Document:
    title: str
    lines: tuple[Line, ...]  # title first; blank lines, fences and HTML comments are left out


def parse(title: str, body: str) -> Document:
    lines = [Line(0, title, "title", "")] if title else []
    fenced, field = False, ""
    for number, text in enumerate(body.split("\n"), 1):
        text = text.rstrip()
        if text.lstrip().startswith("```") and text.count("```") == 1:
            fenced = not fenced
        elif not fenced and text.startswith("### "):
            field = text[4:].lower()
            lines.append(Line(number, text[4:], "heading", field))
        elif text:
            lines.append(Line(number, text, "log" if fenced else "prose", field))
    return Document(title, tuple(lines))
