"""Finding slash commands in a comment."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt

PREFIX = "/triage"
MOST_PER_COMMENT = 5
FIELDS = ("match", "pattern", "reply", "title", "label", "retry", "fixed-in")
_COMMAND = re.compile(rf"{PREFIX}(?:[ \t]+(\S+)(.*))?$", re.IGNORECASE)
_FIELD = re.compile(rf"(?:^|(?<=\s))({'|'.join(FIELDS)}):(?!:)", re.IGNORECASE)
_UNKNOWN_FIELD = re.compile(r"([a-z][a-z_-]*):(?= |$)")  # with a capital, it is a sentence of the reply
_OPENING = re.compile(r"<!--|<(pre|code|blockquote|samp)\b|`+", re.IGNORECASE)


@dataclass(frozen=True)
class Command:
    name: str
    argument: str
    text: str  # as written, with the lines that belong to it

    @property
    def problem_id(self) -> str:
        return self.argument.strip("`").lower()

    @property
    def fields(self) -> dict[str, str]:
        """The `key: value` parts of `learn`, misspelt ones too. Below the command, a key must start its line."""
        first, _, below = self.text.partition("\n")
        values: dict[str, str] = {}
        key, fenced = "", False
        for line in (*_FIELD.sub(r"\n\1:", first).split("\n")[1:], *below.split("\n")):
            text = line.lstrip().removeprefix("- ")
            if not fenced and (start := _FIELD.match(text) or _UNKNOWN_FIELD.match(line)):
                key = start[1].lower()
                values[key] = start.string[start.end() :]
            elif key:
                values[key] += "\n" + line
            fenced ^= line.count("```") == 1 or text.startswith("~~~")
        return {key: value.strip() for key, value in values.items()}


@cache
def _block_parser() -> MarkdownIt:
    """Its rules for tables and quotes take quadratic time, so `_own_words` tells those apart."""
    return MarkdownIt("commonmark").disable(["inline", "blockquote"])


def _without_spans(paragraph: str) -> str:
    """The paragraph with its inline code and HTML comments blanked out; they can run over several lines."""
    parts: list[str] = []
    position = 0
    unclosed: set[str] = set()
    while opening := _OPENING.search(paragraph, position):
        closer = "-->" if opening[0] == "<!--" else f"</{opening[1]}>" if opening[1] else opening[0]
        end = -1 if closer in unclosed else paragraph.find(closer, opening.end())
        if end < 0:
            unclosed.add(closer)
        stop = end + len(closer) if end >= 0 else opening.end()
        parts += (paragraph[position : opening.start()], re.sub(r"[^\n]", "_", paragraph[opening.start() : stop]))
        position = stop
    return "".join(parts) + paragraph[position:]


def _own_words(paragraph: list[str]) -> Iterator[int]:
    """Indexes of the lines that start outside any table, quote or span."""
    continues_quote = False
    for index, line in enumerate(_without_spans("\n".join(paragraph)).split("\n")):
        if paragraph[index].lstrip().startswith(">"):
            continues_quote = bool(paragraph[index].strip("> \t`~"))
        elif "|" in line and "-" in line and not line.strip("|-: \t"):
            return
        elif not (continues_quote or line.startswith("_")):
            yield index


def _plain_lines(lines: list[str]) -> Iterator[int]:
    """Indexes of the lines that render as top-level prose and start outside any span."""
    depth = 0
    for token in _block_parser().parse("\n".join(lines)):
        if token.type == "paragraph_open" and token.level == 0 and token.map and depth <= 0:
            first, last = token.map
            yield from (first + index for index in _own_words(lines[first:last]))
        elif token.type in ("html_block", "inline"):  # these elements run on over blank lines
            html = re.sub(r"`[^`\n]*`", "", token.content)
            for closing in re.findall(r"(?i)<(/?)(?:details|blockquote|code|samp|pre)[\s>]", html):
                depth = max(0, depth + (-1 if closing else 1))


def parse(body: str) -> list[Command]:
    lines = re.split(r"\r\n?|\n", body) if PREFIX in body.lower() else []
    if not any(map(_COMMAND.match, lines)):
        return []
    starts = [(index, found) for index in _plain_lines(lines) if (found := _COMMAND.match(lines[index].rstrip()))]
    ends = [index for index, _ in starts[1:]] + [len(lines)]
    commands = []
    for (index, found), end in zip(starts[:MOST_PER_COMMENT], ends, strict=False):
        name, argument = (found[1] or "help").lower(), (found[2] or "").strip()
        if name == "learn":
            argument = _FIELD.split(argument)[0].strip()
        commands.append(
            Command(name, argument, "\n".join(lines[index : end if name == "learn" else index + 1]).strip())
        )
    return list(dict.fromkeys(commands))
