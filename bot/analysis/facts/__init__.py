"""The reporter's environment, read from their posts."""

from collections.abc import Sequence

from bot.analysis.document import Document
from bot.analysis.facts.model import KINDS, Facts


def extract(documents: Sequence[Document]) -> Facts:
    return {kind: [] for kind in KINDS}
