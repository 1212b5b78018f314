"""Recognising is not replying: which one of a report's problems is worth a comment, if any."""

from collections.abc import Sequence, Set

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.listening.sentences import blames_the_projects_recipe
from bot.analysis.packs import shipped_homes
from bot.analysis.step import WELCOME
from bot.analysis.terms import STOP_WORDS, words_of

MOST_BY_MAINTAINERS = 3
_IN_ANY_TITLE = STOP_WORDS.union(words_of("error fail build install bug issue file"))
_WANTS_NO_REPLY = {
    "analysed": "The report brings its own cause or fix",
    "notice": "This is a notice, or the project's own work item",
    "request": "This is a request for a change",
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
    return diagnosis.problem.id in shipped_homes() and blames_the_projects_recipe(analysis.documents[0])


def _is_news(diagnosis: Diagnosis, analysis: Analysis) -> bool:
    is_welcome = analysis.kind in (*WELCOME, *diagnosis.problem.posts)
    is_theirs = not _is_the_projects(diagnosis, analysis) and not _is_aside(diagnosis, analysis)
    return is_welcome and is_theirs and bool(diagnosis.advice.steps) and not analysis.is_solved


def explained(named: Sequence[Diagnosis], analysis: Analysis, told: Set[str]) -> list[Diagnosis]:
    """What maintainers named, or else one problem: the latest to appear, and the cause before its consequence.

    One that the bot has `told` of already stays in its comment, even once no step is left.
    """
    if by_maintainers := [one for one in named if one.basis == "maintainer"]:
        return by_maintainers[:MOST_BY_MAINTAINERS]
    consequences = {id_ for one in named for id_ in one.problem.outranks}
    worth_it = [
        one
        for one in named
        if (one.problem.id in told or _is_news(one, analysis))
        and not (_is_harmless(one) and not all(map(_is_harmless, named)))
    ]

    def weakness(one: Diagnosis) -> tuple[int, ...]:
        return not one.advice.steps, -analysis.origins.get(one.problem.id, 0), one.problem.id in consequences

    return sorted(worth_it, key=weakness)[:1]


def reasons(named: Sequence[Diagnosis], public: Sequence[Diagnosis]) -> list[str]:
    told = [f"{one.problem.id}: no {kind} step, since {why}." for one in named for kind, why in one.advice.dropped]
    told += [f"{one.problem.id}: the {step.kind} step did not help." for one in named for step in one.advice.struck]
    others = [one.problem.id for one in named if public and one not in public]
    return told + [f"{id_} gets its label only: a reply explains one problem." for id_ in others]


def why_quiet(named: Sequence[Diagnosis], analysis: Analysis, why_no_request: str) -> str:
    if analysis.kind not in WELCOME:
        return f"{_WANTS_NO_REPLY[analysis.kind]}, so it gets no comment."
    if named and analysis.is_solved:
        return "Its author says that it is solved, so it gets no comment."
    if named and all(_is_the_projects(one, analysis) for one in named):
        return "It blames a recipe of the project's, which its author did not write, so it gets no comment."
    if named and all(_is_aside(one, analysis) for one in named):
        return "The report is about another error than the known one, which gets its label and no comment."
    if named:
        return "No step is left that would be new to this reporter, so the problem gets its label and no comment."
    if why_no_request:
        return f"No known problem is certain. {why_no_request}"
    return "There is nothing to add: no known problem is certain, and nothing needs asking."
