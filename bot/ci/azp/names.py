"""Forgiving names for pipelines and workflows."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from bot.core.wording import say
from bot.errors import InputError

CLOSE_ENOUGH = 85
MOST_LISTED = 30


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", name.lower())


def _has_words(name: str, wanted: Sequence[str]) -> bool:
    """Short words must be exact: CPU is no typo for GPU, nor x86 for x64."""
    words = _words(name)
    return all(
        word in words or (len(word) > 3 and process.extractOne(word, words, scorer=fuzz.ratio, score_cutoff=75))
        for word in wanted
    )


def resolve(typed: str, known: Sequence[str]) -> str:
    """The one name that is meant. Raises an `InputError`, worded for the thread, for none or several."""
    wanted = _words(typed)
    alike = [name for name in known if wanted and _has_words(name, wanted)]
    for matches in (
        [name for name in known if name == typed],
        [name for name in known if "".join(_words(name)) == "".join(wanted)],
        [name for name in alike if set(wanted) <= set(_words(name))],
        [name for name in alike if fuzz.ratio(" ".join(wanted), " ".join(_words(name))) >= CLOSE_ENOUGH],
        alike,
    ):
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise InputError(say("ci_ambiguous", name=typed, choices=matches[:MOST_LISTED]))
    raise InputError(say("ci_unknown", name=typed, known=known[:MOST_LISTED]))
