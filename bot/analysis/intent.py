"""What an issue is for: reporting a failure, or something on which no one should be asked for a log."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from bot import shipped
from bot.analysis import patterns
from bot.analysis.document import Document
from bot.analysis.failure import Failure

Intent = Literal[
    "build", "install", "hang", "detection", "runtime", "behaviour", "feature", "documentation", "tracking", "other"
]
FAILURES: tuple[Intent, ...] = ("build", "install", "hang", "detection", "runtime", "behaviour")


def parts_of(document: Document, failure: Failure | None) -> dict[str, str]:
    """The texts that a rule can test. The prose is one line, so that a pattern can count its words."""
    prose = [line.text for line in document.lines if line.kind == "prose"]
    return {
        "title": document.title,
        "headings": "\n".join(line.text for line in document.lines if line.kind == "heading"),
        "opening": prose[0] if prose else "",
        "prose": " ".join(prose),
        "output": "\n".join(line.text for line in document.lines if line.kind == "log"),
        "failure": failure.text if failure else "",
    }


def _matches(rule: Mapping[str, Any], parts: Mapping[str, str]) -> Iterator[bool]:
    for part, text in parts.items():
        wanted = rule.get(part, [])
        yield from (patterns.found(pattern, text) for pattern in ([wanted] if isinstance(wanted, str) else wanted))


def fits(rule: Mapping[str, Any], parts: Mapping[str, str]) -> bool:
    """Whether all of the rule's patterns match their parts, and none of those under its `unless`."""
    return all(_matches(rule, parts)) and not any(_matches(rule.get("unless", {}), parts))


def intent_of(document: Document, failure: Failure | None) -> Intent:
    """By the first rule of rules/intents.yaml that fits."""
    parts = parts_of(document, failure)
    intent: Intent = next((rule["intent"] for rule in shipped.table("intents.yaml") if fits(rule, parts)), "other")
    return intent
