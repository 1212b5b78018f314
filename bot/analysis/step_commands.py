"""What the code spans of a step's text show by themselves, with no condition written for it."""

import re

from bot import shipped
from bot.analysis.document.model import Document
from bot.analysis.facts.model import Facts
from bot.analysis.listening.sentences import done, says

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


def is_for_other_systems(text: str, facts: Facts) -> bool:
    """Such as `apt` on Fedora. A step that offers the reporter's own program too is for them."""
    families = shipped.table("software.yaml")["families"].values()
    programs = {word for span in code_spans(text) for word in span.removeprefix("sudo ").split()[:1]}
    named = [family for family in families if programs.intersection(family["programs"])]
    own = [family for family in families if any(os.value.startswith(tuple(family["systems"])) for os in facts["os"])]
    return bool(own and named) and not any(family in named for family in own)
