"""What an issue is for: reporting a failure, or something on which no one should be asked for a log."""

from typing import Literal

from bot import shipped
from bot.analysis import patterns
from bot.analysis.document import Document
from bot.analysis.failure import Failure

Intent = Literal["build", "install", "hang", "runtime", "feature", "documentation", "tracking", "other"]
FAILURES: tuple[Intent, ...] = ("build", "install", "hang", "runtime")


def intent_of(document: Document, failure: Failure | None) -> Intent:
    """The first entry of rules/intents.yaml whose patterns all match."""
    texts = {
        "title": document.title,
        "headings": "\n".join(line.text for line in document.lines if line.kind == "heading"),
        "prose": "\n".join(line.text for line in document.lines if line.kind in ("title", "prose")),
        "failure": failure.text if failure else "",
    }
    for entry in shipped.table("intents.yaml"):
        if all(patterns.found(pattern, texts[part]) for part, pattern in entry.items() if part != "intent"):
            intent: Intent = entry["intent"]
            return intent
    return "other"
