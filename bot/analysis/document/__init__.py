"""A post as numbered lines, each known as prose, pasted output, quotation or form heading."""

from bot.analysis.document.markup import read_markup
from bot.analysis.document.model import Document, Line, LineKind
from bot.analysis.document.output import mark_output
from bot.analysis.document.wrapping import rejoin

__all__ = ["Document", "Line", "LineKind", "parse"]


def parse(title: str, body: str) -> Document:
    lines = mark_output(rejoin(read_markup(body)))
    heading = " ".join(title.split())
    return Document(title, (Line(0, heading, "title", ""), *lines) if heading else tuple(lines))
