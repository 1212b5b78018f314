"""The one judge: which hits are the diagnosis, in a post, a file or a CI log alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from bot.analysis import secrets
from bot.analysis.advice import Advice, advise
from bot.analysis.document.model import LineKind
from bot.analysis.facts.model import Facts
from bot.analysis.listening.heard import Heard
from bot.analysis.packs import CI, shipped_homes
from bot.analysis.patterns import SearchText
from bot.analysis.problem import Problem
from bot.analysis.signatures import Hit, Library

EVIDENCE_WIDTH = 200
MOST_RECOGNISED = 2


class Candidate(NamedTuple):
    """A hit, and what its place in a post or a log says about it."""

    hit: Hit
    objection: str = ""  # why, standing there, it is not the reporter's problem
    kind: LineKind = "log"


@dataclass(frozen=True)
class Diagnosis:
    problem: Problem
    basis: Literal["signature", "classifier", "maintainer"]
    confidence: float
    recognised: bool  # it earns its label, and perhaps a reply; else it is only a hint for maintainers
    evidence: str  # short, and with secrets masked
    reason: str  # why it is, or is not, recognised
    hedged: bool = False
    line: int = 0
    in_prose: bool = False  # the evidence is a sentence, and no pasted output
    advice: Advice = field(default_factory=Advice)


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


def _causes(hit: Hit, other: Hit) -> bool:
    return other.problem.id in hit.problem.outranks


def _rivalry(hit: Hit, rivals: Sequence[Hit], in_title: bool) -> str:
    """Why the report's other problems leave no room for this one; empty if they do."""
    # A guess may stand beside a proven failure as its likely cause, but never replaces it.
    if any(_causes(rival, hit) and not _causes(hit, rival) and rival.is_firm >= hit.is_firm for rival in rivals):
        return "it follows from another problem here"
    is_subject = hit.signature.warning and in_title
    if not hit.is_firm and not is_subject and any(rival.is_firm and not _causes(hit, rival) for rival in rivals):
        return "another problem here has firmer evidence"
    return ""


def _yielding_to_own(candidates: list[Candidate]) -> list[Candidate]:
    """Maintainers know best what a line means in their project."""
    claimed = {one.hit.text for one in candidates if one.hit.problem.is_own and not one.objection}
    beaten = {one.hit.problem.id for one in candidates if not one.hit.problem.is_own and one.hit.text in claimed}
    why = "the repository's own problem explains that line"
    return [one._replace(objection=why) if one.hit.problem.id in beaten else one for one in candidates]


def judge(
    candidates: Sequence[Candidate], text: SearchText, facts: Facts, library: Library, in_ci: bool = False
) -> list[Diagnosis]:
    """At most one diagnosis for each problem, recognised ones first."""

    def elsewhere(problem: Problem) -> str:
        is_transient = problem.retry and shipped_homes().get(problem.id) == CI
        if is_transient and not in_ci and not library.applies(CI, text, facts):
            return "it is a fault of CI, and this is no CI job"
        return "the report is about other hardware" if library.is_foreign(problem, facts) else ""

    misfit = "the line matches, but the rest of the report does not fit"
    candidates = [
        one if fits else one._replace(objection=misfit)
        for one in candidates
        # Loose words in the wrong setting are not even worth a suggestion.
        if (fits := library.admits(one.hit.signature, text, facts)) or not one.hit.signature.hedged
    ]
    candidates = [one._replace(objection=why) if (why := elsewhere(one.hit.problem)) else one for one in candidates]
    candidates = _yielding_to_own(candidates)
    in_title = {hit.problem.id for hit, objection, kind in candidates if not objection and kind == "title"}

    def weakness(candidate: Candidate) -> tuple[bool, ...]:
        hit, objection, kind = candidate
        signature = hit.signature
        doubts = bool(objection), signature.hedged, signature.warning
        return *doubts, not hit.problem.is_own, hit.problem.id not in in_title, kind != "log"

    best: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=weakness):
        best.setdefault(candidate.hit.problem.id, candidate)
    standing = [hit for hit, objection, _ in best.values() if not objection]
    said: list[Diagnosis] = []
    held_back: list[Diagnosis] = []
    for hit, objection, kind in best.values():
        hedged, rivals = hit.signature.hedged, [rival for rival in standing if rival is not hit]
        objection = objection or _rivalry(hit, rivals, hit.problem.id in in_title)
        if not objection and (len(said) == MOST_RECOGNISED or (hedged and any(other.hedged for other in said))):
            objection = "another problem here fits better"
        confidence, reason = 0.5 if objection else 0.85 if hedged else 0.97, objection or "its signature matches"
        found = not objection, evidence_of(hit), reason, hedged, hit.line, kind == "prose"
        (held_back if objection else said).append(Diagnosis(hit.problem, "signature", confidence, *found))
    return said + held_back


def advised(diagnosis: Diagnosis, heard: Heard) -> Diagnosis:
    """The last thing done to a diagnosis, once all is heard."""
    if not diagnosis.recognised:
        return diagnosis
    return replace(diagnosis, advice=advise(diagnosis.problem, heard, diagnosis.evidence))
