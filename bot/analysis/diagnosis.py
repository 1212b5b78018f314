"""Which of the library's hits in a report are its diagnosis, and which of those may be said in public."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from bot.analysis import conditions, secrets
from bot.analysis.document import Document, Line
from bot.analysis.facts.model import Facts
from bot.analysis.problem import Advice, Problem
from bot.analysis.signatures import Hit, Library, admits, without_consequences

EVIDENCE_WIDTH = 200
MOST_PUBLIC = 2
_FAILURE = re.compile(r"(?i)\b(error|fatal|failed|exception|traceback|aborted|segmentation fault)\b")


@dataclass(frozen=True)
class Diagnosis:
    problem: Problem
    basis: Literal["signature", "classifier", "maintainer"]
    confidence: float
    public: bool
    evidence: str  # short, and with secrets masked
    reason: str  # why it is, or is not, said in public
    hedged: bool = False
    advice: tuple[Advice, ...] = ()  # the entry that fits, then the notes that do
    line: int = 0


def evidence_of(hit: Hit) -> str:
    """The line, cut down to its start (which names the tool) and the match."""
    text, start = hit.text.rstrip(), hit.span[0]
    if len(text) > EVIDENCE_WIDTH:
        start -= len(text[:start]) - len(secrets.mask(text[:start]))  # masking first, so that no cut splits a secret
    text = secrets.mask(text)
    if len(text) > EVIDENCE_WIDTH and start > EVIDENCE_WIDTH // 3:
        head, colon, _ = text[:40].rpartition(": ")
        text = f"{head}{colon}… {text[text.rfind(' ', start - 20, start) + 1 or start :]}"
    if len(text) > EVIDENCE_WIDTH:
        clause = text.rfind("; ", EVIDENCE_WIDTH // 3, EVIDENCE_WIDTH)
        text = text[:clause] if clause > 0 else text[:EVIDENCE_WIDTH].rsplit(" ", 1)[0] + " …"
    return text.strip()


def fitting_advice(problem: Problem, context: Set[str], facts: Facts) -> tuple[Advice, ...]:
    def fits(advice: Advice) -> bool:
        return conditions.hold(advice.when, facts) and all(pattern in context for pattern in advice.mentions)

    return (*list(filter(fits, problem.advice))[:1], *filter(fits, problem.notes))


def from_hit(hit: Hit, context: Set[str], facts: Facts, held_back: str = "") -> Diagnosis:
    """`held_back` is the reason to keep it out of public view, if there is one."""
    hedged = hit.signature.hedged
    return Diagnosis(
        hit.problem,
        "signature",
        0.5 if held_back else 0.85 if hedged else 0.97,
        not held_back,
        evidence_of(hit),
        held_back or "its signature matches",
        hedged,
        fitting_advice(hit.problem, context, facts),
        hit.line,
    )


def _objection(hit: Hit, lines: Sequence[Line], context: Set[str], facts: Facts) -> str:
    line = lines[hit.line]
    if not admits(hit, context, facts):
        return "the line matches, but the rest of the report does not fit"
    if line.kind == "quote":
        return "the line is quoted from someone else"
    if hit.signature.warning and line.kind == "log":
        later = (other for other in lines[hit.line + 1 :] if other.kind == "log" and other.text != line.text)
        if any(_FAILURE.search(other.text) for other in later):
            return "it is a warning above the real failure"
    return ""


def diagnose(documents: Sequence[Document], facts: Facts, library: Library) -> tuple[list[Diagnosis], set[str]]:
    """At most one diagnosis for each problem, public ones first; and the patterns that matched."""
    lines = [line for document in documents for line in document.lines]
    found = library.search("\n".join(line.text for line in lines).encode(errors="replace"), first_line=0)
    hits = sorted(found.hits, key=lambda hit: (hit.signature.hedged, lines[hit.line].kind != "log"))
    judged = [(hit, _objection(hit, lines, found.context, facts)) for hit in hits]
    best: dict[str, tuple[Hit, str]] = {}
    for hit, objection in sorted(judged, key=lambda pair: bool(pair[1])):
        best.setdefault(hit.problem.id, (hit, objection))
    causes = without_consequences([hit for hit, objection in best.values() if not objection])
    diagnoses = []
    for hit, objection in best.values():
        if not objection and hit not in causes[:MOST_PUBLIC]:
            objection = "another problem here is its cause, or fits better"
        diagnoses.append(from_hit(hit, found.context, facts, objection))
    return sorted(diagnoses, key=lambda diagnosis: not diagnosis.public), found.context
