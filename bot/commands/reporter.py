"""Commands with which a maintainer has the bot answer the reporter."""

import re
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple
from urllib.parse import urlsplit

from bot.commands.declaration import DECLARATIONS, Call, Result, ToReporter, command, nearest
from bot.core import markup
from bot.core.snapshot import Role, Snapshot
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.replies import requests
from bot.issues.waiting import FREE_TEXT

_REPOSITORY = r"[A-Za-z0-9_-]{1,39}/[A-Za-z0-9_.-]{1,100}"
_PLACEHOLDER = re.compile(r"(?<!\$)\{([a-z_]+)(?:\|([^{}\n]*))?\}")


def _topics_and_question(argument: str, known: list[str]) -> tuple[list[str], str]:
    """Topics come first, each before a comma. One stray word is a typo, and no question."""
    words = [word.strip("`.") for word in argument.lower().replace(",", " ").split() if word != "and"]
    stray = [word for word in words if word not in known]
    if not words or (len(stray) == 1 and not argument.endswith("?")):
        raise InputError(say("unknown_topic", topics=known, nearest=nearest("".join(stray), known)))
    if not stray:
        return words, ""
    parts = argument.split(",")
    names = list(takewhile(known.__contains__, (part.strip("` ").lower() for part in parts)))
    return names, ",".join(parts[len(names) :]).strip()


@command("ask TOPIC | QUESTION", Role.TRIAGE, "Ask the reporter for `dmesg`, a `log`, `versions` or anything else")
def ask(call: Call) -> Result:
    snapshot, memory = call.snapshot, call.snapshot.memory
    names, question = _topics_and_question(call.command.argument, requests.topics(snapshot.library))
    topics = requests.expanded(names, snapshot.library)
    topics = [
        topic for topic in topics if topic in names or not requests.is_foreign(topic, call.analysis, snapshot.library)
    ]
    wanted = requests.requests_for(topics, call.analysis, snapshot.library)
    requested = dict(memory.requested) | dict.fromkeys([*topics, *[FREE_TEXT] * bool(question)], call.comment.post.id)
    question = markup.without_markers(question)
    answer = render("ask", author=markup.mention(snapshot.thread.author), requests=wanted, question=question)
    return Result(answer, memory=memory.but(requested=tuple(requested.items())))


def _filled(text: str, is_code: bool, author: str, values: Mapping[str, str]) -> str:
    def value(placeholder: re.Match[str]) -> str:
        kind, fallback = placeholder.groups()
        if kind == "author":
            return markup.mention(author) or fallback or ""
        if kind not in values:
            if is_code:  # braces of the code's own
                return placeholder[0]
            raise InputError(say("unknown_placeholder", kind=kind, kinds=["author", *values]))
        if values[kind]:
            return re.sub(r"[^\w.,:=+/ -]", "", markup.one_line(values[kind])) if is_code else markup.text(values[kind])
        if fallback is None:
            raise InputError(say("fact_missing", kind=kind))
        return fallback

    return _PLACEHOLDER.sub(value, text)


def saved_reply(text: str, author: str, values: Mapping[str, str]) -> str:
    """`values` has every kind of fact, with the report's first value or an empty one."""
    parts = enumerate(markup.around_code(text.strip()))
    return markup.without_markers("".join(_filled(part, index % 2 == 1, author, values) for index, part in parts))


@command("reply NAME", Role.TRIAGE, "Post one of this repository's saved replies")
def reply(call: Call) -> Result:
    saved, facts = {name.lower(): text for name, text in call.snapshot.config.replies.items()}, call.analysis.facts
    name = call.command.argument.strip("`").lower()
    if name not in saved:
        raise InputError(say("unknown_reply", names=list(saved), nearest=nearest(name, saved)))
    values = {kind: facts[kind][0].value if facts[kind] else "" for kind in facts.kinds}
    return Result(ToReporter(saved_reply(saved[name], call.snapshot.thread.author, values)))


class Original(NamedTuple):
    """The issue that another repeats."""

    repo: str  # empty for the thread's own
    number: int

    @property
    def words(self) -> str:
        return say("duplicate", repo=self.repo, number=self.number)


def original(written: str, repo: str, thread_url: str) -> Original | None:
    """From `#6`, `OWNER/REPO#6`, or an address on the thread's own site."""
    site = re.escape(urlsplit(thread_url).netloc or "github.com")
    address = rf"https?://(?:www\.)?{site}/({_REPOSITORY})/(?:issues|pull)/([0-9]{{1,9}})(?:[/?#]\S*)?"
    text = re.sub(r"(?i)^of +", "", written.strip()).removesuffix(".").strip("<>`")
    found = re.fullmatch(rf"(?:({_REPOSITORY})#|#)?([0-9]{{1,9}})", text) or re.fullmatch(address, text, re.IGNORECASE)
    if not (found and int(found[2])):
        return None
    return Original("" if (found[1] or repo).lower() == repo.lower() else found[1], int(found[2]))


def as_duplicate(written: str, snapshot: Snapshot) -> Result:
    """Another repository is not looked into: the answer would tell the thread what the bot can see there."""
    thread = snapshot.thread
    of = original(written, thread.repo, thread.url)
    if of is None or of == ("", thread.number):
        raise InputError(say("usage", declaration=DECLARATIONS["duplicate"]))
    if not of.repo and of.number in snapshot.missing_issues:
        raise InputError(say("no_such_issue", number=of.number))
    return Result(ToReporter(of.words), memory=snapshot.memory.but(duplicate_of=of.number))


@command("duplicate #N | OWNER/REPO#N | URL", Role.TRIAGE, "Link and label as a duplicate; a person closes")
def duplicate(call: Call) -> Result:
    return as_duplicate(call.command.argument, call.snapshot)
