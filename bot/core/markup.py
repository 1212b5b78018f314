"""Writing other people's text into Markdown so that it stays text, and the marker on the bot's own comments."""

import re
from collections.abc import Collection
from zlib import crc32

from markdown_it import MarkdownIt
from markdown_it.token import Token
from pydantic import BaseModel, ConfigDict, ValidationError

from bot.analysis import secrets

LONGEST_QUOTE = 300
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_CODE = re.compile(r"((?<!`)(`+)(?!`).+?(?<!`)\2(?!`))", re.DOTALL)
_MARKDOWN = MarkdownIt().enable("table")
# An address is matched only to be passed over. GitHub looks for mentions after it has resolved entities.
_MENTION = re.compile(
    r"(?i)\bhttps?://[\w.:-]+/[\w./@%-]*|(?<![a-z0-9])(@|&#0*64;|&#x0*40;|&commat;)([\w&][\w&-]*(?:/[\w.-]*\w)?)"
)
_MARKER = re.compile(r"^<!-- triagebot:([\w:-]+)(?: (\{.*\}))? -->\r?$", re.MULTILINE)


class Note(BaseModel):
    """What a comment says, kept in its marker so that the thread alone is enough to carry on."""

    model_config = ConfigDict(frozen=True)

    format: int = 1
    problems: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    duplicate_of: int = 0
    tells: bool = False  # it is a saved reply, or names a duplicate
    wrong: tuple[str, ...] = ()
    notified: tuple[str, ...] = ()
    report: int = 0  # beside `asked`: the checksum of what the reporter had written by then
    approved_by: str = ""
    released: bool = False  # by an LLM
    red: tuple[str, ...] = ()  # runs that failed on a pull request, and have not passed since
    failure: str = ""  # the watched one that an issue is for, packed


def checksum(*texts: str) -> int:
    """Enough to tell that a text was edited; never 0."""
    return crc32(b"\n".join(b" ".join(text.encode(errors="replace").split()) for text in texts)) or 1


def without_markers(value: str) -> str:
    return value.replace("<!--", "<! --")


def without_controls(value: str) -> str:
    return _CONTROL.sub("", value)


def with_fence_closed(markdown: str) -> str:
    """An open one would take in whatever is written below."""
    last = _MARKDOWN.parse(f"{markdown}\n\nbelow")[-1]
    return f"{markdown}\n{last.markup}" if last.type == "fence" else markdown


def one_line(value: object, longest: int = LONGEST_QUOTE) -> str:
    line = without_markers(" ".join(secrets.mask(without_controls(str(value))).split()))
    line = re.sub("`{9,}", "`" * 8, line)  # GitHub's renderer closes no code span with a very long fence
    return line if len(line) <= longest else line[:longest] + " …"


def code(value: object) -> str:
    """An inline code span that its content cannot close. GitHub finds no mention or link inside one."""
    line = one_line(value) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    pad = " " if "`" in line else ""
    return f"{fence}{pad}{line}{pad}{fence}"


def cell(markdown: object) -> str:
    return " ".join(str(markdown).split()).replace("|", r"\|")


def text(value: object, longest: int = LONGEST_QUOTE) -> str:
    """Plain words: no formatting, HTML, mention or issue reference."""
    return re.sub(r"([@#])", "\\1\u200b", re.sub(r"([\\`*_\[\]<>&~$])", r"\\\1", one_line(value, longest)))


def around_code(markdown: str) -> list[str]:
    """Prose and code by turns, prose first."""
    return [part for index, part in enumerate(_CODE.split(markdown)) if index % 3 != 2]


def tokens_in(markdown: str) -> list[Token]:
    """Blocks, with each paragraph's parts in its place."""
    return [token for block in _MARKDOWN.parse(markdown) for token in block.children or [block]]


def _mentions(markdown: str) -> dict[int, str]:
    """Each name, by the place of its `@`. They are numbered before parsing, to see which come to lie in code."""
    found = {match.start(): match[2].lower() for match in _MENTION.finditer(markdown) if match[1]}
    if not found:
        return {}
    numbered = _MENTION.sub(
        lambda match: f"{match[0]}\ue000{match.start()}x" if match[1] else match[0], markdown.replace("\ue000", "?")
    )
    tokens = tokens_in(numbered)
    code = " ".join(token.content for token in tokens if token.type in ("code_inline", "code_block", "fence"))
    in_code = set(map(int, re.findall("\ue000([0-9]+)x", code)))
    return {place: name for place, name in found.items() if place not in in_code}


def mentioned(markdown: str) -> set[str]:
    """People and teams, in lower case."""
    return set(_mentions(markdown).values())


def without_mentions(markdown: str, but: Collection[str] = ()) -> str:
    """Any Markdown, such that it calls nobody but those. Code and addresses stay as they are."""
    places = {place for place, name in _mentions(markdown).items() if name not in but}
    return _MENTION.sub(lambda match: f"@\u200b{match[2]}" if match.start() in places else match[0], markdown)


def mention(login: str) -> str:
    return f"@{login}" if re.fullmatch(r"[\w-]+", login) else ""


def title(value: object, longest: int) -> str:
    """GitHub formats only code spans in a title, but it finds mentions and references there."""
    line = re.sub(r"([@#])", "\\1\u200b", one_line(value)).replace("`", "'")
    return line if len(line) <= longest else line[: longest - 1] + "…"


def link(label: str, url: str) -> str:
    """`label` is Markdown already. An address that could break out of the link is left out."""
    return f"[{label}]({url})" if re.fullmatch(r"https?://[\w.:/?&=%#~+,@-]+", url) else label


def marked(body: str, slot: str, note: Note | None = None) -> str:
    data = note.model_dump_json(exclude_defaults=True) if note else "{}"
    data = "" if data == "{}" else " " + data.replace("<", r"\u003c").replace(">", r"\u003e")
    return f"{body.strip()}\n\n<!-- triagebot:{slot}{data} -->"


def split_addition(body: str) -> tuple[str, str]:
    """The bot's own text up to its marker, and what a person has written below that."""
    marker = _MARKER.search(body)
    return (body[: marker.end()], body[marker.end() :]) if marker else (body, "")


def without_closing(body: str) -> str:
    """What one of the bot's comments says, without its closing line and marker."""
    return re.sub(r"(<sub>.*</sub>\s*)?<!-- triagebot:.*\s*$", "", split_addition(body)[0]).strip()


def marker_of(body: str) -> tuple[str, Note] | None:
    """The slot and note of a comment whose last line is a marker."""
    marker = _MARKER.match(body.rstrip().rpartition("\n")[2])
    if marker is None:
        return None
    try:
        return marker[1], Note.model_validate_json(marker[2] or "{}")
    except ValidationError:
        return marker[1], Note()
