"""What a failure report lacks, by the packs' questions."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.analysis import conditions, patterns
from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.facts.model import Facts
from bot.analysis.listening.sentences import is_in_vain, says
from bot.analysis.listening.symptoms import fits, parts_of
from bot.analysis.packs import COMMON, Question
from bot.analysis.signatures import Library
from bot.analysis.step import WELCOME

MOST = 3


class Request(NamedTuple):
    what: str
    command: str


def topics(library: Library) -> list[str]:
    return list(library.questions | library.question_groups)


def expanded(names: Iterable[str], library: Library) -> list[str]:
    """With groups written out, and without what only a pack that is switched off asks."""
    groups = (library.question_groups.get(name) or [name] for name in names)
    return list(dict.fromkeys(topic for group in groups for topic in group if topic in library.questions))


def _question(topic: str, analysis: Analysis, library: Library) -> Question | None:
    """As the first pack that applies to this report words it."""
    return next((one for pack, one in library.questions[topic].items() if pack in analysis.packs), None)


def is_foreign(topic: str, analysis: Analysis, library: Library) -> bool:
    """Whether only one vendor's pack asks for it, and the report is about another's hardware."""
    signs = (library.packs[name].applies for name in library.questions[topic])
    return all(one and analysis.facts.rule_out(one.backend) for one in signs)


def request_for(topic: str, analysis: Analysis, library: Library) -> Request:
    question = _question(topic, analysis, library) or next(iter(library.questions[topic].values()))
    return Request(question.what, "" if is_foreign(topic, analysis, library) else _command(question, analysis.facts))


def _command(question: Question, facts: Facts) -> str:
    """Empty where the reporter's system has no such command."""
    for system, own in (("windows", question.windows), ("macos", question.macos)):
        if conditions.hold({"os": system, "platform": "!wsl"}, facts):
            return own or ("" if question.linux else question.command)
    return question.command


def requests_for(names: Iterable[str], analysis: Analysis, library: Library) -> list[Request]:
    """One for each command, whose output answers all the topics that it prints."""
    wanted = (request_for(topic, analysis, library) for topic in names)
    return list({request.command or request.what: request for request in wanted}.values())


def _is_needless(question: Question, analysis: Analysis, parts: Mapping[str, str]) -> bool:
    if question.linux and not conditions.hold({"os": "!windows|macos", "platform": "!wsl"}, analysis.facts):
        return True
    return not conditions.hold(question.when, analysis.facts) or any(fits(rule, parts) for rule in question.needless)


def _wants_no_questions(analysis: Analysis, explained: Sequence[Diagnosis], library: Library) -> bool:
    opening = analysis.documents[0]
    lines = [line.text for line in opening.lines]
    if patterns.found(library.packs[COMMON].patterns["elsewhere"], "\n".join(lines)):
        return True
    if explained:
        return analysis.kind not in WELCOME
    enquires = opening.title.endswith("?") or says("enquiry", opening.title)
    quoted = {line.number for line in opening.lines if line.kind == "quote"}  # somebody else's words
    is_question = analysis.kind != "help" or (enquires and (not analysis.failure or analysis.failure.line in quoted))
    return is_question or analysis.is_solved or any(says("settled", line) and not is_in_vain(line) for line in lines)


def missing(analysis: Analysis, explained: Sequence[Diagnosis], library: Library) -> tuple[str, ...]:
    """A known problem says what matters for it; otherwise the kind of failure does."""
    proven = any(not diagnosis.hedged for diagnosis in explained)  # then it is a failure report, whatever its title
    symptom = analysis.symptom or ("runtime" if proven else None)
    if not symptom or _wants_no_questions(analysis, explained, library):
        return ()
    asked = [topic for diagnosis in explained for topic in diagnosis.problem.ask if not (proven and topic == "log")]
    in_steps = expanded((step.asks for one in explained for step in one.advice.steps if step.asks), library)
    names = expanded(asked if explained else topics(library), library)
    questions = {
        topic: question
        for topic in names
        if topic not in in_steps and (question := _question(topic, analysis, library))
    }
    if not explained:
        ordered = sorted(questions.items(), key=lambda pair: pair[1].order)
        questions = {topic: one for topic, one in ordered if symptom in (*(one.major or ()), *one.minor)}
    parts = parts_of(analysis.documents[0], analysis.failure)
    lacking = [
        topic
        for topic, one in questions.items()
        if topic in analysis.lacking and not _is_needless(one, analysis, parts)
    ]
    major = [topic for topic in lacking if (kinds := questions[topic].major) is None or symptom in kinds]
    return tuple(dict.fromkeys(major + lacking))[: MOST - bool(explained)] if major else ()
