"""The words of a post, cut once and shared by the ranking of related issues and by both models."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.analysis.document import Document, Line

# Characters read of each kind of line. What a report is about stands near its start.
BUDGET = {"title": 300, "heading": 600, "prose": 4000, "log": 1500, "quote": 400}
LOG_LINE_WIDTH = 200

_TOKEN = re.compile(r"\w{1,60}(?:['’][a-z]{1,2}\b|\+\+|(?:\.\d{1,9}){1,4})?|[?%]")
_LINK = re.compile(r"https?://[^\s)>\"]+")
_ENDINGS = ("ations", "ation", "ures", "ure", "ing", "ies", "ied", "ed", "es", "s", "e", "y")

_COMMON = """a about after all also am an and any are as at be been being but by can could did do does for from had has
have he here how i i'm i've if in into is it it's its just me my of on or our should so some than that the their them
then there these they this those to us was we were what when where which while who will with would you your ?"""


class Passage(NamedTuple):
    line: Line
    tokens: list[str]  # as written
    words: list[str]  # their stems


@lru_cache(maxsize=1 << 16)
def stem(token: str) -> str:
    """Makes `fails`, `Failed` and `failure` one word. Stored models and entries depend on it: see their formats."""
    word = token.lower().replace("’", "'").removesuffix("'s")
    if word.endswith("n't") or word in ("cannot", "dont", "doesnt", "cant", "wont", "isnt"):
        return "not"
    if word.isalpha() and not word.endswith("ss"):
        for ending in _ENDINGS:
            if word.endswith(ending) and len(root := word.removesuffix(ending)) >= (4 if ending == "y" else 3):
                doubled = ending in ("ing", "ed") and root[-1] == root[-2] and root[-1] in "bgmnpt"  # stopped
                return root[:-1] if doubled else root
    return word


def tokens_of(text: str) -> list[str]:
    return _TOKEN.findall(text)


def words_of(text: str) -> list[str]:
    return list(map(stem, tokens_of(text)))


STOP_WORDS = frozenset(words_of(_COMMON))


@lru_cache(maxsize=8)
def passages(document: Document) -> tuple[Passage, ...]:
    """The lines that fit the budget, without their links. The result is shared: do not change it."""
    left = dict(BUDGET)
    found = []
    for line in document.lines:
        if (room := left[line.kind]) > 0:
            text = line.text[: LOG_LINE_WIDTH if line.kind == "log" else room]
            left[line.kind] -= len(text)
            if tokens := tokens_of(_LINK.sub(" ", text) if "://" in text else text):
                found.append(Passage(line, tokens, list(map(stem, tokens))))
    return tuple(found)
