"""Carrying out slash commands. Each is declared beside its handler, in one of the modules imported here."""

from collections.abc import Sequence
from dataclasses import replace

from bot.analysis.analysis import Analysis
from bot.analysis.commands import Command
from bot.commands import (
    ci,  # noqa: F401
    corrections,  # noqa: F401
    fixed,  # noqa: F401
    flaky,  # noqa: F401
    general,  # noqa: F401
    reporter,  # noqa: F401
    teaching,  # noqa: F401
)
from bot.commands.declaration import DECLARATIONS, Answer, Call, Result, ToReporter, nearest
from bot.core import markup
from bot.core.actions import Action, Decision, React, SetComment
from bot.core.snapshot import CommandComment, Role, Snapshot
from bot.core.wording import say
from bot.errors import InputError

ANSWERS_PER_HOUR = {Role.ANYONE: 3, Role.AUTHOR: 6, Role.TRIAGE: 60, Role.WRITE: 60}


def permitted(comment: CommandComment | None, *names: str) -> list[Command]:
    if comment is None:
        return []
    return [one for one in comment.commands if one.name in names and comment.role >= DECLARATIONS[one.name].role]


def wants_recheck(comment: CommandComment | None) -> bool:
    """Whether to read links and logs anew, and speak as if the thread were new."""
    return comment is not None and _may_answer(comment) and bool(permitted(comment, "recheck", "unmute"))


def is_spent_recheck(comment: CommandComment | None) -> bool:
    return comment is not None and not _may_answer(comment) and all(one.name == "recheck" for one in comment.commands)


def is_maintainers_recheck(comment: CommandComment | None) -> bool:
    return comment is not None and comment.role >= Role.TRIAGE and bool(permitted(comment, "recheck"))


def _result(call: Call) -> Result:
    name = call.command.name
    declaration = DECLARATIONS.get(name)
    if declaration is None:
        raise InputError(say("unknown_command", name=name, nearest=nearest(name, DECLARATIONS)))
    as_author = declaration.also_author and call.snapshot.thread.is_reporters(call.comment.post)
    if call.comment.role < declaration.role and not as_author:
        raise InputError(say("not_allowed", declaration=declaration))
    if declaration.needs_store and not call.snapshot.has_store:
        raise InputError(say("needs_store", declaration=declaration))
    return declaration.handler(call)


def _may_answer(comment: CommandComment) -> bool:
    return comment.recent_answers < ANSWERS_PER_HOUR[comment.role]


def run(snapshot: Snapshot, analysis: Analysis) -> tuple[Snapshot, Decision, list[Answer]]:
    """The snapshot with the memory that the commands leave, what they want done, and their answers and errors."""
    comment, reaction = snapshot.command_comment, "+1"
    if comment is None:
        return snapshot, Decision(), []
    actions: list[Action] = []
    answers = []
    for command in comment.commands:
        try:
            result = _result(Call(command, comment, snapshot, analysis, tuple(actions)))
        except InputError as error:
            result, reaction = Result(str(error)), "confused"
        snapshot = replace(snapshot, memory=result.memory or snapshot.memory)
        actions += result.actions
        answers.append(result.answer)
    if _may_answer(comment) and not snapshot.thread.locked:
        actions.append(React(comment.post.id, reaction, "a command was seen"))
    return snapshot, Decision(actions), [one for one in answers if one]


def answer(answers: Sequence[Answer], decided: Decision, snapshot: Snapshot) -> Decision:
    """One comment for all the commands of a comment. Once posted it stands, though the task may run again."""
    comment, memory = snapshot.command_comment, snapshot.memory
    if not comment or not answers or f"answer:{comment.post.id}" in snapshot.own_comments:
        return Decision()
    if not _may_answer(comment):
        return Decision(reasons=[f"The command of {comment.post.author} gets no answer, by the hourly limit."])
    body = "\n\n".join(one if isinstance(one, str) else one(snapshot, decided) for one in answers).strip()
    asked = tuple(topic for topic, comment_id in memory.requested if comment_id == comment.post.id)
    tells = any(isinstance(one, ToReporter) for one in answers)
    note = markup.Note(asked=asked, duplicate_of=memory.duplicate_of, tells=tells)
    return Decision([SetComment(f"answer:{comment.post.id}", body, "an answer to a command", note)] if body else [])
