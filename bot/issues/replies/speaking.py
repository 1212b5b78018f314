"""Recognising is not replying: which one of a report's problems is worth a comment, if any."""

from collections.abc import Sequence

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.listening.sentences import blames_the_projects_recipe
from bot.analysis.step import WELCOME
from bot.analysis.terms import STOP_WORDS, words_of
from bot.core.snapshot import Snapshot

MOST_BY_MAINTAINERS = 3
_IN_ANY_TITLE = STOP_WORDS.union(words_of("error fail build install bug issue file"))
_WANTS_NO_REPLY = {
    "analysed": "the report brings its own cause or fix",
    "notice": "this is a notice, or the project's own work item",
    "request": "this is a request for a change",
}


def _is_harmless(diagnosis: Diagnosis) -> bool:
    return any(step.kind == "harmless" for step in diagnosis.advice.steps[:1])


def _is_aside(diagnosis: Diagnosis, analysis: Analysis) -> bool:
    """The report fails on another error, pasted apart from this one, and its title has no word of this one."""
    opening, failure = analysis.documents[0], analysis.failure
    if not failure or diagnosis.hedged or analysis.origins.get(diagnosis.problem.id, 0) or not diagnosis.line:
        return False
    if diagnosis.line >= len(opening.lines) or opening.lines[diagnosis.line].kind != "log":
        return False
    if diagnosis.problem.area == analysis.symptom != "runtime":  # a build or an installer prints one failure many ways
        return False
    first, last = sorted((opening.lines[diagnosis.line].number, failure.line))
    is_apart = any(line.kind != "log" for line in opening.lines if first < line.number < last)
    shown = {word for word in words_of(diagnosis.evidence) if len(word) > 2} - _IN_ANY_TITLE
    is_another = len(shown.intersection(words_of(failure.text))) * 2 < len(shown)
    return is_apart and is_another and shown.isdisjoint(words_of(opening.title))


def _is_the_projects(diagnosis: Diagnosis, analysis: Analysis) -> bool:
    """Shipped advice mends the reporter's machine. What a repository wrote itself may well be about its recipes."""
    return not diagnosis.problem.is_own and blames_the_projects_recipe(analysis.documents[0])


def why_unwelcome(analysis: Analysis, also_welcome: Sequence[str] = ()) -> str:
    return "" if analysis.kind in (*WELCOME, *also_welcome) else _WANTS_NO_REPLY[analysis.kind]


def _objection(one: Diagnosis, recognised: Sequence[Diagnosis], snapshot: Snapshot, analysis: Analysis) -> str:
    """Why it gets no comment. A problem that the bot has told of stays in its comment, even once no step is left."""
    if one.problem.id in snapshot.config.issues.label_only:
        return "it is label-only in this repository"
    if one.basis == "maintainer":
        return ""
    if _is_harmless(one) and not all(map(_is_harmless, recognised)):
        return "it is harmless, and the report shows a real problem too"
    if any(one.problem.id in reply.note.problems for reply in snapshot.replies):
        return ""
    return why_not_worth_a_reply(one, analysis)


def why_not_worth_a_reply(one: Diagnosis, analysis: Analysis) -> str:
    """Going by the report alone; empty if it is worth one."""
    if unwelcome := why_unwelcome(analysis, one.problem.posts):
        return unwelcome
    if analysis.is_solved:
        return "its author says that it is solved"
    if _is_the_projects(one, analysis):
        return "the report blames a recipe of the project's, which its author did not write"
    if _is_aside(one, analysis):
        return "the report is about another error"
    return "" if one.advice.steps else "no step is left that would be new to this reporter"


def choose(
    recognised: Sequence[Diagnosis], snapshot: Snapshot, analysis: Analysis
) -> tuple[list[Diagnosis], list[str]]:
    """What maintainers named, or else one problem: the latest to appear, and the cause before its consequence.

    With them come the reasons for all that is left out.
    """
    objections = {one.problem.id: _objection(one, recognised, snapshot, analysis) for one in recognised}
    worth_it = [one for one in recognised if not objections[one.problem.id]]
    consequences = {id_ for one in recognised for id_ in one.problem.outranks}

    def weakness(one: Diagnosis) -> tuple[int, ...]:
        return not one.advice.steps, -analysis.origins.get(one.problem.id, 0), one.problem.id in consequences

    by_maintainers = [one for one in worth_it if one.basis == "maintainer"][:MOST_BY_MAINTAINERS]
    chosen, reasons = by_maintainers or sorted(worth_it, key=weakness)[:1], []
    for one in recognised:
        id_ = one.problem.id
        reasons += [f"{id_}: no {kind} step, since {why}." for kind, why in one.advice.dropped]
        reasons += [f"{id_}: the {step.kind} step did not help." for step in one.advice.struck]
        if one not in chosen:
            reasons.append(f"{id_} gets its label only: {objections[id_] or 'a reply explains one problem'}.")
    return chosen, reasons
