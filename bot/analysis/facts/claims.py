"""How the mentions of one kind, each believed so far, become facts."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from bot.analysis.facts.model import Fact, Source
from bot.analysis.facts.model import Trust as Trust
from bot.analysis.facts.text import MAX_LINE, Mention, Text
from bot.analysis.secrets import mask

MAX_VALUES = 8
MAX_EVIDENCE = 200


class Claim(NamedTuple):
    value: str
    trust: Trust
    mention: Mention
    shown: str = ""


def refines(value: str, other: str) -> bool:
    """Whether `value` says all that `other` does: 6.2.4 refines 6.2, and "ubuntu 24.04" refines "ubuntu"."""
    return value == other or value.startswith((other + ".", other + " ", other + "-"))


def agree(one: str, other: str) -> bool:
    return refines(one, other) or refines(other, one)


def settle(
    claims: Iterable[Claim], conflict: Callable[[str, str], bool] | None = None, limit: int = MAX_VALUES
) -> list[Fact]:
    """One fact for each distinct value, most trusted first. `conflict` says whether two values exclude each other."""
    ranked = [claim for claim in claims if claim.trust < Trust.FOREIGN]
    if not ranked:
        return []
    ranked.sort(key=lambda claim: (claim.trust, claim.mention.row))
    if ranked[0].trust < Trust.MENTIONED:
        ranked = [
            claim
            for claim in ranked
            if claim.trust < Trust.MENTIONED
            or (claim.value != ranked[0].value and refines(claim.value, ranked[0].value))
        ]
    kept: list[Claim] = []
    for claim in ranked:
        twin = next((place for place, other in enumerate(kept) if agree(claim.value, other.value)), None)
        if twin is None:
            kept += [claim] if len(kept) < limit else []
        elif len(claim.value) > len(kept[twin].value):
            kept[twin] = claim
    facts = [to_fact(claim) for claim in kept]
    printed = [claim for claim in ranked if claim.trust == Trust.PRINTED]
    answered = [claim for claim in ranked if claim.trust == Trust.FORM]
    if conflict and printed and answered and all(conflict(p.value, a.value) for p in printed for a in answered):
        facts[0] = replace(to_fact(printed[0]), disputes=to_fact(answered[0]))
    return facts


def without_placeholder(text: Text, claims: list[Claim], kind: str) -> list[Claim]:
    """Where a drop-down lacks their value, reporters pick any. If they say so, what they name elsewhere counts."""
    picked = {claim.value for claim in claims if claim.trust == Trust.FORM and claim.mention.line.field != "other"}
    others = [claim for claim in claims if not any(refines(value, claim.value) for value in picked)]
    if not picked or not others or not (rows := text.disowning(kind, {one.mention.row for one in others})):
        return claims
    # In "the list has no RX 6600", that is their card.
    told = [one._replace(trust=Trust.STATED) if one.mention.row in rows else one for one in others]
    return told if any(claim.trust < Trust.FOREIGN for claim in told) else claims


def to_fact(claim: Claim) -> Fact:
    source: Source = "prose"
    if claim.trust == Trust.FORM:
        source = "form"
    elif claim.trust == Trust.PRINTED or claim.mention.in_log:
        source = "log"
    elif claim.mention.asked:
        source = "form"
    return Fact(claim.value, source, _evidence(claim.mention), claim.shown or claim.value, trust=claim.trust)


_masked = lru_cache(maxsize=256)(mask)  # one line shows several facts, and many reports hold the same line


def _evidence(mention: Mention) -> str:
    """The line, or the part of a long one around the mention. Masked first, since a cut could hide a secret's shape."""
    line = _masked(mention.line.text[: 2 * MAX_LINE].strip())
    if len(line) <= MAX_EVIDENCE:
        return line
    lower, matched = line.lower(), mention.match[0].strip()
    found = lower.find(matched) if matched in lower else lower.find(matched.partition(" ")[0])
    start = max(0, min(found - MAX_EVIDENCE // 3, len(line) - MAX_EVIDENCE))
    return line[start : start + MAX_EVIDENCE].strip()
