"""The reporter's environment, read from their posts."""

from collections.abc import Sequence

from bot.analysis.document import Document
from bot.analysis.facts.model import Fact, Facts


def extract(documents: Sequence[Document]) -> Facts:
    """The facts in one person's posts and logs, the opening post first."""
    from bot.analysis.facts.readers import read_all  # its many patterns would slow the start of `scan`

    return read_all(documents)


def disagreements(facts: Facts) -> dict[str, tuple[Fact, Fact]]:
    """By kind, what a log shows and what the form says instead, where both cannot be true."""
    return {kind: (fact, fact.disputes) for kind, values in facts.items() for fact in values if fact.disputes}
