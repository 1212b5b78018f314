"""What kind of post an issue is, by TF-IDF and logistic regression."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import get_args

from bot import shipped
from bot.analysis import patterns
from bot.analysis.document import Document
from bot.analysis.linear import Features, LinearModel
from bot.analysis.step import WELCOME, PostKind
from bot.analysis.terms import passages

POST_KINDS: tuple[PostKind, ...] = get_args(PostKind)
UNWELCOME = "unwelcome"  # the model's first decision: any of the other kinds

BLOCKS = {"title": 0.6, "lead": 0.4, "words": 0.7, "headings": 0.4, "cues": 0.8, "shape": 0.2}
LEAD = 40  # words
MOST_PROSE = 8000  # characters in which cues are sought

# A link to a run stands for its log, whoever posts it. It says nothing of what its author hopes for.
_RUN = re.compile(r"https?://[^\s/]+/[^\s/]+/[^\s/]+/actions/runs/\S*")
_LINK = re.compile(r"/(pull|blob|commit|issues|user-attachments)/")
_DIFF = re.compile(r"(?m)^(?:@@ |diff --git|-[^-\n].*\n\+[^+])")


def _size(count: int) -> int:
    return count.bit_length()


def _words(stems: list[str]) -> list[str]:
    """Numbers and names of things say what a post is about, not what kind it is."""
    return [word if word.isalpha() or len(word) == 1 or "'" in word else "0" for word in stems]


@cache
def _cues() -> tuple[patterns.PatternSet, dict[str, str]]:
    cues = shipped.table("listening.yaml")["cues"]
    return patterns.PatternSet(cues.values()), cues


@lru_cache(maxsize=64)  # the reports of one form have the same headings
def _cues_in(text: bytes) -> list[str]:
    every, cues = _cues()
    matched = every.matches(text)
    return [name for name, pattern in cues.items() if pattern in matched]


def _without_runs(document: Document) -> Document:
    lines = (one._replace(text=_RUN.sub("", one.text)) if "/runs/" in one.text else one for one in document.lines)
    return Document(document.title, tuple(lines)) if any("/runs/" in one.text for one in document.lines) else document


def features_of(document: Document) -> Features:
    document = _without_runs(document)
    found: dict[str, set[str]] = {block: set() for block in BLOCKS}
    prose: list[str] = []
    for line, _, stems in passages(document):
        if line.kind == "title":
            words = _words(stems)
            found["title"].update(words, map(" ".join, pairwise(["^", *words])))
        elif line.kind == "heading":
            found["headings"].update(_words(stems))
        elif line.kind == "prose":
            prose += _words(stems)
    found["lead"].update(prose[:LEAD])
    found["words"].update(prose)

    texts: dict[str, list[str]] = {"title": [], "heading": [], "prose": [], "log": [], "quote": []}
    for line in document.lines:
        texts[line.kind].append(line.text)
    for kind in ("title", "heading", "prose"):
        text = "\n".join(texts[kind])[:MOST_PROSE].encode(errors="replace")
        found["cues"].update(cue for name in _cues_in(text) for cue in (name, f"{name} in {kind}"))
    found["cues"].update(f"{one} {other}" for one, other in pairwise(sorted(c for c in found["cues"] if " " not in c)))

    said = "\n".join(texts["prose"])[:MOST_PROSE]
    counts = Counter(prose)
    sizes = {"words": len(prose) // 16, "log": len(texts["log"]) // 4, "headings": len(texts["heading"]) // 2}
    sizes |= {
        "i": counts["i"] + counts["my"],
        "?": counts["?"],
        "code": said.count("`") // 4,
        "bold": said.count("**") // 4,
    }
    found["shape"].update(f"{name} {step}" for name, count in sizes.items() for step in range(1, _size(count) + 1))
    found["shape"].update(f"no {name}" for name, count in sizes.items() if not count)
    found["shape"].update(f"link to {target}" for target in _LINK.findall(said))
    if _DIFF.search("\n".join(texts["log"])[: 8 * MOST_PROSE]):
        found["shape"].add("diff")
    return found


@dataclass(frozen=True)
class KindModel:
    model: LinearModel  # its names are UNWELCOME, then POST_KINDS

    def kind_of(self, document: Document) -> tuple[PostKind, float]:
        """With the confidence that its author does, or does not, hope for an answer."""
        unwelcome, *each = self.model.confidences(features_of(document)).tolist()
        is_welcome = unwelcome <= self.model.thresholds[0]
        confidences = dict(zip(POST_KINDS, each, strict=True))
        kind = max((kind for kind in POST_KINDS if (kind in WELCOME) == is_welcome), key=confidences.__getitem__)
        return kind, 1 - unwelcome if is_welcome else unwelcome
