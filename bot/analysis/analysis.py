"""Everything that a thread says, as a finished value."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from functools import reduce
from typing import NamedTuple

from bot.analysis.classifier import Classifier
from bot.analysis.clues import Clues, in_opening, with_comment
from bot.analysis.commands import Command
from bot.analysis.diagnosis import Diagnosis, advised
from bot.analysis.document import Document
from bot.analysis.facts.model import Facts
from bot.analysis.failure import Failure
from bot.analysis.labeller import Suggestion
from bot.analysis.listening.sentences import Regression
from bot.analysis.listening.symptoms import Intent
from bot.analysis.related import Entry, Related
from bot.analysis.signatures import Library
from bot.analysis.step import PostKind, Symptom


class Likeness(NamedTuple):
    """How the opening post compares with the repository's earlier issues."""

    entry: Entry = Entry(b"", "")  # what later issues are compared with
    related: tuple[Related, ...] = ()
    notices: tuple[Related, ...] = ()  # the closest of the issues that announce a known problem
    suggestions: tuple[Suggestion, ...] = ()  # labels, from a model of those issues


class Account(NamedTuple):
    """What the advice and the questions went by."""

    regression: Regression | None
    tried: Sequence[str]  # kinds of remedy
    given: Sequence[str]  # topics of questions


@dataclass(frozen=True)
class Analysis:
    documents: tuple[Document, ...]  # the opening post, then what the reporter added
    intent: Intent
    kind: PostKind
    kind_confidence: float
    symptom: Symptom | None
    facts: Facts
    failure: Failure | None
    packs: Set[str]  # those that apply to this report

    is_solved: bool  # by its author's word
    lacking: Set[str]  # topics of questions
    account: Account | None  # only where `/triage why` asks for it

    diagnoses: tuple[Diagnosis, ...]  # recognised ones first, each with its advice
    origins: Mapping[str, int]  # problem id to the post that showed it; 0 opens
    named_by_others: tuple[Diagnosis, ...]  # in comments that are not the reporter's
    if_known: Mapping[str, Diagnosis]  # by id, for `/triage known`; whether that command holds is decided later

    entry: Entry
    related: tuple[Related, ...]
    notices: tuple[Related, ...]
    suggestions: tuple[Suggestion, ...]


def conclude(
    clues: Clues, likeness: Likeness | None = None, known: Iterable[str] = (), commands: Sequence[Command] = ()
) -> Analysis:
    """`known` are the ids that earlier commands named. `commands` are the event's own, which are yet to be judged."""
    library, heard = clues.library, clues.heard
    evidence = {one.problem.id: one.evidence for one in clues.diagnoses}
    commanded = (
        Diagnosis(problem, "maintainer", 1.0, True, evidence.get(id_, heard.error), "a maintainer named it")
        for id_ in (*known, *(command.problem_id for command in commands if command.name == "known"))
        if (problem := library.problems.get(id_))
    )
    given = [topic for topic in library.questions if topic not in heard.lacking]
    is_asked_why = any(command.name == "why" for command in commands)
    return Analysis(
        documents=clues.documents,
        intent=clues.intent,
        kind=clues.kind,
        kind_confidence=clues.kind_confidence,
        symptom=clues.symptom,
        facts=clues.facts,
        failure=clues.failure,
        packs={name for name in library.packs if library.applies(name, clues.text, clues.facts)},
        is_solved=heard.is_solved,
        lacking=heard.lacking,
        account=Account(heard.regression, list(heard.tried), given) if is_asked_why else None,
        diagnoses=tuple(advised(one, clues.heard_for(one.problem)) for one in clues.diagnoses),
        origins=clues.origins,
        named_by_others=clues.named_by_others,
        if_known={one.problem.id: advised(one, heard) for one in commanded},
        **(likeness or Likeness())._asdict(),
    )


def analyse(
    documents: Sequence[Document], library: Library, classifier: Classifier, opened: date | None = None
) -> Analysis:
    """Of an opening post and its author's comments."""
    opening = in_opening(documents[0], library, classifier, opened)
    return conclude(reduce(lambda clues, post: with_comment(clues, *post), enumerate(documents[1:], 1), opening))
