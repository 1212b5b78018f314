"""Everything that a reporter's posts say, built up one post at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from bot.analysis import patterns, secrets
from bot.analysis.advice import advise
from bot.analysis.attachment import Attachment
from bot.analysis.classifier import Classifier, Guess
from bot.analysis.diagnosis import Diagnosis, judge
from bot.analysis.document import Document
from bot.analysis.facts import extract
from bot.analysis.facts.model import Fact, Facts, Trust
from bot.analysis.failure import Failure
from bot.analysis.failure.pasted import find_failure
from bot.analysis.labeller import Suggestion
from bot.analysis.listening.heard import Heard
from bot.analysis.listening.symptoms import Intent, intent_of, symptom_of
from bot.analysis.patterns import SearchText
from bot.analysis.posts import diagnose
from bot.analysis.problem import Problem
from bot.analysis.related import Entry, Related
from bot.analysis.signatures import Library
from bot.analysis.step import PostKind, Symptom

_TRUST = ("log", "form", "prose")


def _fits(problem: Problem, heard: Heard) -> bool:
    """Without evidence, a step's conditions are all there is."""
    return heard.fits(problem) and any(map(heard.fits, problem.all_steps))


@dataclass(frozen=True)
class Analysis:
    documents: tuple[Document, ...] = ()  # the opening post, then what the reporter added
    intent: Intent = "other"
    facts: Facts = field(default_factory=Facts)
    failure: Failure | None = None
    matched: tuple[Diagnosis, ...] = ()  # by signature, one for each problem
    guessed: tuple[Diagnosis, ...] = ()
    origins: Mapping[str, int] = field(default_factory=dict)  # problem id to the post that showed it; 0 opens
    named_by_others: tuple[Diagnosis, ...] = ()  # in comments that are not the reporter's
    suggestions: tuple[Suggestion, ...] = ()  # labels, from a model of the repository's history
    entry: Entry = field(default_factory=lambda: Entry(b"", ""))  # what later issues are compared with
    related: tuple[Related, ...] = ()
    notices: tuple[Related, ...] = ()  # the closest of the issues that announce a known problem
    text: SearchText = field(default_factory=SearchText)
    library: Library = field(default_factory=lambda: Library(()))
    classifier: Classifier = field(default_factory=Classifier)
    opened: date | None = None  # support tables are read as of this day
    repository: str = ""  # OWNER/NAME

    comments: tuple[Document, ...] = ()  # the reporter's
    at_first: "Analysis | None" = field(default=None, repr=False, compare=False)  # before those
    kind: PostKind = "help"
    kind_confidence: float = 0.5
    symptom: Symptom | None = None

    @cached_property
    def heard(self) -> Heard:
        error = self.failure.text if self.failure else ""
        told = (self.documents, self.comments, self.kind, self.symptom, self.repository)
        return Heard(self.library, self.text, self.facts, *told, error)

    def _heard_for(self, problem: Problem) -> Heard:
        """Later facts can overturn what followed from the report. Later words cannot: an answer repeats the advice."""
        first = self.at_first
        if not first or not problem.has_conditions or _fits(problem, self.heard):
            return self.heard
        was_named = any(one.problem.id == problem.id and one.recognised for one in first.diagnoses)
        return replace(self.heard, text=first.text) if was_named else self.heard

    def _by_conditions(self) -> list[Diagnosis]:
        title = self.documents[0].title if self.documents else ""
        return [
            Diagnosis(problem, "signature", 0.85, True, "", "its conditions hold", hedged=True)
            for problem in self.library.by_conditions
            if all(patterns.found(pattern, title) for pattern in problem.in_title)
            and _fits(problem, self._heard_for(problem))
            and not self.library.is_foreign(problem, self.facts)
        ]

    @cached_property
    def diagnoses(self) -> list[Diagnosis]:
        """Public ones first, advised by all that is known by now. Signatures go before guesses, and conditions last."""
        by_id = {diagnosis.problem.id: diagnosis for diagnosis in self.matched}
        certain = any(diagnosis.recognised for diagnosis in self.matched)
        for guess in self.guessed:
            if guess.sure and certain:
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
        ranked = sorted(by_id.values(), key=lambda diagnosis: not diagnosis.recognised)
        return [
            replace(one, advice=advise(one.problem, self._heard_for(one.problem), one.evidence))
            if one.recognised
            else one
            for one in ranked
        ]


def analyse(
    documents: Sequence[Document], library: Library, classifier: Classifier, opened: date | None = None
) -> Analysis:
    """The first document is the opening post."""
    opening = documents[:1]
    facts = library.support.looked_up(extract(opening, library.kinds), opened)
    failure = find_failure(opening[0], library.tools)
    (kind, confidence), symptom = classifier.kind_of(opening[0]), symptom_of(opening[0], failure)
    intent = intent_of(opening[0], kind, symptom)
    matched, text = diagnose(opening, facts, library, intent=intent)
    known = {opening[0].lines[one.line].number for one in matched if one.recognised and one.evidence and not one.hedged}
    if known and not (failure and failure.line in known):
        failure = find_failure(opening[0], library.tools, known)
    guesses = [guess for guess in classifier.guess(opening) if guess.id in library.problems]
    guesses = [guess for guess in guesses if not library.is_foreign(library.problems[guess.id], facts)]
    guessed = tuple(_from_guess(guess, library, intent) for guess in guesses)
    analysis = Analysis(
        tuple(opening), intent, facts, failure, tuple(matched), guessed, text=text, library=library, opened=opened
    )
    analysis = replace(analysis, classifier=classifier, kind=kind, kind_confidence=confidence, symptom=symptom)
    for post, document in enumerate(documents[1:], 1):
        analysis = with_comment(analysis, post, document, library)
    return analysis


def _from_guess(guess: Guess, library: Library, intent: Intent) -> Diagnosis:
    recognised = guess.sure and intent not in ("feature", "documentation", "tracking")
    verdict = "the classifier is confident" if recognised else "only a guess"
    reason = f"{verdict}, from the words {', '.join(guess.terms)}" if guess.terms else verdict
    evidence = secrets.mask(guess.evidence)
    problem = library.problems[guess.id]
    return Diagnosis(problem, "classifier", guess.confidence, recognised, evidence, reason, hedged=True, in_prose=True)


def described_in(comment: Document, analysis: Analysis) -> list[Diagnosis]:
    """The problem that a comment tells of in words, if the classifier is confident."""
    library, guesses = analysis.library, analysis.classifier.guess([comment])
    known = [guess for guess in guesses if guess.sure and guess.id in library.problems]
    found = [_from_guess(guess, library, "other") for guess in known]
    return [one for one in found if not library.is_foreign(one.problem, analysis.facts)]


def _is_detour(diagnosis: Diagnosis, analysis: Analysis) -> bool:
    """People reinstall and rebuild to cure a runtime problem, and what fails on the way is not the thread's subject."""
    known = {one.problem.id for one in analysis.matched if one.recognised and not one.hedged}
    at_runtime = any(one.problem.id in known and one.problem.area == "runtime" for one in analysis.matched)
    return at_runtime and diagnosis.problem.area != "runtime" and known.isdisjoint(diagnosis.problem.outranks)


def with_comment(analysis: Analysis, post: int, document: Document, library: Library) -> Analysis:
    """In a later comment only pasted output counts: its prose may as well say that a problem is gone."""
    first = analysis.at_first or analysis
    facts = _merged(analysis, extract([document], library.kinds))
    found, text = diagnose([document], facts, library, hedged=False)
    for index, diagnosis in enumerate(found):
        if diagnosis.recognised and document.lines[diagnosis.line].kind != "log":
            found[index] = replace(diagnosis, recognised=False, reason="a later comment only mentions it")
        elif diagnosis.recognised and _is_detour(diagnosis, analysis):
            found[index] = replace(
                diagnosis, recognised=False, reason="it came up on the way to curing another problem"
            )
    analysis = _with_diagnoses(analysis, post, found)
    if facts != analysis.facts and any(not diagnosis.recognised for diagnosis in analysis.matched):
        again, _ = diagnose(analysis.documents[:1], facts, library, intent=analysis.intent)
        analysis = _with_diagnoses(analysis, post, again)
    return replace(
        analysis,
        documents=(*analysis.documents, document),
        comments=(*analysis.comments, document),
        at_first=first,
        facts=facts,
        failure=analysis.failure or find_failure(document, library.tools),
        text=analysis.text | text,
    )


def with_attachment(analysis: Analysis, post: int, attachment: Attachment) -> Analysis:
    """The file is judged as a CI log is, but with all that the thread has shown."""
    facts = _merged(analysis, extract([attachment.sample], analysis.library.kinds))
    text = analysis.text | attachment.text
    found = judge(attachment.candidates, text, facts, analysis.library)
    return replace(
        _with_diagnoses(analysis, post, [diagnosis for diagnosis in found if diagnosis.recognised]),
        documents=(*analysis.documents, attachment.sample),
        facts=facts,
        failure=analysis.failure or attachment.failure,
        text=text,
    )


def _backends(earlier: Sequence[Fact], later: Sequence[Fact]) -> Sequence[Fact]:
    """A back end that was only mentioned gives way to one that is shown."""
    shown = {fact.value: fact for fact in (*later, *earlier) if fact.trust < Trust.MENTIONED}
    return sorted(shown.values(), key=lambda fact: (fact not in earlier, fact.trust)) or earlier or later


def _merged(analysis: Analysis, later: Facts) -> Facts:
    """A later post fills gaps, and its logs outrank what was only said; its prose adds no second value."""
    earlier, merged = analysis.facts, Facts(analysis.facts, later.kinds)
    for kind in filter(later.get, later):
        if kind == "backend":
            merged[kind] = _backends(earlier[kind], later[kind])
            continue
        known = {fact.value for fact in earlier[kind]}
        logged = any(fact.source == "log" for fact in earlier[kind])
        new = [f for f in later[kind] if f.value not in known and (not known or (f.source == "log" and not logged))]
        merged[kind] = sorted([*earlier[kind], *new], key=lambda f: _TRUST.index(f.source)) if new else earlier[kind]
    merged.drop_other_hardware()
    return earlier if merged == earlier else analysis.library.support.looked_up(merged, analysis.opened)


def _with_diagnoses(analysis: Analysis, post: int, found: Sequence[Diagnosis]) -> Analysis:
    matched = {diagnosis.problem.id: diagnosis for diagnosis in analysis.matched}
    origins = dict(analysis.origins)
    explained = {other for one in analysis.matched if one.recognised for other in one.problem.outranks}
    for diagnosis in found:
        id_, before = diagnosis.problem.id, matched.get(diagnosis.problem.id)
        stronger = before is None or (
            diagnosis.recognised and (not before.recognised or before.hedged > diagnosis.hedged)
        )
        if stronger and id_ not in explained:
            matched[id_], origins[id_] = diagnosis, post
    return replace(analysis, matched=tuple(matched.values()), origins=origins)
