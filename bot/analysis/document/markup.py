"""Markdown as reporters write it: fences, headings, quotes and HTML.

A CommonMark parser would be right about how a post renders. We want what its author meant, also where a fence is never
closed, shares a line with the output, or was lost in copying.
"""

import html
import re

from bot.analysis.document.forms import MAX_HEADING, known_field, known_fields
from bot.analysis.document.model import Block, Line, LineKind

# Pasting drops or replaces the escape character, and leaves the rest of the code behind.
_COLOUR = re.compile(r"(?:[\x1b\ufffd␛]|\^\[)\[[\d;?]{0,20}[A-Za-z]")
_BARE_COLOUR = re.compile(r"\[(?:\d\d?;){0,5}(?:0?[01]|[349]\d)m(?![a-z]{0,2}\]|\d{1,2}(?:\.\d{1,3})?s)")
_INVISIBLE = {"\r\n": "\n", "\xa0": " ", "\ufeff": "", "\u200b": ""}
_FENCE = re.compile(r"```+|^[ \t]{0,12}~~~{1,3}(?=[\w+-]{0,20}$)|<pre\b[^<>]{0,200}>", re.IGNORECASE)
_LANGUAGE = re.compile(r" ?[\w+#.-]{0,20}|\w{1,20} \w{1,20}=.*")
_TAG = re.compile(r"</?(?:details|summary|br|p|b|code|blockquote|div|samp)(?: [^<>]{0,200})?/?>", re.IGNORECASE)
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(?=[^\s#=-])")
_QUOTE = re.compile(r" {0,3}>(?!>> |>>$)(?: ?>){0,9} ?")  # `>>> ` is the linker or a Python prompt
_CODE_SPAN = re.compile(r"`{1,9}([^`]+)`+\.?")
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d{1,3}[.)]) ")
_EMPTY_ANSWERS = ("_No response_", "No response")


def read_markup(body: str) -> list[Block]:
    """Lines without their markup. `prose` here means unmarked: it may yet turn out to be pasted output."""
    for character, replacement in _INVISIBLE.items():
        body = body.replace(character, replacement)
    if any(escape in body for escape in ("\x1b", "\ufffd", "␛", "^[")):
        body = _COLOUR.sub("", body)
    if "[0m" in body:
        body = _BARE_COLOUR.sub("", body)
    reader = _Reader(body)
    for number, text in enumerate(body.split("\n"), 1):
        for part in text.rstrip().split("\r"):  # as in a log, a carriage return ends a line and is not counted
            reader.read(number, part.rstrip())
    return reader.blocks


class _Reader:
    def __init__(self, body: str) -> None:
        self.blocks: list[Block] = []
        self.block: Block = []  # empty after a blank line
        self.field = ""
        self.closer = ""  # what ends the fence that we are in
        self.in_comment = False
        self.last_comment_end = body.count("\n", 0, max(body.rfind("-->"), 0)) + 1 if "-->" in body else 0
        self.copied = "\n### " not in "\n" + body  # text copied from the page has lost its heading marks

    def read(self, number: int, text: str) -> None:
        if not text:
            self.block = []
        elif self.closer and not self._resumes_form(text):
            self._fenced(number, text)
        else:
            self.closer = ""
            self._unfenced(number, text)

    def _add(self, number: int, text: str, kind: LineKind) -> None:
        line = Line(number, text, kind, self.field)
        if self.block and self.block[-1].kind == kind:
            self.block.append(line)
        else:
            self.block = [line]
            self.blocks.append(self.block)

    def _resumes_form(self, text: str) -> bool:
        """A fence left open in one field must not swallow the next."""
        return not self.block and text.startswith("### ") and text[4:].lower() in known_fields()

    def _fenced(self, number: int, text: str) -> None:
        closer = self.closer
        if closer in text:
            bare = text.lstrip()
            # Compilers underline with tildes, and output can mention a fence in mid-line.
            ends = not bare.strip("~") and len(bare) <= len(closer) + 1 if closer[0] == "~" else text.endswith(closer)
            if ends or closer == "</pre>" or (closer[0] == "`" and bare.startswith(closer)):
                text, _, rest = text.partition(closer)
                self.closer = ""
                self._output(number, text.rstrip(), closer)
                self.block = []
                if not _LANGUAGE.fullmatch(rest := rest.lstrip("`~")):
                    self._add(number, rest.strip(), "prose")
                return
        self._output(number, text, closer)

    def _output(self, number: int, text: str, closer: str) -> None:
        if closer == "</pre>":
            text = html.unescape(re.sub(r"&#\d{8,}", "", _TAG.sub("", text))).replace("\n", " ").rstrip()
        if text:
            self._add(number, text, "log")

    def _unfenced(self, number: int, text: str) -> None:
        if self.in_comment or "<!--" in text:
            text = self._without_comments(number, text)
        if "<" in text:
            text = _TAG.sub("", text).rstrip()
        if not text or text in _EMPTY_ANSWERS:
            self.block = []
        elif quote := _QUOTE.match(text):
            self._add(number, text[quote.end() :], "quote")
        elif ("```" in text or "~~~" in text or "<pre" in text) and (fence := _FENCE.search(text)):
            self._open_fence(number, text, fence)
        elif span := _CODE_SPAN.fullmatch(text):
            self._output(number, span[1].strip(), "`")
        elif not self._heading(number, text):
            self._add(number, text, "log" if self._is_indented_code(text) else "prose")

    def _without_comments(self, number: int, text: str) -> str:
        kept: list[str] = []
        position = 0
        while True:
            found = text.find("-->" if self.in_comment else "<!--", position)
            if not self.in_comment:
                if found < 0 or number > self.last_comment_end:  # one that never closes hides nothing
                    return "".join([*kept, text[position:]]).rstrip()
                kept.append(text[position:found])
            elif found < 0:
                return "".join(kept).rstrip()
            position = found + (3 if self.in_comment else 2)
            self.in_comment = not self.in_comment

    def _open_fence(self, number: int, text: str, fence: re.Match[str]) -> None:
        closer = "</pre>" if fence[0][0] == "<" else fence[0].strip()
        before, after = text[: fence.start()].strip(), text[fence.end() :]
        inside, closed, rest = after.partition(closer)
        if closed and (before or rest.strip("`. ")) and closer[0] == "`":  # used as inline code
            self._add(number, text, "prose")
            return
        if before:
            self._add(number, before, "prose")
        self.block = []
        if closed or closer == "</pre>" or not _LANGUAGE.fullmatch(inside):
            self._output(number, inside.strip(), closer)
        self.closer = "" if closed else closer

    def _heading(self, number: int, text: str) -> bool:
        marks = _HEADING.match(text)
        name = text[marks.end() :].rstrip("# ") if marks else text
        bare = self.copied and not text[0].islower() and not text.endswith((":", ":**"))
        bare = bare and (not self.block or (self.block[-1].kind == "prose" and text.lower() in known_fields()))
        field = known_field(name) if len(name) <= MAX_HEADING and (marks or bare) else None
        # Within a form or a script, a single `#` is a shell comment or root's prompt.
        if not field and not (marks and (len(marks[1]) > 1 or self._may_be_title(name))):
            return False
        self.field = field or name[:MAX_HEADING].strip("*_: ").lower()
        self._add(number, name, "heading")
        self.block = []
        return True

    def _may_be_title(self, name: str) -> bool:
        return not self.block and self.field not in known_fields() and name[0].isupper() and name.count(" ") < 6

    def _is_indented_code(self, text: str) -> bool:
        if not text.startswith(("    ", "\t")) or _LIST_ITEM.match(text):
            return False
        return not self.block or self.block[-1].kind == "log"
