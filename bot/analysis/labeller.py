"""Suggests a repository's own labels."""

from typing import NamedTuple

from bot.analysis.document import Document


class Suggestion(NamedTuple):
    name: str
    confidence: float
    sure: bool  # above the label's threshold, so it may be applied


class Labeller:
    def suggest(self, document: Document) -> list[Suggestion]:
        """Best first, also those too unsure to apply."""
        return []
