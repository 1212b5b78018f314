"""Suggests a repository's own labels, with a model that `triagebot train` fitted on its history."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bot.analysis.document import Document
from bot.analysis.linear import Features, Floats, LinearModel
from bot.analysis.terms import passages, words_of

MOST = 5
LEAST_CONFIDENCE = 0.05  # to be listed after the best
BLOCKS = {"title": 0.7, "words": 1.0, "pairs": 1.0, "log": 0.5, "form": 0.8, "tone": 0.5, "shape": 0.6}

# A few hundred issues show each of these words too rarely to learn it, so they are also counted together.
_TONES = {
    "asking": "? how why question help anyone anybody please thanks trying wondering understand explain advice",
    "wishing": "add support allow feature request propose proposal suggest suggestion implement improve improvement "
    "option enhance enhancement provide enable would could should nice useful idea consider rfc make remove better "
    "ability expose new",
    "failing": "bug crash fail error broken break regression incorrect incorrectly wrong unexpected unexpectedly not "
    "segfault leak missing invalid fault assert assertion hang reproduce expected",
    "alone": "i i'm my me",
    "together": "we our",
}
_TONE_OF = {word: tone for tone, words in _TONES.items() for word in words_of(words)}
_MARKS = {
    "image": ("![", "<img"),
    "link": ("://",),
    "thread": ("/issues/", "/pull/", " #"),
    "source": ("/blob/",),
    "code": ("`",),
    "ticked": ("[x]", "[X]"),
    "steps": ("\n1.",),
}
_TITLE_MARKS = {"lower": re.compile("[a-z]"), "topic": re.compile(r"\S{1,40}:"), "tag": re.compile(r"\[")}


class Suggestion(NamedTuple):
    name: str
    confidence: float
    sure: bool  # above the label's threshold, so it may be applied


def _steps(name: str, count: int) -> list[str]:
    """A count as terms: at least 1, at least 2, at least 4 and so on."""
    return [f"{name} {1 << power}" for power in range(count.bit_length())] or [f"{name} 0"]


def features_of(document: Document) -> Features:
    found: dict[str, set[str]] = {block: set() for block in BLOCKS}
    tones: Counter[tuple[str, str]] = Counter()
    sizes: Counter[str] = Counter()
    for line, _, words in passages(document):
        sizes[line.kind] += len(words)
        if line.kind == "log":
            found["log"].update(words)
            continue
        pairs = list(map(" ".join, pairwise(words)))
        found["words"].update(words)
        found["pairs"].update(pairs)
        tones.update([(line.kind, _TONE_OF[word]) for word in words if word in _TONE_OF])
        if line.kind == "title":
            found["title"].update(words, pairs, [f"^{words[0]}"])
        elif line.kind == "heading":
            found["form"].add(" ".join(words))
        elif len(words) <= 5:  # a form's short answer, or a line of its template
            found["form"].add(f"{line.field[:60]}={' '.join(words)}")
    for tone in _TONES:
        found["tone"].update(*(_steps(f"{kind} {tone}", tones[kind, tone]) for kind in ("title", "prose")))
    text = "\n".join(passage.line.text[:500] for passage in passages(document) if passage.line.kind == "prose")
    found["shape"].update(name for name, marks in _MARKS.items() if any(mark in text for mark in marks))
    found["shape"].update(name for name, mark in _TITLE_MARKS.items() if mark.match(document.title))
    found["shape"].update(*(_steps(kind, sizes[kind] // 4) for kind in ("prose", "log", "heading")))
    return found


def exclusive(confidences: Floats, groups: Sequence[Sequence[int]]) -> Floats:
    """Within a group of labels that exclude each other, confidences add up to 1 at most. Labels are the last axis."""
    shared = confidences.copy()
    for group in groups:
        shared[..., group] /= np.maximum(confidences[..., group].sum(axis=-1, keepdims=True), 1)
    return shared


@dataclass(frozen=True)
class Labeller:
    model: LinearModel
    groups: tuple[tuple[int, ...], ...]  # of labels that exclude each other, by their place in the model

    def suggest(self, document: Document) -> list[Suggestion]:
        """Best first, also those too unsure to apply. No threshold is below a half, so a group has one sure label."""
        confidences = exclusive(self.model.confidences(features_of(document)), self.groups)
        sure = confidences > self.model.thresholds
        return [
            Suggestion(self.model.names[index], round(float(confidences[index]), 3), bool(sure[index]))
            for rank, index in enumerate(np.argsort(-confidences, kind="stable"))
            if rank == 0 or sure[index] or (rank < MOST and confidences[index] >= LEAST_CONFIDENCE)
        ]
