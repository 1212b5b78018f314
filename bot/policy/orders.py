"""Carrying out slash commands."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from rapidfuzz import fuzz, process

from bot.analysis.analysis import Analysis
from bot.analysis.diagnosis import Diagnosis
from bot.errors import InputError
from bot.policy import issues, markup, reply, requests, teaching
from bot.policy.actions import KeepExample, LookAgain, Plan, React, SwitchProblem, Teach
from bot.policy.ci import command as ci_command
from bot.policy.commands import DECLARATIONS, Command, Role
from bot.policy.comments import set_comment
from bot.policy.snapshot import Order, Snapshot
from bot.policy.wording import render, say

ANSWERS_PER_HOUR = {Role.ANYONE: 3, Role.AUTHOR: 6, Role.TRIAGE: 60, Role.WRITE: 60}
_WHY = "\0why"  # stands in for the answer to `why`, which can be written only once all else is decided


@dataclass(frozen=True)
class _Context:
    order: Order
    snapshot: Snapshot
    analysis: Analysis
    named: Sequence[Diagnosis]
    plan: Plan

    def remember(self, **changes: object) -> None:
        self.plan.memory = self.plan.memory.model_copy(update=changes)

    def correct(self, id_: str, verdict: Literal["known", "wrong"]) -> None:
        memory, comment_id = self.plan.memory, self.order.post.id
        if comment_id >= memory.corrected_at.get(id_, 0):  # deliveries can come out of order
            verdicts = {"known": set(memory.known) - {id_}, "wrong": set(memory.wrong) - {id_}}
            verdicts[verdict].add(id_)
            lists = {name: tuple(sorted(ids)) for name, ids in verdicts.items()}
            self.remember(corrected_at=memory.corrected_at | {id_: comment_id}, **lists)
            self.plan.actions.append(KeepExample(id_, verdict, f"a maintainer says that it is {verdict}"))


def _nearest(word: str, choices: Iterable[str]) -> str:
    best = process.extractOne(word, list(choices), scorer=fuzz.ratio, score_cutoff=60)
    return best[0] if best else ""


def _problem_id(command: Command, context: _Context, also: Iterable[str] = ()) -> str:
    id_, known = command.argument.strip("`").lower(), [*context.snapshot.library.problems, *also]
    if not id_:
        raise InputError(say("usage", declaration=DECLARATIONS[command.name]))
    if id_ not in known:
        raise InputError(say("unknown_problem", id=id_, nearest=_nearest(id_, known)))
    return id_


def _help(command: Command, context: _Context) -> str:
    return render("help", declarations=DECLARATIONS.values())


def _known(command: Command, context: _Context) -> str:
    id_, analysis = _problem_id(command, context), context.analysis
    context.correct(id_, "known")
    if not context.snapshot.thread.is_pull:
        return ""
    # A pull request's own comment is about its checks, so the advice goes into the answer.
    named = [one for one in issues.corrected(analysis, context.snapshot, context.plan.memory) if one.problem.id == id_]
    explanations = [reply.explain(one, analysis.facts)._replace(evidence="") for one in named if one.public]
    return render("explanations", explanations=explanations)


def _wrong(command: Command, context: _Context) -> str:
    snapshot, memory = context.snapshot, context.plan.memory
    shown = {one.problem.id for one in issues.corrected(context.analysis, snapshot, memory) if one.public}
    shown |= {id_ for own in snapshot.own_comments.values() for id_ in own.note.problems}
    shown |= {one.problem.id for one in context.named}
    ids = [_problem_id(command, context, shown)] if command.argument else sorted(shown)
    if not (ids or memory.wrong or memory.disowned or memory.labels_added):
        raise InputError(say("nothing_to_retract"))
    if context.order.role < Role.TRIAGE:
        context.plan.actions += [KeepExample(id_, "flagged", "the author disputes it") for id_ in ids]
        return say("flagged")
    context.remember(disowned=memory.disowned or not command.argument)
    for id_ in ids:
        context.correct(id_, "wrong")
    return ""


def _learn(command: Command, context: _Context) -> str:
    id_ = command.argument.strip("`").lower()
    if not command.fields and (id_ in context.snapshot.forgotten or id_ in context.snapshot.library.problems):
        context.plan.actions.append(SwitchProblem(id_, True, f"restored by {context.order.post.author}"))
        return say("restored", id=id_)
    problem, answer = teaching.lesson(command, context.snapshot, context.analysis)
    if problem:
        context.plan.actions += [
            Teach(problem, f"taught by {context.order.post.author}"),
            LookAgain(f"learn:{context.order.post.id}", 0, "to apply the new rule here", recheck=True),
        ]
    return answer


def _forget(command: Command, context: _Context) -> str:
    id_ = _problem_id(command, context, context.snapshot.forgotten)
    context.plan.actions.append(SwitchProblem(id_, False, f"forgotten by {context.order.post.author}"))
    return say("forgotten", id=id_)


def _ask(command: Command, context: _Context) -> str:
    names = command.argument.lower().replace(",", " ").split()
    if not names or not set(names) <= set(requests.topics()):
        raise InputError(say("unknown_topic", topics=requests.topics()))
    topics, thread = requests.expanded(names), context.snapshot.thread
    if context.snapshot.mode == "live":
        asked = dict(context.plan.memory.requested) | dict.fromkeys(topics, context.order.post.id)
        context.remember(requested=tuple(asked.items()))
    wanted = [requests.request_for(topic, context.analysis) for topic in topics]
    return render("ask", author=thread.author if re.fullmatch(r"[\w-]+", thread.author) else "", requests=wanted)


def _duplicate(command: Command, context: _Context) -> str:
    number = duplicate_target(command)
    if not number or number == context.snapshot.thread.number:
        raise InputError(say("usage", declaration=DECLARATIONS["duplicate"]))
    if number in context.snapshot.missing_issues:
        raise InputError(say("no_such_issue", number=number))
    context.remember(duplicate_of=number)
    return say("duplicate", number=number)


def duplicate_target(command: Command) -> int:
    number = re.fullmatch(r"(?i)(?:of +)?#?(\d{1,9})\.?", command.argument)
    return int(number[1]) if number and command.name == "duplicate" else 0


def _mute(command: Command, context: _Context) -> str:
    memory, order = context.plan.memory, context.order
    role = min(order.role, Role.TRIAGE)
    if (memory.muted_by or Role.ANYONE) > role:
        raise InputError(say("muted_by_maintainer"))
    if order.post.id >= memory.muted_at:  # deliveries can come out of order
        context.remember(muted_by=role if command.name == "mute" else None, muted_at=order.post.id)
    return ""


_HANDLERS: dict[str, Callable[[Command, _Context], str]] = {
    "help": _help,
    "why": lambda command, context: _WHY,
    "recheck": lambda command, context: "",  # `read` has already done it, bypassing its caches
    "ci": lambda command, context: ci_command.run(command, context.order, context.snapshot, context.plan),
    "known": _known,
    "wrong": _wrong,
    "learn": _learn,
    "forget": _forget,
    "ask": _ask,
    "duplicate": _duplicate,
    "mute": _mute,
    "unmute": _mute,
}


def permitted(order: Order | None, name: str) -> list[Command]:
    if order is None or order.role < DECLARATIONS[name].role:
        return []
    return [command for command in order.commands if command.name == name]


def wants_fresh_look(order: Order | None) -> bool:
    """Whether to read links and logs anew, and speak as if the thread were new."""
    return bool(permitted(order, "recheck") or permitted(order, "unmute"))


def _run(command: Command, context: _Context) -> str:
    declaration = DECLARATIONS.get(command.name)
    if declaration is None:
        raise InputError(say("unknown_command", name=command.name, nearest=_nearest(command.name, DECLARATIONS)))
    if context.order.role < declaration.role:
        raise InputError(say("not_allowed", declaration=declaration))
    if declaration.needs_store and not context.snapshot.has_store:
        raise InputError(say("needs_store", declaration=declaration))
    return _HANDLERS[command.name](command, context)


def _may_answer(order: Order, snapshot: Snapshot) -> bool:
    return order.recent_answers < ANSWERS_PER_HOUR[order.role] and snapshot.mode != "labels"


def obey(snapshot: Snapshot, analysis: Analysis, named: Sequence[Diagnosis], plan: Plan) -> list[str]:
    """Runs the commands, and returns their results and errors."""
    order = snapshot.order
    if order is None:
        return []
    context = _Context(order, snapshot, analysis, named, plan)
    answers, accepted = [], True
    for command in order.commands:
        try:
            answers.append(_run(command, context))
        except InputError as error:
            answers.append(str(error))
            accepted = False
    if _may_answer(order, snapshot) and not snapshot.thread.locked:
        plan.actions.append(React(order.post.id, "+1" if accepted else "confused", "a command was seen"))
    return [answer for answer in answers if answer]


def answer(answers: Sequence[str], snapshot: Snapshot, analysis: Analysis, plan: Plan) -> None:
    """One comment for all the commands of a comment. Once posted it stands, though the task may run again."""
    order = snapshot.order
    if not order or not answers or f"answer:{order.post.id}" in snapshot.own_comments:
        return
    if not _may_answer(order, snapshot):
        plan.reasons.append(f"The command of {order.post.author} gets no answer, by the mode or the hourly limit.")
        return
    if _WHY in answers:
        environment = reply.environment(analysis.facts)
        why = render("why", snapshot=snapshot, analysis=analysis, plan=plan, environment=environment)
        answers = [why if answer == _WHY else answer for answer in answers]
    asked = tuple(topic for topic, comment_id in plan.memory.requested if comment_id == order.post.id)
    note = markup.Note(asked=asked, duplicate_of=plan.memory.duplicate_of)
    set_comment(f"answer:{order.post.id}", "\n\n".join(answers), "an answer to a command", snapshot, plan, note)
