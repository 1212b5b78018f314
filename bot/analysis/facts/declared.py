"""Reads the kinds of fact that a pack describes with patterns."""

import re
from collections.abc import Iterator, Mapping, Set
from functools import lru_cache
from itertools import chain, compress, islice

from bot.analysis import patterns
from bot.analysis.facts.claims import Claim, Trust, settle, to_fact
from bot.analysis.facts.clauses import ends_a_longer_name, opens_line, starts_a_longer_name, weigh
from bot.analysis.facts.model import Fact, FactKind, Facts, Signs
from bot.analysis.facts.text import Mention, Text
from bot.analysis.secrets import mask

MAX_VALUE = 60
MOST_TRIED = 12  # matches of one pattern: a traceback repeats a path on every line
_FRAME = re.compile(r'-packages[\\/](\w+)[\\/]\S{1,200}\.py", line ')


@lru_cache(maxsize=16)
def _pattern_set(by_kind: tuple[tuple[str, ...], ...]) -> patterns.PatternSet:
    return patterns.PatternSet(chain.from_iterable(by_kind))


def likely_patterns(text: Text, kinds: Mapping[str, FactKind]) -> set[str]:
    """One pass finds the few patterns that are worth a search."""
    return set(_pattern_set(tuple([kind.patterns for kind in kinds.values()])).likely(text.ascii))


def _trust(text: Text, mention: Mention, key: str) -> Trust:
    if key == "printed" and mention.in_log:
        return Trust.PRINTED
    trust = Trust.FOREIGN if key == "match" and ends_a_longer_name(mention) else weigh(mention, "declared")
    if trust == Trust.FOREIGN or (key == "mentioned" and mention.line.kind != "title"):
        return max(trust, Trust.MENTIONED)
    if key in ("implied", "mentioned"):
        return Trust.IMPLIED
    if key == "printed" or mention.line.kind == "title" or opens_line(mention):
        return Trust.STATED
    return Trust.FOREIGN if text.is_request and trust == Trust.MENTIONED else trust


def _sightings(text: Text, kind: FactKind, signs: Signs, likely: Set[str]) -> Iterator[tuple[str, Trust, Mention]]:
    """A value is weighed no more once the reporter or a tool has given it."""
    if signs.answer and text.has_field(kind.fields):
        yield from ((value, Trust.FORM, mention) for value, mention in text.captures(signs.answer, kind.fields))
    settled, listed = set(), False
    for key, pattern in signs.keyed:
        for value, mention in islice(text.captures(pattern), MOST_TRIED) if pattern in likely else ():
            if listed and mention.in_log:  # one such word is as good as many
                continue
            if value in settled or (signs.unless and patterns.found(signs.unless, mention.line.text)):
                continue
            if kind.single and starts_a_longer_name(mention):
                continue
            if (trust := _trust(text, mention, key)) < Trust.FOREIGN:
                yield value, trust, mention
                listed = key == "mentioned" and mention.in_log and signs is not kind
                if trust < Trust.MENTIONED or (key == "mentioned" and not mention.in_log):
                    settled.add(value)
                    if signs is not kind:  # every match stands for the same value
                        return


def _as_written(value: str, mention: Mention) -> str:
    """The text is searched in lower case. Empty if the value is part of a secret."""
    if re.fullmatch(r"[\d.]{1,20}", value):
        return value
    written = re.search(re.escape(value.strip()[:MAX_VALUE]), mask(mention.line.text), re.IGNORECASE)
    return written[0] if written else ""


def _is_listed(fact: Fact) -> bool:
    """A word somewhere in pasted output, as in a list of packages or of options."""
    return fact.trust == Trust.MENTIONED and fact.source == "log"


def _is_traced_elsewhere(text: Text, kind: FactKind) -> bool:
    """Where a traceback runs through a package that is none of the values, a name dropped beside it says little."""
    return any(all(package not in value for value in kind.values) for package in set(_FRAME.findall(text.lower)))


def read_declared(text: Text, kind: FactKind, likely: Set[str], known: Facts) -> list[Fact]:
    """`known` are the kinds read so far, which can show one of this kind's `values`."""
    shown_by_facts = {value for value, signs in kind.values.items() for name in signs.facts if known[name]}
    is_asked = text.has_field(kind.fields)
    if likely.isdisjoint(kind.patterns) and not is_asked and not shown_by_facts:
        return []
    found = ((_as_written(value, at), trust, at) for value, trust, at in _sightings(text, kind, kind, likely))
    facts = settle(Claim(value, trust, at, kind.shown.replace("*", value)) for value, trust, at in found if value)
    if not kind.values:
        return facts
    for value, signs in kind.values.items():
        if likely.isdisjoint(signs.own_patterns) and not is_asked and value not in shown_by_facts:
            continue
        shown = kind.shown.replace("*", value)
        showing = [Fact(value, f.source, f.evidence, shown, trust=f.trust) for name in signs.facts for f in known[name]]
        if not any(fact.trust < Trust.MENTIONED for fact in showing):
            seen = (Claim(value, trust, at, shown) for _, trust, at in _sightings(text, kind, signs, likely))
            showing += map(to_fact, sorted(seen, key=_weakness)[:1])
        facts += sorted(showing, key=lambda fact: fact.trust)[:1]
    facts.sort(key=lambda fact: fact.trust)
    if kind.single:
        is_traced = len(facts) > 1 and _is_traced_elsewhere(text, kind)
        weak = {fact.value for fact in facts if _is_listed(fact) or (is_traced and fact.trust == Trust.MENTIONED)}
        return sorted(facts, key=lambda fact: (fact.value in weak, kind.values.get(fact.value, kind).supporting))[:1]
    facts = [fact for fact in facts if fact.value != kind.fallback] or facts
    firm = [fact for fact in facts if fact.trust < Trust.MENTIONED]
    is_told = (fact.value in shown_by_facts or not (shown_by_facts and _is_listed(fact)) for fact in facts)
    return firm or list(compress(facts, is_told))


def _weakness(claim: Claim) -> tuple[int, ...]:
    return claim.trust, claim.trust == Trust.MENTIONED and claim.mention.in_log, claim.mention.row
