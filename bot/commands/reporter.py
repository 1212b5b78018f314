"""Commands with which a maintainer has the bot answer the reporter."""

import re
from itertools import takewhile

from bot.analysis.commands import Command
from bot.commands.declaration import Call, Result, command, nearest
from bot.core import markup
from bot.core.snapshot import Role
from bot.core.wording import render, say
from bot.errors import InputError
from bot.issues.replies import requests

FREE_TEXT = "answer"  # the topic of a question in a maintainer's own words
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


def _filled(text: str, is_code: bool, call: Call) -> str:
    facts = call.analysis.facts

    def value(placeholder: re.Match[str]) -> str:
        kind, fallback = placeholder.groups()
        if kind == "author":
            return markup.mention(call.snapshot.thread.author) or fallback or ""
        if kind not in facts.kinds:
            if is_code:  # braces of the code's own
                return placeholder[0]
            raise InputError(say("unknown_placeholder", kind=kind, kinds=["author", *facts.kinds]))
        if facts[kind]:
            return (
                re.sub(r"[^\w.,:=+/ -]", "", markup.one_line(facts[kind][0].value))
                if is_code
                else markup.text(facts[kind][0].value)
            )
        if fallback is None:
            raise InputError(say("fact_missing", kind=kind))
        return fallback

    return _PLACEHOLDER.sub(value, text)


@command("reply NAME", Role.TRIAGE, "Post one of this repository's saved replies")
def reply(call: Call) -> Result:
    saved = {name.lower(): text for name, text in call.snapshot.config.replies.items()}
    name = call.command.argument.strip("`").lower()
    if name not in saved:
        raise InputError(say("unknown_reply", names=list(saved), nearest=nearest(name, saved)))
    parts = enumerate(markup.around_code(saved[name].strip()))
    return Result(markup.without_markers("".join(_filled(part, index % 2 == 1, call) for index, part in parts)))


def duplicate_target(written: Command) -> int:
    number = re.fullmatch(r"(?i)(?:of +)?#?(\d{1,9})\.?", written.argument)
    return int(number[1]) if number else 0


@command("duplicate #N", Role.TRIAGE, "Link and label as a duplicate; a person closes")
def duplicate(call: Call) -> Result:
    number = duplicate_target(call.command)
    if not number or number == call.snapshot.thread.number:
        raise call.misused()
    if number in call.snapshot.missing_issues:
        raise InputError(say("no_such_issue", number=number))
    return Result(say("duplicate", number=number), memory=call.snapshot.memory.but(duplicate_of=number))
