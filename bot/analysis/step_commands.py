"""What the code spans of a step's text show by themselves, with no condition written for it."""

import re
from typing import Any

from bot import shipped
from bot.analysis import conditions, patterns
from bot.analysis.document.model import Document
from bot.analysis.facts.model import Facts
from bot.analysis.listening.sentences import done, says
from bot.analysis.patterns import SearchText

_SETTING = re.compile(r"(?<![\w-])(?:-D)?([A-Z]\w{5,}=[\w.]+|/etc/[\w./-]+-[\w.-]+)")


def code_spans(text: str) -> list[str]:
    return text.split("`")[1::2]


def is_in_place(text: str, post: Document) -> bool:
    """Whether the step is nothing but settings, and the post has them, other than in a message that suggests them."""
    settings = [_SETTING.findall(span) for span in code_spans(text)]
    if not settings or not all(settings):
        return False
    lines = [line.text.replace('"', "").replace("'", "") for line in done(post).lines if line.kind != "quote"]

    def has(setting: str) -> bool:
        whole = re.compile(re.escape(setting) + r"(?![\w-]|\.\w)")
        return any(setting in line and whole.search(line) and not says("suggests", line) for line in lines)

    return all(has(setting) for in_span in settings for setting in in_span)


def _own(systems: list[dict[str, Any]], facts: Facts, report: SearchText) -> list[dict[str, Any]]:
    """A machine may have two package managers, in a container and around it."""
    known = [one for one in systems if "when" in one and conditions.hold(one["when"], facts)]
    return known or [one for one in systems if "shown" in one and report.has(one["shown"])]


def is_for_other_systems(text: str, facts: Facts, report: SearchText) -> bool:
    """Such as `apt` on Fedora or on Windows. A step that offers the reporter's own command too is for them."""
    spans = "\n".join(code_spans(text))
    for systems in shipped.table("commands.yaml").values():
        named = [one["commands"] for one in systems if patterns.found(one["commands"], spans)]
        if named and (own := _own(systems, facts, report)) and not any(one["commands"] in named for one in own):
            return True
    return False
