"""What a failure report lacks, by rules/requests.yaml."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from bot import shipped
from bot.analysis import conditions, patterns
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.intent import fits, parts_of

MOST = 3
LEAST_LOG_LINES = 3
_EMPTY_ANSWER = re.compile(r"(?i)\W*(no response|none|n/?a|other|unknown|todo)?\W*")


class Request(NamedTuple):
    what: str
    command: str


def _table() -> Any:
    return shipped.table("requests.yaml")


def topics() -> list[str]:
    return [*_table()["topics"], *_table()["groups"]]


def expanded(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(topic for name in names for topic in _table()["groups"].get(name, [name])))


def _on_windows(analysis: Analysis) -> bool:
    return conditions.hold({"os": "windows", "platform": "!wsl"}, analysis.facts)


def request_for(topic: str, analysis: Analysis) -> Request:
    entry = _table()["topics"][topic]
    return Request(entry["what"], (_on_windows(analysis) and entry.get("windows")) or entry.get("command", ""))


def is_given(topic: str, analysis: Analysis) -> bool:
    entry = _table()["topics"][topic]
    lines = [line for document in analysis.documents for line in document.lines if line.kind != "heading"]
    if analysis.facts.get(entry.get("fact")):
        return True
    if topic == "log":
        pasted = sum(line.kind == "log" and "rocminfo" not in line.field for line in lines)
        if analysis.failure or pasted >= LEAST_LOG_LINES:
            return True
    if "field" in entry:
        filled = {line.field for line in lines if not _EMPTY_ANSWER.fullmatch(line.text[:40])}
        if patterns.found(entry["field"], "\n".join(filled)):
            return True
    text = "\n".join(line.text for line in lines)
    return any(patterns.found(pattern, text) for pattern in entry.get("given", ()))


def _applies(topic: str, analysis: Analysis, parts: Mapping[str, str]) -> bool:
    entry = _table()["topics"][topic]
    if entry.get("linux") and not conditions.hold({"os": "!windows|macos", "platform": "!wsl"}, analysis.facts):
        return False
    if any(fits(rule, parts) for rule in entry.get("needless", ())):
        return False
    return not entry.get("amd") or any(fits(rule, parts) for rule in _table()["amd"])


def _points_elsewhere(analysis: Analysis) -> bool:
    return patterns.found(_table()["elsewhere"], "\n".join(line.text for line in analysis.documents[0].lines))


def missing(analysis: Analysis, public: Sequence[Diagnosis]) -> tuple[str, ...]:
    """A known problem says what matters for it; otherwise the kind of failure does."""
    proven = any(not diagnosis.hedged for diagnosis in public)  # then it is a failure report, whatever its title
    kind = _table()["needs"].get("runtime" if proven and analysis.intent == "other" else analysis.intent)
    if kind is None or _points_elsewhere(analysis):
        return ()
    parts = parts_of(analysis.documents[0], analysis.failure)
    if any(fits(rule, parts) for rule in _table()["never"]):
        return ()
    needs = [*kind["major"], *kind["minor"]]
    if public:
        shown = ("log",) if proven else ()
        needs = expanded(topic for diagnosis in public for topic in diagnosis.problem.ask if topic not in shown)
    lacking = [topic for topic in needs if _applies(topic, analysis, parts) and not is_given(topic, analysis)]
    major = [topic for topic in lacking if topic in kind["major"]]
    return tuple(dict.fromkeys(major + lacking))[:MOST] if major else ()
