"""Recognises a known problem from how people describe it, where no error line gives it away."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from bot.analysis import secrets
from bot.analysis.description import Lexicon, general_words, own_words
from bot.analysis.document import Document
from bot.analysis.linear import LinearModel
from bot.analysis.listening.kinds import KindModel
from bot.analysis.listening.sentences import tells_of_success
from bot.analysis.step import PostKind
from bot.analysis.terms import BUDGET, STOP_WORDS, Passage, tokens_of

MOST = 3
MOST_POSTS = 4  # the opening post, and the first that follow it
LEAST_CONFIDENCE = 0.3  # for a suggestion to maintainers
MOST_TERMS = 5
MOST_SENTENCES = 15  # that may be quoted
EVIDENCE_WIDTH = 200

_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")

Contributions = Mapping[tuple[str, str], float]


class Guess(NamedTuple):
    id: str
    confidence: float
    sure: bool  # above the problem's threshold, so the bot may say "this looks like"
    evidence: str  # the reporter's most telling sentence, with secrets masked
    terms: tuple[str, ...]  # the words that decided, strongest first


def _sentences(documents: Sequence[Document]) -> Iterator[Passage]:
    for passage in own_words(documents):
        for sentence in _SENTENCE_END.split(secrets.mask(passage.line.text[: BUDGET["prose"]])):
            tokens = tokens_of(sentence)
            yield Passage(passage.line._replace(text=sentence, kind="prose"), tokens, general_words(tokens))


@dataclass(frozen=True)
class ProblemModel:
    model: LinearModel
    lexicon: Lexicon

    def guess(self, documents: Sequence[Document], ids: Set[str]) -> Iterator[Guess]:
        if not (ids := self.lexicon.candidates(ids, documents)):
            return
        features = self.lexicon.describe(documents)
        scored = zip(self.model.names, self.model.confidences(features).tolist(), self.model.thresholds, strict=True)
        for id_, confidence, threshold in scored:
            if confidence >= LEAST_CONFIDENCE and id_ in ids and self.lexicon.concerns(id_, documents):
                sure = bool(confidence > threshold) and self.lexicon.permits(id_, features)
                added = self.model.contributions(features, id_)
                sentences = list(islice(_sentences(documents), MOST_SENTENCES))
                evidence, terms = self._evidence(sentences, added), self._terms(sentences, added)
                yield Guess(id_, round(confidence, 3), sure, evidence, terms)

    def _evidence(self, sentences: Sequence[Passage], added: Contributions) -> str:
        def weight(sentence: Passage) -> float:
            features = self.lexicon.features([sentence])
            total = sum(max(0, added.get((block, term), 0)) for block in features for term in sorted(features[block]))
            return total * min(1, EVIDENCE_WIDTH / (1 + len(sentence.line.text)))

        # The title is in plain view already, and a set-up that works is no sign of the problem.
        telling = [one for one in sentences if one.line.number and not tells_of_success(one.line.text) and weight(one)]
        telling = [one for one in telling if "://" not in one.line.text]  # a link makes a poor quotation
        text = max(telling or sentences[:1], key=weight).line.text if sentences else ""
        return textwrap.shorten(text, EVIDENCE_WIDTH, placeholder=" …")

    def _terms(self, sentences: Sequence[Passage], added: Contributions) -> tuple[str, ...]:
        """In the reporter's spelling: a concept's weight goes to the first phrase that expressed it."""
        spelling: dict[tuple[bool, str], str] = {}
        for _, tokens, words in reversed(sentences):
            spelling |= {(False, word): token for word, token in zip(words, tokens, strict=True)}
            for concept, start, end in self.lexicon.mentions(words):
                spelling[True, concept] = " ".join(tokens[start - concept.startswith("!") : end])
        weights: dict[str, float] = defaultdict(float)
        for (block, term), weight in added.items():
            parts = term.split()
            for part in parts:
                is_concept = block in ("concepts", "near") or part.startswith("<")
                if part not in STOP_WORDS and (written := spelling.get((is_concept, part.strip("<>")))):
                    weights[written.lower()] += weight / len(parts)
        terms: list[str] = []
        for term in sorted(weights, key=weights.__getitem__, reverse=True):
            is_new = set(term.split()).isdisjoint(" ".join(terms).split())
            if weights[term] > 0 and is_new and not term.isdigit():
                terms.append(term)
        return tuple(terms[:MOST_TERMS])


class Classifier:
    def __init__(self, *models: ProblemModel, kinds: KindModel | None = None) -> None:
        """Where several models know a problem, the last one judges it: a repository's own follows the shipped one."""
        self._kinds = kinds
        self._models = [
            (model, set(model.model.names).difference(*(later.model.names for later in models[place + 1 :])))
            for place, model in enumerate(models)
        ]

    def kind_of(self, opening: Document) -> tuple[PostKind, float]:
        return self._kinds.kind_of(opening) if self._kinds else ("help", 0.5)

    def guess(self, documents: Sequence[Document]) -> list[Guess]:
        """Best first, and at most one is sure."""
        guesses = [guess for model, ids in self._models for guess in model.guess(documents[:MOST_POSTS], ids)]
        guesses.sort(key=lambda guess: (not guess.sure, -guess.confidence))
        return guesses[:1] + [guess._replace(sure=False) for guess in guesses[1:MOST]]
