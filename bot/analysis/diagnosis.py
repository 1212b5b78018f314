"""Which of the library's hits in a report are its diagnosis, and which of those may be said in public."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from typing import Literal

from bot.analysis import conditions, mentions, seams, secrets
from bot.analysis.document import Document, Line
from bot.analysis.facts.model import Facts
from bot.analysis.intent import Intent, intent_of
from bot.analysis.problem import Advice, Problem
from bot.analysis.signatures import Context, Found, Hit, Library, admits

EVIDENCE_WIDTH = 200
MOST_PUBLIC = 2
OPENING = 10  # lines of prose: a symptom that is first described after these is not what the report is about
_FAILURE = re.compile(r"(?i)(?:error|exception)(?::|$)|\b(?:error|fatal|failed|traceback|aborted|segmentation fault)\b")
_BUILD_ERROR = re.compile(r"CMake Error|ninja: build stopped|\bmake(?:\[\d+\])?: \*\*\*")
_WARNING = re.compile(r"(?i)warn")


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
    """The line, cut down to its start (which names the tool) and the match or its sentence."""
    text, start = hit.text.rstrip(), hit.span[0]
    if len(text) > EVIDENCE_WIDTH:
        start -= len(text[:start]) - len(secrets.mask(text[:start]))  # masking first, so that no cut splits a secret
    text = secrets.mask(text)
    if len(text) > EVIDENCE_WIDTH and start > EVIDENCE_WIDTH // 3:
        head, colon, _ = text[:40].rpartition(": ")
        sentence = text.rfind(". ", max(0, start - EVIDENCE_WIDTH // 2), start)
        resume = sentence + 2 if sentence >= 0 else text.rfind(" ", start - 20, start) + 1 or start
        text = f"{head}{colon}… {text[resume:]}"
    if len(text) > EVIDENCE_WIDTH:
        clause = text.rfind("; ", EVIDENCE_WIDTH // 3, EVIDENCE_WIDTH)
        text = text[:clause] if clause > 0 else text[:EVIDENCE_WIDTH].rsplit(" ", 1)[0] + " …"
    text = text.strip().removeprefix("**").removesuffix("**") if text.strip()[:3].count("*") == 2 else text.strip()
    return text.replace("`", "") if text.count("`") % 2 and "'" not in text else text  # half of a code span


def fitting_advice(problem: Problem, context: Context, facts: Facts) -> tuple[Advice, ...]:
    def fits(advice: Advice) -> bool:
        return conditions.hold(advice.when, facts) and all(pattern in context for pattern in advice.mentions)

    return (*list(filter(fits, problem.advice))[:1], *filter(fits, problem.notes))


def from_hit(hit: Hit, context: Context, facts: Facts, held_back: str = "") -> Diagnosis:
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


@dataclass(frozen=True)
class _Report:
    lines: Sequence[Line]
    intent: Intent
    last_failure: int  # index of the last pasted line that reports one; -1 if none does

    @property
    def is_about_a_build(self) -> bool:
        return self.intent == "build" or any(
            line.kind == "log" and _BUILD_ERROR.search(line.text) for line in self.lines
        )


def _objection(hit: Hit, report: _Report) -> str:
    """Why this hit, taken alone, is not the reporter's problem; empty if it may be."""
    line = report.lines[hit.line]
    if mention := mentions.why_not_reported(line._replace(text=hit.text), hit.span):
        return mention
    if report.intent == "documentation" and line.kind == "prose":
        return "it is only cited, in a note on the documentation"
    if hit.signature.hedged:
        if report.intent in ("feature", "documentation"):
            return "it is only described, in a request"
        if line.kind != "log" and sum(earlier.kind == "prose" for earlier in report.lines[: hit.line]) >= OPENING:
            return "it is only described, in passing"
    if hit.problem.area == "runtime" and "rocminfo" in line.field and report.is_about_a_build:
        return "the form asked for this output, and a build needs no GPU"
    if hit.signature.warning and line.kind == "log" and hit.line < report.last_failure:
        return "it is a warning above the real failure"
    return ""


def _judged(documents: Sequence[Document], lines: Sequence[Line], found: Found, facts: Facts) -> list[tuple[Hit, str]]:
    """Each hit with the objection to it, if any."""
    if not found.hits:
        return []
    warnings = {hit.line for hit in found.hits if hit.signature.warning}
    report = _Report(lines, intent_of(documents[0], None), _last_failure(lines, warnings) if warnings else -1)
    judged = []
    for hit in found.hits:
        if admits(hit, found.context, facts):
            judged.append((hit, _objection(hit, report)))
        elif not hit.signature.hedged:  # loose words in the wrong setting are not even worth a suggestion
            judged.append((hit, "the line matches, but the rest of the report does not fit"))
    return judged


def _last_failure(lines: Sequence[Line], warnings: Set[int]) -> int:
    for index in reversed(range(len(lines))):
        text = lines[index].text
        if lines[index].kind == "log" and index not in warnings and _FAILURE.search(text) and not _WARNING.search(text):
            return index
    return -1


def _is_firm(hit: Hit) -> bool:
    return not (hit.signature.hedged or hit.signature.warning)


def _causes(hit: Hit, other: Hit) -> bool:
    return other.problem.id in hit.problem.outranks


def _rivalry(hit: Hit, rivals: Sequence[Hit], in_title: Set[str]) -> str:
    """Why the report's other problems leave no room for this one; empty if they do."""
    # A guess may stand beside a proven failure as its likely cause, but never replaces it.
    if any(
        _causes(rival, hit) and not _causes(hit, rival) and (_is_firm(rival) or not _is_firm(hit)) for rival in rivals
    ):
        return "it follows from another problem here"
    is_subject = hit.signature.warning and hit.problem.id in in_title
    if not _is_firm(hit) and not is_subject and any(_is_firm(rival) and not _causes(hit, rival) for rival in rivals):
        return "another problem here has firmer evidence"
    return ""


def diagnose(
    documents: Sequence[Document], facts: Facts, library: Library, hedged: bool = True
) -> tuple[list[Diagnosis], Context]:
    """At most one diagnosis for each problem, public ones first; and their context."""
    lines = [line for document in documents for line in document.lines]
    text = mentions.without_absent_rocm("\n".join(line.text for line in lines))
    found = library.search(text.encode(errors="replace"), first_line=0, hedged=hedged)
    if not any(map(_is_firm, found.hits)):
        found.hits.extend(seams.hits_across(lines, library))
    judged = _judged(documents, lines, found, facts)
    in_title = {hit.problem.id for hit, objection in judged if not objection and lines[hit.line].kind == "title"}

    def weakness(pair: tuple[Hit, str]) -> tuple[bool, ...]:
        hit, objection = pair
        pasted = lines[hit.line].kind == "log"
        return bool(objection), hit.signature.hedged, hit.signature.warning, hit.problem.id not in in_title, not pasted

    best: dict[str, tuple[Hit, str]] = {}
    for hit, objection in sorted(judged, key=weakness):
        best.setdefault(hit.problem.id, (hit, objection))
    standing = [hit for hit, objection in best.values() if not objection]
    said: list[Hit] = []
    diagnoses = []
    for hit, objection in best.values():
        objection = objection or _rivalry(hit, [rival for rival in standing if rival is not hit], in_title)
        second_guess = hit.signature.hedged and any(other.signature.hedged for other in said)
        if not objection and (second_guess or len(said) == MOST_PUBLIC):
            objection = "another problem here fits better"
        if not objection:
            said.append(hit)
        diagnoses.append(from_hit(hit, found.context, facts, objection))
    return sorted(diagnoses, key=lambda diagnosis: not diagnosis.public), found.context
