"""Writing other people's text into Markdown so that it stays text, and the marker on the bot's own comments."""

import re

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.analysis import secrets

LONGEST_QUOTE = 300
_CONTROL = re.compile(r"\x1b\[[0-9;]*[A-Za-z]|[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_CODE = re.compile(r"((?<!`)(`+)(?!`).+?(?<!`)\2(?!`))", re.DOTALL)
_MARKER = re.compile(r"^<!-- triagebot:([\w:-]+)(?: (\{.*\}))? -->\r?$", re.MULTILINE)


class Note(BaseModel):
    """What a comment says, kept in its marker so that the thread alone is enough to carry on."""

    model_config = ConfigDict(frozen=True)

    format: int = 1
    problems: tuple[str, ...] = ()
    asked: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    duplicate_of: int = 0
    wrong: tuple[str, ...] = ()
    notified: tuple[str, ...] = ()
    red: tuple[str, ...] = ()  # runs that failed on a pull request, and have not passed since


def without_markers(value: str) -> str:
    return value.replace("<!--", "<! --")


def one_line(value: object) -> str:
    line = without_markers(" ".join(secrets.mask(_CONTROL.sub("", str(value))).split()))
    line = re.sub("`{9,}", "`" * 8, line)  # GitHub's renderer closes no code span with a very long fence
    return line if len(line) <= LONGEST_QUOTE else line[:LONGEST_QUOTE] + " …"


def code(value: object) -> str:
    """An inline code span that its content cannot close. GitHub finds no mention or link inside one."""
    line = one_line(value) or " "
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    pad = " " if "`" in line else ""
    return f"{fence}{pad}{line}{pad}{fence}"


def cell(markdown: object) -> str:
    return " ".join(str(markdown).split()).replace("|", r"\|")


def text(value: object) -> str:
    """Plain words: no formatting, HTML, mention or issue reference."""
    return re.sub(r"([@#])", "\\1\u200b", re.sub(r"([\\`*_\[\]<>&~$])", r"\\\1", one_line(value)))


def around_code(markdown: str) -> list[str]:
    """Prose and code by turns, prose first."""
    return [part for index, part in enumerate(_CODE.split(markdown)) if index % 3 != 2]


def without_mentions(markdown: str) -> str:
    """A maintainer's Markdown. Only the configuration names whom the bot mentions."""
    parts = enumerate(around_code(markdown))
    return "".join(part if index % 2 else re.sub(r"(?<![\w/])@(?=\w)", "@\u200b", part) for index, part in parts)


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


def marker_of(body: str) -> tuple[str, Note] | None:
    """The slot and note of a comment whose last line is a marker."""
    marker = _MARKER.match(body.rstrip().rpartition("\n")[2])
    if marker is None:
        return None
    try:
        return marker[1], Note.model_validate_json(marker[2] or "{}")
    except ValidationError:
        return marker[1], Note()
