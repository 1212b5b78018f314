"""How a command is declared: its name, arguments, least role and help stand above its handler."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rapidfuzz import fuzz, process

from bot.analysis.analysis import Analysis
from bot.analysis.commands import Command
from bot.core.actions import Action, Decision
from bot.core.snapshot import CommandComment, Memory, Role, Snapshot
from bot.core.wording import say
from bot.errors import InputError

Answer = str | Callable[[Snapshot, Decision], str]  # the second tells of all else that is decided


class ToReporter(str):
    """An answer that tells the reporter something, where others explain or refuse a command."""


class Call(NamedTuple):
    command: Command
    comment: CommandComment
    snapshot: Snapshot  # with the memory as the comment's earlier commands left it
    analysis: Analysis
    earlier: Sequence[Action]  # of those commands

    def misused(self) -> InputError:
        return InputError(say("usage", declaration=DECLARATIONS[self.command.name]))

    def problem_id(self, also: Iterable[str] = ()) -> str:
        id_, known = self.command.problem_id, [*self.snapshot.library.problems, *also]
        if not id_:
            raise self.misused()
        if id_ not in known:
            raise InputError(say("unknown_problem", id=id_, nearest=nearest(id_, known)))
        return id_


class Result(NamedTuple):
    answer: Answer = ""
    actions: Sequence[Action] = ()
    memory: Memory | None = None  # where it changed


Handler = Callable[[Call], Result]  # refuses with an `InputError` that is worded for the thread


class Declaration(NamedTuple):
    name: str
    arguments: str
    role: Role
    help: str
    needs_store: bool
    handler: Handler
    also_author: bool  # whatever their role; the handler limits what they may do


DECLARATIONS: dict[str, Declaration] = {}


def command(
    usage: str, role: Role, help_: str, needs_store: bool = False, also_author: bool = False
) -> Callable[[Handler], Handler]:
    def declare(handler: Handler) -> Handler:
        name, _, arguments = usage.partition(" ")
        DECLARATIONS[name] = Declaration(name, arguments, role, help_, needs_store, handler, also_author)
        return handler

    return declare


def nearest(word: str, choices: Iterable[str]) -> str:
    best = process.extractOne(word, list(choices), scorer=fuzz.ratio, score_cutoff=60)
    return best[0] if best else ""
