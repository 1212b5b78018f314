"""The `match:` of a lesson: reading one that a maintainer wrote, and proposing one that will be accepted."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import islice

from bot import shipped
from bot.analysis import patterns, secrets
from bot.analysis.signatures import has_literal
from bot.core import markup
from bot.core.wording import say
from bot.errors import InputError

SHORTEST_MATCH = 10
LONGEST_PROPOSAL = 140  # of its literal text
LEAST_WORDS = 3  # in a proposal, unless one is a name of this length
NAME_LENGTH = 13
LINE_WIDTH = 400
MOST_PROPOSALS = 3
MOST_TRIED = 20  # lines of a thread

# What differs between two machines that print the same error: folders, addresses, numbers, masked secrets.
VARIABLE = re.compile(
    r"[\w.~:+@-]{0,80}(?:[/\\][\w.~+@-]{0,80}){0,30}[/\\](?=\w)|\b0x[0-9a-fA-F]+|\b[0-9a-f]{7,}\b"
    r"|(?<![A-Za-z_\d])\d+(?:[.:,T-]\d+)*Z?|\*\*\*|…"
)
_QUOTED = re.compile(r"(?<!\w)['‘`\"]([^\s'’`\"]{2,200})['’`\"]")
_PIECE = re.compile(rf"(?P<variable>{VARIABLE.pattern}|\s\s+|[^\S ])|\w+|.")
_SPECIAL = re.compile(r"[\\.^$|?*+()\[\]{}]")
_TOOLS_PREFIX = re.compile(r"(?i)\A.{0,300}?error\w*: ")


def unquoted(value: str) -> str:
    """People wrap a line in a code span, a fence or quotation marks."""
    value = re.sub(r"\A(```|~~~)\w*\n|\n(```|~~~)\Z", "", value.strip()).strip()
    wrapped = re.fullmatch(r"""(`+|"|')(.*)\1""", value, re.DOTALL)
    return wrapped[2].strip() if wrapped and wrapped[1] not in wrapped[2] else value


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def pattern_of(fields: Mapping[str, str]) -> str:
    text = unquoted(fields.get("pattern") or fields.get("match", ""))
    slashed = re.fullmatch(r"/(.*[\\\[*+?|].*)/", text)  # with no such character, /opt/rocm/ is a path
    if not text or "\n" in text:
        raise InputError(say("match_one_line"))
    pattern = slashed[1] if slashed else text if "pattern" in fields else r"\s+".join(map(_escaped, text.split()))
    try:
        patterns.checked(pattern)
    except ValueError as error:
        raise InputError(say("bad_rule", reason=error)) from None
    generic = shipped.table("generic.yaml")
    words = set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\\.", " ", pattern).lower()))
    if len(text) < SHORTEST_MATCH or not has_literal(pattern) or words <= set(generic["words"].split()):
        raise InputError(say("match_too_short", least=SHORTEST_MATCH))
    if common := next((line for line in generic["lines"] if patterns.found(pattern, line)), None):
        raise InputError(say("match_generic", line=common))
    return pattern


def telling_part(error: str, lines: Sequence[str]) -> str:
    """A signature sees one line, and an error may span several, as CMake's do. Its heading tells least."""
    text, parts = "\n".join(lines), [""]
    for word in error[:LINE_WIDTH].strip().split(" "):
        if parts[-1] and f"{parts[-1]} {word}" in text:
            parts[-1] += f" {word}"
        else:
            parts.append(word if word in text else "")
    parts = [part.strip() for part in parts if len(part.strip()) >= SHORTEST_MATCH]
    message = parts[1:] if parts[1:] and parts[0].endswith(":") else parts
    return min(message, key=lambda part: not _QUOTED.search(part), default="")


def _pieces(line: str) -> list[str]:
    """An empty piece stands for one that varies."""
    return ["" if piece["variable"] else piece[0] for piece in _PIECE.finditer(line)]


def shared_text(lines: Sequence[str]) -> list[str]:
    """The stretches of text that all the lines hold, in order, and that the next machine will print too."""
    shared = _pieces(lines[0])
    for line in lines[1:]:
        ours, theirs = [piece.lower() for piece in shared], [piece.lower() for piece in _pieces(line)]
        blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_matching_blocks()
        shared = [piece for start, _, size in blocks for piece in (*shared[start : start + size], "")]
    stretches = "".join(piece or "\n" for piece in shared).split("\n")
    text = "\n".join(one.strip(" :,;").rstrip(" :([-") for one in stretches if re.search(r"[^\W\d]{3}", one))
    cut = text if len(text) <= LONGEST_PROPOSAL else re.sub(r"\s\S{0,40}\Z", "", text[:LONGEST_PROPOSAL])
    return cut.strip().splitlines()


def as_pattern(stretches: Sequence[str]) -> str:
    return ".*".join(map(_escaped, stretches))


def as_match(stretches: Sequence[str]) -> str:
    """Plain text where that will do. Empty if it says too little, or `/triage learn` would refuse it."""
    words = re.findall(r"[^\W\d]\w+", " ".join(stretches))
    if len(words) < LEAST_WORDS and all(len(word) < NAME_LENGTH for word in words):
        return ""
    match = stretches[0].strip("/") if len(stretches) == 1 else f"/{as_pattern(stretches)}/"
    try:
        pattern_of({"match": match})
    except InputError:
        return ""
    return match if unquoted(markup.code(match)) == match else ""  # it is offered in a code span, which masks


def _proposals(lines: Sequence[str], error: str) -> Iterator[str]:
    is_error = r"\b(error|fatal|failed|exception|cannot|undefined)\b.*\w"
    errors = sorted((line for line in lines if patterns.found(is_error, line)), key=lambda line: ": " not in line)
    consequence = shipped.table("generic.yaml")["consequences"]
    causes = (line for line in (telling_part(error, lines), *errors) if line and not patterns.found(consequence, line))
    for line in islice(dict.fromkeys(secrets.mask(line).strip()[:LINE_WIDTH] for line in causes), MOST_TRIED):
        if match := as_match(shared_text([_TOOLS_PREFIX.sub("", line)])) or as_match(shared_text([line])):
            yield match


def proposals(lines: Sequence[str], error: str) -> list[str]:
    """Texts for `match:`, the best first."""
    return list(dict.fromkeys(_proposals(lines, error)))[:MOST_PROPOSALS]
