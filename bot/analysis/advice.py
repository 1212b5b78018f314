"""Which of a problem's steps are new to this reporter, with their own values filled in."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from bot.analysis import conditions, patterns, step_commands
from bot.analysis.facts.model import Fact, Facts
from bot.analysis.listening import sentences
from bot.analysis.listening.heard import Heard
from bot.analysis.problem import Problem
from bot.analysis.step import Step

MOST = 3
WORKED = "worked"  # a placeholder beside the kinds of fact: the version that worked
_PLACEHOLDER = re.compile(r"(?<![$%@])\{([a-z][a-z0-9_]*)(?:\|([^{}]+))?\}")
_HARMFUL = re.compile(r"[^\w.,+()=%-]+")  # a value stands in a code span as often as not, and must be safe in both
_NAME = re.compile(r"[\w.=/-]*(?:_|\w-|--)[\w.=/-]{3,}")  # of a variable, an option or a package


class Dropped(NamedTuple):
    kind: str
    reason: str


@dataclass(frozen=True)
class Advice:
    finding: str = ""
    steps: tuple[Step, ...] = ()  # the likeliest cure first
    struck: tuple[Step, ...] = ()  # the reporter answered that they did not help
    dropped: tuple[Dropped, ...] = ()  # they fit, but are no news
    facts: Facts = field(default_factory=Facts)  # the values that the advice is about come first


def placeholders(text: str) -> list[str]:
    return [name for name, _ in _PLACEHOLDER.findall(text)]


def _can_fill(text: str, values: dict[str, str]) -> bool:
    return all(stand_in or name in values for name, stand_in in _PLACEHOLDER.findall(text))


def _focused(heard: Heard, evidence: str, step: Step | None) -> Facts:
    """Of several cards, the one that the step is for, or that the error names. Never the version that worked."""
    tests = [pair for one in ((step.when, *step.also) if step else ()) for pair in one.items()]
    worked = heard.regression.worked if heard.regression else ""

    def distance(kind: str, fact: Fact) -> tuple[bool, ...]:
        misfit = not all(conditions.hold({kind: test}, Facts({kind: [fact]})) for name, test in tests if name == kind)
        return misfit, fact.value == worked, fact.value.lower() not in evidence.lower()

    several = {kind: values for kind, values in heard.facts.items() if len(values) > 1}
    ordered = {kind: sorted(values, key=lambda fact: distance(kind, fact)) for kind, values in several.items()}
    return Facts({**heard.facts, **ordered}, heard.facts.kinds)


def _values(facts: Facts, heard: Heard) -> dict[str, str]:
    values = {kind: found[0].value for kind, found in facts.items() if found}
    values |= {WORKED: heard.regression.worked} if heard.regression and heard.regression.worked else {}
    for name, kind in facts.kinds.items():
        values |= {kind.placeholder: values[name]} if kind.placeholder and name in values else {}
    from_tables = {kind: found[0].value for kind, found in heard.facts.derived.items() if found}
    return {name: _HARMFUL.sub(" ", value) for name, value in values.items()} | from_tables


def _stand_ins(facts: Facts) -> dict[str, str]:
    return {key: kind.unknown or name.upper() for name, kind in facts.kinds.items() for key in (name, kind.placeholder)}


def _filled(text: str, values: dict[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[2] or found[0]), text.strip())


def _filled_if_known(text: str | None, values: dict[str, str]) -> str:
    return _filled(text, values) if text and _can_fill(text, values) else ""


def _fitting(problem: Problem, heard: Heard, evidence: str) -> Iterator[Step]:
    groups = set()
    is_elsewhere = partial(step_commands.is_for_other_systems, facts=heard.facts, report=heard.text)
    for step in problem.steps:
        if (step.group and step.group in groups) or not heard.fits(step, evidence):
            continue
        if not step.verbatim and is_elsewhere(step.text):
            continue
        has_blanks = any(text and placeholders(text) for text in (step.text, step.verify, step.link, step.finding))
        values = _values(_focused(heard, evidence, step), heard) if has_blanks else {}
        if step.verbatim:
            values = _stand_ins(heard.facts) | values
        elif not _can_fill(step.text, values):
            continue
        groups.add(step.group)
        extras = {key: _filled_if_known(getattr(step, key), values) for key in ("verify", "link", "finding")}
        extras |= {"verify": ""} if is_elsewhere(step.verify) else {}
        yield step.model_copy(update={"text": _filled(step.text, values), **extras})


def _why_no_news(step: Step, heard: Heard) -> str:
    """Going by the opening post, but for what is given: that may have come since."""
    if step.asks and step.asks not in heard.lacking:
        return f"{step.asks} is given"
    if any(map(heard.opening.has, step.tried)):
        return "it was tried, or is in place"
    if step.despite:
        return ""
    if step.kind != "advice" and any(step_commands.is_in_place(step.text, post) for post in heard.documents[:1]):
        return "its setting is in place"
    if heard.tried.get(step.kind) == 0:
        return "that kind of remedy was tried, or is in place"
    remedies = (pack.remedies.get(step.kind) for pack in heard.library.packs.values())
    if step.regression is None and heard.regression and any(remedy and remedy.upgrade for remedy in remedies):
        return "an earlier version worked"
    return ""


def _is_named(step: Step, answer: str, heard: Heard) -> bool:
    remedies = [pack.remedies[step.kind] for pack in heard.library.packs.values() if step.kind in pack.remedies]
    names = (name.partition("=")[0] for code in step_commands.code_spans(step.text) for name in _NAME.findall(code))
    own = (*step.tried, *(pattern for remedy in remedies for pattern in (*remedy.about, *remedy.shown)))
    return patterns.any_found(own, answer) or any(name.lower() in answer.lower() for name in names)


def _in_vain(steps: list[Step], heard: Heard) -> Iterator[Step]:
    """Each answer speaks of the steps that stood then. "That did not help" strikes a step only if it stood alone."""
    left = list(steps)
    for answer in heard.comments:
        if not (text := sentences.told_in_vain(answer)):
            continue
        shown = left[:MOST]
        named = [step for place, step in enumerate(shown, 1) if _is_named(step, text, heard) or _counts(place, text)]
        if sentences.says("all_in_vain", text) or (len(shown) == 1 and sentences.says("that_in_vain", text)):
            named = shown
        left = [step for step in left if step not in named]
        yield from named


def _counts(place: int, text: str) -> bool:
    ordinal = ("first", "second", "third")[place - 1]
    return patterns.found(rf"\bsteps? (\d(,| and|, and) )*{place}\b|\b{ordinal} (step|suggestion|one|option)", text)


def _distinct(steps: Iterable[Step]) -> list[Step]:
    return list({step.text: step for step in steps}.values())


def advise(problem: Problem, heard: Heard, evidence: str = "") -> Advice:
    judged = [(step, _why_no_news(step, heard)) for step in _distinct(_fitting(problem, heard, evidence))]
    news = [step for step, reason in judged if not reason]
    struck = list(_in_vain(news, heard))
    left = (step for step in news if step not in struck)
    steps = [step for place, step in enumerate(left) if place < MOST or step.verbatim]
    first = next(iter(steps or struck), None)
    facts = _focused(heard, evidence, first)
    findings = [step.finding for step in steps if step is first or step.verbatim]
    finding = next(filter(None, (*findings, _filled_if_known(problem.finding, _values(facts, heard)))), problem.title)
    dropped = tuple(Dropped(step.kind, reason) for step, reason in judged if reason)
    return Advice(finding, tuple(steps), tuple(struck), dropped, facts)
