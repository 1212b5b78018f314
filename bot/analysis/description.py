"""How a reporter describes their trouble, as features: words, and the concepts that many different words express."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from pydantic import Field

from bot.analysis import denials
from bot.analysis.document import Document
from bot.analysis.facts.model import Facts
from bot.analysis.linear import Features
from bot.analysis.packs import shipped_packs
from bot.analysis.patterns import SearchText
from bot.analysis.terms import STOP_WORDS, Passage, passages, stem, tokens_of, words_of
from bot.yamlfile import Strict

BLOCKS = {"title": 0.5, "words": 0.7, "pairs": 0.4, "concepts": 0.7, "near": 1.1, "fits": 0.45}
NEAR = 3  # a concept is paired with this many that follow it in its paragraph
LEAD = 120  # words: what a report is about is said early
AMD_CONCEPT = "amd"
PASTED_ERROR = "pasted-error"  # a concept without phrases: the post shows the output of something that failed
_ERROR_WORDS = frozenset(words_of("error fatal failed fault exception traceback abort unable not assertion bug"))
_CARD = re.compile(r"(?:rx)?(?:[5-7][5-9][05]0|90[67]0)(?:xtx?|gre)?s?|rx\d*|mi\d{2,3}[ax]?s?|[rw][5-9]\d00s?")
_TARGET = re.compile(r"gfx(?!103[56]|1103|90c)\w+")  # but not those of graphics built into a processor
# The names of many processors, which end up in reports on anything, look like those of cards.
_PROCESSOR = re.compile(r"(?i)(?:with|w/) radeon[\w ]{0,20}? (?:graphics|gfx)|ryzen (?:\d )?(?:pro )?\d{4}")
_VERSION = re.compile(r"v?\d+\.[\d.]+")


@lru_cache(maxsize=1 << 16)
def _general(word: str) -> str:
    """Which card and which release say little about a problem, and a few examples would tie it to theirs."""
    if _CARD.fullmatch(word) or _TARGET.fullmatch(word):
        return "radeon"
    return "0.0" if _VERSION.fullmatch(word) else word


def _is_denied(previous: str, first: str = "") -> bool:
    """Stems keep no punctuation, so only the word before a phrase is sure to be in its clause."""
    return bool(first) and denials.is_denied(f"{previous} ") and not denials.is_denied(f"{first} ")


def general_words(tokens: Sequence[str]) -> list[str]:
    return [_general(stem(token)) for token in tokens]


class Guard(Strict):
    """What a report must say before a guess may be public, however confident the model is."""

    needs: tuple[tuple[str, ...], ...] = ()
    """One concept of each group."""
    absent: tuple[str, ...] = ()
    """None of these concepts."""
    amd: bool = False
    """Without a sign of an AMD GPU there is no guess at all."""

    def is_met(self, concepts: Set[str]) -> bool:
        return not any(map(concepts.isdisjoint, self.needs)) and concepts.isdisjoint(self.absent)


class Wording(Strict):
    """The data of a `Lexicon`, which travels with the weights that were fitted on it."""

    concepts: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    deniable: tuple[str, ...] = ()
    off_topic: tuple[str, ...] = ()
    guards: dict[str, Guard] = Field(default_factory=dict)


class Mention(NamedTuple):
    concept: str  # with a leading `!` where it is denied: "no crash"
    start: int  # among the words of its passage
    end: int


class Lexicon:
    def __init__(self, wording: Wording) -> None:
        self.wording, self.guards = wording, wording.guards
        self._meanings: dict[tuple[str, ...], list[str]] = {}  # of each phrase, and each beginning of one
        for concept, phrases in wording.concepts.items():
            for words in dict.fromkeys(filter(None, (tuple(general_words(tokens_of(phrase))) for phrase in phrases))):
                for end in range(1, len(words) + 1):
                    self._meanings.setdefault(words[:end], [])
                self._meanings[words].append(concept)
        self._first_words = {words[0] for words in self._meanings}

    def mentions(self, words: Sequence[str]) -> Iterator[Mention]:
        for start in [place for place, word in enumerate(words) if word in self._first_words]:
            end = start + 1
            while end <= len(words) and (concepts := self._meanings.get(tuple(words[start:end]))) is not None:
                for concept in concepts:
                    denied = concept in self.wording.deniable and _is_denied(*words[max(0, start - 1) : start + 1])
                    yield Mention(f"!{concept}" if denied else concept, start, end)
                end += 1

    def features(self, told: Iterable[Passage], given: Set[str] = frozenset()) -> Features:
        """`given` are concepts known from elsewhere than these words."""
        found: dict[str, set[str]] = {block: set() for block in BLOCKS}
        found["concepts"].update(given)
        in_title: set[str] = set()
        in_lead = set(given)
        read = 0
        for line, _, words in told:
            mentions = list(self.mentions(words))
            concepts = [mention.concept for mention in mentions]
            in_lead.update(mention.concept for mention in mentions if read + mention.end <= LEAD)
            read += len(words)
            found["words"].update(words)
            found["pairs"].update(map(" ".join, pairwise(words)))
            found["concepts"].update(concepts)
            for place, concept in enumerate(concepts):
                near = concepts[place + 1 : place + 1 + NEAR]
                found["near"].update(f"{min(concept, other)} {max(concept, other)}" for other in near)
            if line.kind == "title":
                in_title.update(concepts)
                found["title"].update(set(words) - STOP_WORDS, (f"<{concept}>" for concept in concepts))
        found["near"].update(map(" ".join, combinations(sorted(in_title), 2)))
        for id_, guard in self.guards.items():
            if guard.needs and guard.is_met(found["concepts"]):
                groups_in_title = sum(not in_title.isdisjoint(group) for group in guard.needs)
                found["fits"].update(f"{id_} {count}" for count in range(groups_in_title + 1))
                found["fits"].add(f"{id_} {'lead' if guard.is_met(in_lead) else 'later'}")
        found["words"] = {word for word in found["words"] - STOP_WORDS if not word.isdigit()}
        return found

    def candidates(self, ids: Set[str], documents: Sequence[Document]) -> set[str]:
        """Those whose guard is met by the first words. That is none for most reports, which saves weighing them."""
        concepts = _pasted(documents)
        left = LEAD
        for passage in own_words(documents):
            concepts.update(mention.concept for mention in self.mentions(passage.words[:left]))
            if (left := left - len(passage.words)) <= 0:
                break
        return {id_ for id_ in ids if id_ not in self.guards or self.guards[id_].is_met(concepts)}

    def permits(self, id_: str, features: Features) -> bool:
        """Whether a confident guess may be public."""
        off_topic = any(f"<{concept}>" in features["title"] for concept in self.wording.off_topic)
        guard = self.guards.get(id_, Guard())
        return not off_topic and guard.is_met(features["concepts"]) and f"{id_} later" not in features["fits"]

    def concerns(self, id_: str, documents: Sequence[Document]) -> bool:
        """False where the problem is one of AMD GPUs, and nothing shows such a GPU."""
        if not self.guards.get(id_, Guard()).amd:
            return True
        lines = (line for document in documents for line in document.lines if line.kind not in ("heading", "quote"))
        text = SearchText("\n".join(line.text for line in lines).encode(errors="replace"))
        if (signs := shipped_packs()["rocm"].applies) and signs.shown_by(text, Facts()):
            return True
        told = (each.words for each in own_words(documents) if not _PROCESSOR.search(each.line.text))
        return any(mention.concept == AMD_CONCEPT for words in told for mention in self.mentions(words))

    def describe(self, documents: Sequence[Document]) -> Features:
        return self.features(own_words(documents), _pasted(documents))


def _pasted(documents: Sequence[Document]) -> set[str]:
    logs = (each.words for document in documents for each in passages(document) if each.line.kind == "log")
    failed = any(not _ERROR_WORDS.isdisjoint(words) or "error " in " ".join(words) + " " for words in logs)
    return {PASTED_ERROR} if failed else set()


def own_words(documents: Sequence[Document]) -> Iterator[Passage]:
    """Titles and prose. Pasted output is for the signatures, and a quotation is someone else's."""
    return (
        Passage(line, tokens, list(map(_general, words)))
        for document in documents
        for line, tokens, words in passages(document)
        if line.kind in ("title", "prose")
    )
