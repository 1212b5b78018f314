"""What a reporter's own sentences say of earlier versions, of what they have tried, and of how that ended."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from bot import shipped
from bot.analysis import denials, patterns
from bot.analysis.conditions import version_of
from bot.analysis.document.model import Document, Line

MOST_LINES = 300  # of one post
MOST_CHARACTERS = 2000  # of one sentence
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_VERSION = re.compile(r"(?<![\d.])(?<!= )(?<!=)[1-9]\d{0,2}(?:\.\d{1,3}){1,3}(?![\d.]* ?(?:[GMT]i?B|[a-z]+s ago))")
_ITEM = re.compile(r"\s*(?:[-*+|]|\d+[.)])")


class Regression(NamedTuple):
    sentence: str
    worked: str  # the version; empty if none is named


def says(phrase: str, text: str) -> bool:
    """Whether the text has a phrase of rules/listening.yaml."""
    return patterns.found(shipped.table("listening.yaml")[phrase], text)


@cache
def _words(phrase: str) -> re.Pattern[str]:
    return re.compile(patterns.joined(shipped.table("listening.yaml")[phrase]), re.IGNORECASE)


def affirms(phrase: str, sentence: str) -> bool:
    return says(phrase, sentence) and any(denials.stances(_words(phrase), sentence))


def denies(phrase: str, sentence: str) -> bool:
    return says(phrase, sentence) and not all(denials.stances(_words(phrase), sentence))


@lru_cache(maxsize=256)  # here and below: a thread is read again at each of its comments
def sentences(post: Document) -> list[str]:
    lines = [line for line in post.lines if line.kind in ("title", "heading", "prose")][:MOST_LINES]
    return [sentence[:MOST_CHARACTERS] for line in lines for sentence in _SENTENCE_END.split(line.text)]


def _having(phrase: str, post: Document) -> list[str]:
    """One search of the whole post spares most a search of each sentence."""
    told = sentences(post)
    return [one for one in told if says(phrase, one)] if says(phrase, "\n".join(told)) else []


def tells_of_success(clause: str) -> bool:
    return affirms("worked", clause) and not says("supposes", clause)


def _is_the_later(worked: str, sentence: str) -> bool:
    """In "it works with 7.0 but not with 6.4", nothing has regressed."""
    own = version_of(worked)
    others = [one for one in map(version_of, _VERSION.findall(sentence)) if one != own and abs(one[0] - own[0]) <= 1]
    return bool(others) and max(others) < own


def _version_that_worked(clause: str) -> str:
    version = _VERSION.search(clause) if tells_of_success(clause) else None
    return version[0] if version else ""


@lru_cache(maxsize=256)
def regression_in(post: Document) -> Regression | None:
    for sentence in _having("worked", post):
        clauses = (part for clause in denials.clauses(sentence) for part in clause.split(" - "))
        worked = next(filter(None, map(_version_that_worked, clauses)), "")
        if worked and not _is_the_later(worked, sentence):
            return Regression(sentence, worked)
    said = (one for one in _having("regressed", post) if affirms("regressed", one) and not says("no_regression", one))
    return next((Regression(sentence, "") for sentence in said), None)


def is_in_vain(sentence: str) -> bool:
    sentence = sentence[:MOST_CHARACTERS]
    return denies("helps", sentence) or affirms("persists", sentence)


@lru_cache(maxsize=256)
def says_solved(post: Document) -> bool:
    """In the text, nothing from there on may take it back."""
    good = [one for one in _having("solved", post) if affirms("solved", one) and not says("supposes", one)]
    rest = sentences(post)[sentences(post).index(good[-1]) :] if good else []
    ends_well = bool(rest) and not any(says("goes_on", one) or is_in_vain(one) for one in rest)
    is_shared = bool(_having("shares", post)) and not any(says("pleads", one) for one in sentences(post))
    return ends_well or is_shared or affirms("solved_tag", post.title)


@lru_cache(maxsize=256)
def told_in_vain(answer: Document) -> str:
    """Its statements, if they say that something did not help, and not that something then did."""
    said = [one for one in sentences(done(answer)) if not one.endswith("?")]
    last = next((one for one in reversed(said) if is_in_vain(one) or affirms("cured", one)), "")
    return "\n".join(said) if is_in_vain(last) else ""


def blames_the_projects_recipe(post: Document) -> bool:
    return says("recipe", post.title) and not _having("reporters_recipe", post)


def _listed(post: Document) -> Iterator[tuple[Line, str]]:
    """The lines under words such as "What I tried:", each with those words."""
    lead, is_section = "", False
    for line in post.lines if _having("attempts", post) else ():
        if line.kind == "heading" or not (is_section or line.kind == "log" or _ITEM.match(line.text)):
            lead, is_section = "", line.kind == "heading" and says("attempts", line.text)
        if lead:
            yield line, lead
        elif is_section or (line.kind == "prose" and line.text.rstrip("* ").endswith(":")):
            lead = line.text if says("attempts", line.text) else ""


@lru_cache(maxsize=256)
def done(post: Document) -> Document:
    """The post without what its author says that they have not done."""
    if not (undone := denials.not_done("\n".join(sentences(post)))):
        return post
    left_out = {line for line, lead in _listed(post) if denials.not_done(lead)}
    cut = re.compile("|".join(map(re.escape, undone))).sub
    lines = (line for line in post.lines if line not in left_out)
    kept = (line._replace(text=cut("", line.text)) if line.kind == "prose" else line for line in lines)
    return Document(post.title, tuple(kept))


def attempts_in(post: Document) -> str:
    """The sentences that tell of something done or ruled out, and the lines listed under "What I tried"."""
    post = done(post)
    listed = [line.text for line, _ in _listed(post) if line.kind != "quote"]
    in_vain = [one for one in _having("changes", post) if denies("changes", one)]
    return "\n".join([*listed[:MOST_LINES], *_having("attempt", post), *_having("ruled_out", post), *in_vain])
