"""A diagnosis and an environment in words."""

from typing import NamedTuple

from bot.analysis import conditions
from bot.analysis.diagnosis import Diagnosis
from bot.analysis.facts import disagreements
from bot.analysis.facts.model import Fact, Facts
from bot.policy import markup
from bot.policy.wording import say


class Explanation(NamedTuple):
    headline: str
    hedged: bool
    evidence: str
    by_maintainer: bool
    advice: tuple[str, ...]


def _regression(diagnosis: Diagnosis, facts: Facts) -> list[str]:
    for name, fixed in diagnosis.problem.fixed_in.items():
        used = facts["rocm"][:1] if name == "rocm" else [f for f in facts["framework"] if f.value.startswith(name)]
        if any(conditions.within(fact.value, ">=", fixed) for fact in used):
            return [say("regression", product="ROCm" if name == "rocm" else name, version=fixed)]
    return []


def explain(diagnosis: Diagnosis, facts: Facts) -> Explanation:
    problem = diagnosis.problem
    headline = next((advice.finding for advice in diagnosis.advice if advice.finding), problem.finding or problem.title)
    gfx = facts["gpu"][0].value if facts["gpu"] else "gfxNNNN"
    advice = [markup.without_markers(advice.text.strip().replace("{gfx}", gfx)) for advice in diagnosis.advice]
    return Explanation(
        markup.without_markers(" ".join(headline.split()).rstrip(".")),
        diagnosis.hedged,
        diagnosis.evidence,
        diagnosis.basis == "maintainer",
        (*_regression(diagnosis, facts), *advice),
    )


def _shown(fact: Fact, kind: str) -> str:
    shown = fact.shown or fact.value
    return markup.text(f"ROCm {shown}" if kind == "rocm" and not shown.startswith("ROCm") else shown)


def environment(facts: Facts) -> str:
    """One line, with the most trusted value of each kind."""
    conflicts = disagreements(facts)
    parts = []
    for kind in ("gpu", "os", "platform", "compiler", "build_type", "framework", "rocm"):
        if kind in conflicts:
            logged, claimed = conflicts[kind]
            claim = markup.text(claimed.value) if kind == "rocm" else _shown(claimed, kind)
            parts.append(say("disagreement", logged=_shown(logged, kind), claimed=claim))
        elif facts[kind]:
            parts.append(_shown(facts[kind][0], kind))
    return " · ".join(parts)
