"""Recognises a known problem from how people describe it."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.analysis.document import Document


class Guess(NamedTuple):
    id: str
    confidence: float
    public: bool  # above the problem's threshold, so the bot may say "this looks like"
    evidence: str  # the reporter's most telling sentence
    terms: tuple[str, ...]  # the terms that decided, strongest first


class Classifier:
    def guess(self, documents: Sequence[Document]) -> list[Guess]:
        """Best first; at most one is public."""
        return []
