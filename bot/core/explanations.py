"""A diagnosis and an environment in words."""

import re
from typing import NamedTuple

from bot.analysis import conditions
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.facts.model import Facts
from bot.analysis.step import Step
from bot.core import markup
from bot.core.wording import say

_THREAD = re.compile(r"^https://github\.com(?=/[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")


class Explanation(NamedTuple):
    headline: str
    hedged: bool
    evidence: str
    by_maintainer: bool
    advice: tuple[str, ...]  # Markdown: the remarks, then the steps
    remarks: int = 0  # how many of those are no steps
    struck: tuple[str, ...] = ()
    uncertain: bool = False

    @property
    def sentence(self) -> str:
        """The headline standing alone. A name such as rocBLAS or gfx1100 keeps its spelling."""
        return re.sub(r"^[a-z]+\b(?= )", lambda word: word[0].capitalize(), self.headline)


def _regression(diagnosis: Diagnosis, facts: Facts) -> list[str]:
    for name, fixed in diagnosis.problem.fixed_in.items():
        kind = facts.kinds.get(name)
        used = facts[name][:1] if kind else [fact for fact in facts["framework"] if fact.value.startswith(name)]
        if any(conditions.within(fact.value, ">=", fixed) for fact in used):
            return [say("regression", product=(kind and kind.name) or name, version=fixed)]
    return []


def _in_words(step: Step) -> str:
    # A plain link to a thread would post a cross-reference there, for every reply.
    link = markup.link("Source", _THREAD.sub("https://redirect.github.com", step.link)) if step.link else ""
    parts = (step.text, step.verify, f"({link})" if "](" in link else "")
    return markup.without_markers(" ".join(filter(None, parts)))


def explain(diagnosis: Diagnosis, facts: Facts, title: str = "") -> Explanation:
    """The issue's `title` is not quoted back, nor a sentence of its author's under a headline that retells it."""
    advice, remarks = diagnosis.advice, _regression(diagnosis, facts)
    quoted = diagnosis.evidence.rpartition("… ")[2].removesuffix(" …").replace("`", "")
    is_plain = quoted in " ".join(title.replace("`", "").split()) or (
        diagnosis.in_prose and diagnosis.problem.uncertain
    )
    return Explanation(
        markup.without_markers(" ".join((advice.finding or diagnosis.problem.title).split()).rstrip(".")),
        diagnosis.hedged,
        "" if is_plain else diagnosis.evidence,
        diagnosis.basis == "maintainer",
        (*remarks, *map(_in_words, advice.steps)),
        len(remarks) + (len(advice.steps) if all(step.verbatim for step in advice.steps) else 0),
        tuple(markup.without_markers(" ".join(step.text.split())) for step in advice.struck),
        diagnosis.problem.uncertain or (diagnosis.hedged and not diagnosis.evidence),
    )


def environment(facts: Facts) -> str:
    """One line, with the first value of each kind."""
    parts = []
    for _, name in sorted((kind.footer, name) for name, kind in facts.kinds.items() if kind.footer is not None):
        if facts[name] and (claimed := (logged := facts[name][0]).disputes):
            claim = claimed.shown.removeprefix(f"{facts.kinds[name].name} ")
            parts.append(say("disagreement", logged=markup.text(logged.shown), claimed=markup.text(claim)))
        elif facts[name]:
            parts.append(markup.text(facts[name][0].shown))
    return " · ".join(parts)
