"""What a reporter's posts and files have shown so far, gathered one at a time."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from bot.analysis import patterns, secrets
from bot.analysis.attachment import Attachment
from bot.analysis.classifier import Classifier, Guess
from bot.analysis.diagnosis import Diagnosis, judge
from bot.analysis.document import Document
from bot.analysis.facts import extract
from bot.analysis.facts.model import Fact, Facts, Trust
from bot.analysis.facts.project import with_project
from bot.analysis.failure import Failure
from bot.analysis.failure.pasted import find_failure
from bot.analysis.listening.heard import Heard
from bot.analysis.listening.symptoms import Intent, intent_of, symptom_of
from bot.analysis.patterns import SearchText
from bot.analysis.posts import diagnose
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.analysis.step import PostKind, Symptom

_TRUST = ("log", "form", "prose")


def _fits(problem: Problem, heard: Heard) -> bool:
    """Without evidence, a step's conditions are all there is."""
    return heard.fits(problem) and any(map(heard.fits, problem.steps))


@dataclass(frozen=True)
class Clues:
    """Work in hand, which never leaves the analyse step: `conclude` makes an `Analysis` of it."""

    library: Library
    classifier: Classifier
    opened: date | None  # support tables are read as of this day
    documents: tuple[Document, ...]  # the opening post, then what the reporter added
    text: SearchText
    facts: Facts
    failure: Failure | None
    intent: Intent
    kind: PostKind
    kind_confidence: float
    symptom: Symptom | None
    matched: tuple[Diagnosis, ...]  # by signature, one for each problem
    guessed: tuple[Diagnosis, ...]
    comments: tuple[Document, ...] = ()  # the reporter's
    first_text: SearchText = field(default_factory=SearchText)  # before those
    first_recognised: Set[str] = frozenset()
    origins: Mapping[str, int] = field(default_factory=dict)  # problem id to the post that showed it; 0 opens
    named_by_others: tuple[Diagnosis, ...] = ()  # in comments that are not the reporter's

    @cached_property
    def heard(self) -> Heard:
        error = self.failure.text if self.failure else ""
        told = (self.documents, self.comments, self.kind, self.symptom)
        return Heard(self.library, self.text, self.facts, *told, error)

    def heard_for(self, problem: Problem) -> Heard:
        """Later facts can overturn what followed from the report. Later words cannot: an answer repeats the advice."""
        if problem.has_conditions and problem.id in self.first_recognised and not _fits(problem, self.heard):
            return replace(self.heard, text=self.first_text)
        return self.heard

    def _by_conditions(self) -> list[Diagnosis]:
        title = self.documents[0].title
        return [
            Diagnosis(problem, "signature", 0.85, True, "", "its conditions hold", hedged=True)
            for problem in self.library.by_conditions
            if all(patterns.found(pattern, title) for pattern in problem.in_title)
            and _fits(problem, self.heard_for(problem))
            and not self.library.is_foreign(problem, self.facts)
        ]

    @cached_property
    def diagnoses(self) -> list[Diagnosis]:
        """Recognised ones first, not yet advised. Signatures go before guesses, and conditions last."""
        by_id = {diagnosis.problem.id: diagnosis for diagnosis in self.matched}
        certain = any(diagnosis.recognised for diagnosis in self.matched)
        for guess in self.guessed:
            if guess.recognised and certain:
                guess = replace(guess, recognised=False, reason="a signature names another problem")
            by_id.setdefault(guess.problem.id, guess)  # what holds a signature back holds for a guess too
        held = self._by_conditions()
        outranked = {id_ for one in held for id_ in one.problem.outranks}
        for one in sorted(held, key=lambda one: one.problem.id in outranked):
            recognised = {id_ for id_, other in by_id.items() if other.recognised}
            if one.problem.id in recognised:
                continue
            if not recognised or (
                recognised.intersection(one.problem.outranks) and all(by_id[id_].evidence for id_ in recognised)
            ):
                by_id[one.problem.id] = one
            else:
                by_id.setdefault(
                    one.problem.id, replace(one, recognised=False, reason="another problem has firmer evidence")
                )
        return sorted(by_id.values(), key=lambda diagnosis: not diagnosis.recognised)


def in_opening(
    opening: Document, library: Library, classifier: Classifier, opened: date | None = None, repository: str = ""
) -> Clues:
    facts = library.support.looked_up(with_project(extract([opening], library.kinds), repository), opened)
    failure = find_failure(opening, library.tools)
    (kind, confidence), symptom = classifier.kind_of(opening), symptom_of(opening, failure)
    intent = intent_of(opening, kind, symptom)
    matched, text = diagnose([opening], facts, library, intent=intent)
    known = {opening.lines[one.line].number for one in matched if one.recognised and one.evidence and not one.hedged}
    if known and not (failure and failure.line in known):
        failure = find_failure(opening, library.tools, known)
    guessed = _guessed(opening, library, classifier, facts, intent)
    found = (opening,), text, facts, failure, intent, kind, confidence, symptom, tuple(matched), tuple(guessed)
    return Clues(library, classifier, opened, *found)


def _guessed(post: Document, library: Library, classifier: Classifier, facts: Facts, intent: Intent) -> list[Diagnosis]:
    found = (_from_guess(guess, library, intent) for guess in classifier.guess([post]) if guess.id in library.problems)
    return [one for one in found if not library.is_foreign(one.problem, facts)]


def _from_guess(guess: Guess, library: Library, intent: Intent) -> Diagnosis:
    recognised = guess.sure and intent not in ("feature", "documentation", "tracking")
    verdict = "the classifier is confident" if recognised else "only a guess"
    reason = f"{verdict}, from the words {', '.join(guess.terms)}" if guess.terms else verdict
    evidence = secrets.mask(guess.evidence)
    problem = library.problems[guess.id]
    return Diagnosis(problem, "classifier", guess.confidence, recognised, evidence, reason, hedged=True, in_prose=True)


def described_in(comment: Document, clues: Clues) -> list[Diagnosis]:
    """The problem that a comment tells of in words, if the classifier is confident."""
    return [one for one in _guessed(comment, clues.library, clues.classifier, clues.facts, "other") if one.recognised]


def _is_detour(diagnosis: Diagnosis, clues: Clues) -> bool:
    """People reinstall and rebuild to cure a runtime problem, and what fails on the way is not the thread's subject."""
    known = {one.problem.id for one in clues.matched if one.recognised and not one.hedged}
    at_runtime = any(one.problem.id in known and one.problem.area == "runtime" for one in clues.matched)
    return at_runtime and diagnosis.problem.area != "runtime" and known.isdisjoint(diagnosis.problem.outranks)


def with_comment(clues: Clues, post: int, document: Document) -> Clues:
    """In a later comment only pasted output counts: its prose may as well say that a problem is gone."""
    library = clues.library
    if not clues.comments:
        first = frozenset(one.problem.id for one in clues.diagnoses if one.recognised)
        clues = replace(clues, first_recognised=first, first_text=clues.text)
    facts = _merged(clues, extract([document], library.kinds))
    found, text = diagnose([document], facts, library, hedged=False)
    for index, diagnosis in enumerate(found):
        if diagnosis.recognised and document.lines[diagnosis.line].kind != "log":
            found[index] = replace(diagnosis, recognised=False, reason="a later comment only mentions it")
        elif diagnosis.recognised and _is_detour(diagnosis, clues):
            found[index] = replace(
                diagnosis, recognised=False, reason="it came up on the way to curing another problem"
            )
    clues = _with_diagnoses(clues, post, found)
    if facts != clues.facts and any(not diagnosis.recognised for diagnosis in clues.matched):
        again, _ = diagnose(clues.documents[:1], facts, library, intent=clues.intent)
        clues = _with_diagnoses(clues, post, again)
    return replace(
        clues,
        documents=(*clues.documents, document),
        comments=(*clues.comments, document),
        facts=facts,
        failure=clues.failure or find_failure(document, library.tools),
        text=clues.text | text,
    )


def with_attachment(clues: Clues, post: int, attachment: Attachment) -> Clues:
    """The file is judged as a CI log is, but with all that the thread has shown."""
    facts = _merged(clues, extract([attachment.sample], clues.library.kinds))
    text = clues.text | attachment.text
    found = judge(attachment.candidates, text, facts, clues.library)
    return replace(
        _with_diagnoses(clues, post, [diagnosis for diagnosis in found if diagnosis.recognised]),
        documents=(*clues.documents, attachment.sample),
        facts=facts,
        failure=clues.failure or attachment.failure,
        text=text,
    )


def _backends(earlier: Sequence[Fact], later: Sequence[Fact]) -> Sequence[Fact]:
    """A back end that was only mentioned gives way to one that is shown."""
    shown = {fact.value: fact for fact in (*later, *earlier) if fact.trust < Trust.MENTIONED}
    return sorted(shown.values(), key=lambda fact: (fact not in earlier, fact.trust)) or earlier or later


def _merged(clues: Clues, later: Facts) -> Facts:
    """A later post fills gaps, and its logs outrank what was only said; its prose adds no second value."""
    earlier, merged = clues.facts, Facts(clues.facts, later.kinds)
    for kind in filter(later.get, later):
        if kind == "backend":
            merged[kind] = _backends(earlier[kind], later[kind])
            continue
        if later.kinds[kind].single:  # what fails on the way to a cure is not the thread's subject
            merged[kind] = earlier[kind] or later[kind]
            continue
        known = {fact.value for fact in earlier[kind]}
        logged = any(fact.source == "log" for fact in earlier[kind])
        new = [f for f in later[kind] if f.value not in known and (not known or (f.source == "log" and not logged))]
        merged[kind] = sorted([*earlier[kind], *new], key=lambda f: _TRUST.index(f.source)) if new else earlier[kind]
    merged.drop_other_hardware()
    return earlier if merged == earlier else clues.library.support.looked_up(merged, clues.opened)


def _with_diagnoses(clues: Clues, post: int, found: Sequence[Diagnosis]) -> Clues:
    matched = {diagnosis.problem.id: diagnosis for diagnosis in clues.matched}
    origins = dict(clues.origins)
    explained = {other for one in clues.matched if one.recognised for other in one.problem.outranks}
    for diagnosis in found:
        id_, before = diagnosis.problem.id, matched.get(diagnosis.problem.id)
        stronger = before is None or (
            diagnosis.recognised and (not before.recognised or before.hedged > diagnosis.hedged)
        )
        if stronger and id_ not in explained:
            matched[id_], origins[id_] = diagnosis, post
    return replace(clues, matched=tuple(matched.values()), origins=origins)
