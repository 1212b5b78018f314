"""What maintainers said with `/triage known` and `/triage wrong`."""

from collections.abc import Iterator, Sequence, Set
from typing import NamedTuple

from bot.analysis import commands
from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.posts import diagnose
from bot.analysis.signatures import Library
from bot.analysis.thread import Thread
from bot.history.maintainers import is_maintainer
from bot.model_files import load_models


class Correction(NamedTuple):
    problem: str
    positive: bool
    title: str
    body: str


def _diagnosed(thread: Thread, library: Library) -> list[str]:
    documents = [parse(thread.title, thread.body)]
    diagnoses, _ = diagnose(documents, extract(documents, library.kinds), library)
    by_signature = [diagnosis.problem.id for diagnosis in diagnoses if diagnosis.recognised]
    return by_signature or [guess.id for guess in load_models(None).classifier.guess(documents) if guess.sure]


def in_comments(threads: Sequence[Thread], maintainers: Set[str], library: Library) -> Iterator[Correction]:
    """The last verdict on each problem of a thread. A bare `wrong` means whatever the bot says of it."""
    for thread in threads:
        verdicts: dict[str, bool] = {}
        for post in thread.comments:
            for command in commands.parse(post.body) if is_maintainer(post, maintainers) else ():
                named = [word.strip("`.,") for word in command.argument.lower().split()[:1]]
                if command.name == "known":
                    verdicts |= dict.fromkeys(named, True)
                elif command.name == "wrong":
                    verdicts |= dict.fromkeys(named or [*verdicts, *_diagnosed(thread, library)], False)
        yield from (Correction(id_, positive, thread.title, thread.body) for id_, positive in verdicts.items())
