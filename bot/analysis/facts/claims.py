"""How far a mention is believed, and how the mentions of one kind become facts."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import IntEnum
from typing import NamedTuple

from bot.analysis.facts.model import Fact, Source
from bot.analysis.facts.text import MAX_LINE, Mention
from bot.analysis.secrets import mask

MAX_VALUES = 8
MAX_EVIDENCE = 200


class Trust(IntEnum):
    PRINTED = 0  # a tool described the machine
    FORM = 1  # the answer to a form's question about it
    STATED = 2  # the reporter said that it is theirs
    IMPLIED = 3  # follows from something else, such as a wheel's name
    MENTIONED = 4  # counts only if nothing above is known
    FOREIGN = 5  # a build target, a version that still worked, another machine: never a fact


class Claim(NamedTuple):
    value: str
    trust: Trust
    mention: Mention
    shown: str = ""


_CLAUSE_END = re.compile(
    r"(?<!e\.g)[.!?;] |, (?:and|so|which|where)\b| (?:but|however|whereas|while|although|though)\b"
)
_FOREIGN_BEFORE = re.compile(
    r"(?<!not )(?<!n't )(?<!never )(?<!to )(?<!longer )(?<!stopped )\b(?:worked|works|working|fine|passes|passed|succeeds|ok)"
    r"(?: \w+){0,3} (?:on|with|in|under|using|for|until)\b(?:(?! now| fail| since| after|, )[^\n]){0,40}$"
    r"|\b(?:(?:up|down)grad\w+|updat\w+|mov\w+|migrat\w+|switch\w+|coming|came)(?: \w+){0,2} from(?:(?! to | ?-?>).){0,25}$"
    r"|\b(?:colleague|co-?worker|friend|someone|somebody|another user|other (?:users|people)|others)\b.{0,50}$"
    r"|\be\.g\b[^)]{0,40}$|\bsuccessfully (?:on|with)\b[^,]{0,30}$"
    r"|\b(?:previously|used to|last (?:known )?(?:good|working)|no (?:issues?|problems?)|unlike)\b[^,]{0,35}$"
    r"|(?:n't|\bnot|\bnever|cannot) (?:\w+ )?(?:happen|occur|reproduc|seen?\b|observ|affect|present|test|tried|have th)"
    r"[^,]{0,40}$"
    r"|\b(?:prior to|before|than|until|instead of|requires?|such as|not|no|without|plan\w* to \w+"
    r"|(?:buy|buying|get|considering)|supports?|support for|supported \w+ (?:are|is)|fixed in)"
    r":? (?:(?:the|an?|amd|radeon|instinct|rocm|on|in) ){0,3}$"
)
_FOREIGN_AFTER = re.compile(
    r"(?:(?! not|n't| fail| crash| and | no longer| never| only| used| stop| broke)[^,]){0,35}"
    r"\b(?:(?:works?|worked|working|runs?|ran|builds?|is|was|were|are) (?:just |perfectly )?"
    r"(?:fine|well|ok|okay|correctly|perfectly|great|successfully|as expected|without|unaffected)|worked|passes)\b"
    r"|[^,]{0,25}(?:n't|\bnot) (?:have|has|see|show|affected)(?: th| any|\W*$)"
    r"|,? (?:everything|it|this|all) (?:work(?:s|ed)|was fine)|\W{1,4}(?:works|good|ok|pass)\W*$"
)
_OWN = re.compile(
    r"\b(?:i|we)(?:'m| am|'re| are|'ve| have| just| also| currently){0,2} "
    r"(?:us|run|on|have|got|own|install|upgrad|updat)|\bmy\b.{0,30}$|\bour (?:\w+ )?$|^\W{0,3}\d{0,2}\W{0,3}install(?:ed)? $"
    r"|\b(?:reproduc\w+|happens|occurs|fails?|failing|crash\w*|observed|seen|same \w+|the case|tested|tried) (?:\w+ )?(?:on|with|using)\b"
)
_LABELLED = re.compile(
    r"\b(?:os|system|distro|distribution|platform|host|gpus?|cards?|hardware|devices?|archs?|architecture|rocm|version"
    r"|compiler|env|environment|setup|driver|runner|machine|container|image)s?(?: \w+)? ?[:|]"
)
_ISSUE_TITLE = re.compile(r"\[#\d[^\]]*$")  # the text of a link to another issue
_TROUBLE = re.compile(
    r"fail|error|crash|hang|broke|issue|\bbug|stuck|fault|n't|\bnot\b|cannot|unable|slow|time[ds]? ?out|missing|flak|wrong"
)
_IN_LINK = re.compile(r"(?:https?://|www\.)[^\s)\]]*$")


def in_link(mention: Mention) -> bool:
    return bool(_IN_LINK.search(mention.before))


def weigh(mention: Mention, kind: str) -> Trust:
    """How far to believe a value that a person wrote, by where it stands and by the clause around it."""
    if in_link(mention) or _ISSUE_TITLE.search(mention.before):
        return Trust.FOREIGN
    before = _CLAUSE_END.split(mention.before)[-1]
    after = _CLAUSE_END.split(mention.after, maxsplit=1)[0]
    if not mention.in_log and (_FOREIGN_BEFORE.search(before) or _FOREIGN_AFTER.match(after)):
        return Trust.FOREIGN
    if mention.asked == kind and mention.line.kind != "heading":
        return Trust.FORM
    if _LABELLED.search(before[-70:]) or (not mention.in_log and _OWN.search(before)):
        return Trust.STATED
    return Trust.MENTIONED


def is_about_trouble(mention: Mention) -> bool:
    """Whether something goes wrong in this line, as it does not in a plan or a list of supported things."""
    return bool(_TROUBLE.search(mention.before + mention.after))


def refines(value: str, other: str) -> bool:
    """Whether `value` says all that `other` does: 6.2.4 refines 6.2, and "ubuntu 24.04" refines "ubuntu"."""
    return value == other or value.startswith((other + ".", other + " "))


def agree(one: str, other: str) -> bool:
    return refines(one, other) or refines(other, one)


def settle(
    claims: Iterable[Claim], conflict: Callable[[str, str], bool] | None = None, limit: int = MAX_VALUES
) -> list[Fact]:
    """One fact for each distinct value, most trusted first. `conflict` says whether two values exclude each other."""
    ranked = sorted((claim for claim in claims if claim.trust < Trust.FOREIGN), key=lambda c: (c.trust, c.mention.row))
    if ranked and ranked[0].trust < Trust.MENTIONED:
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


def to_fact(claim: Claim) -> Fact:
    source: Source = "prose"
    if claim.trust == Trust.FORM:
        source = "form"
    elif claim.trust == Trust.PRINTED or claim.mention.in_log:
        source = "log"
    return Fact(claim.value, source, _evidence(claim.mention), claim.shown or claim.value)


def _evidence(mention: Mention) -> str:
    """The line, or the part of a long one around the mention. Masked first, since a cut could hide a secret's shape."""
    line = mask(mention.line.text[: 2 * MAX_LINE].strip())
    if len(line) <= MAX_EVIDENCE:
        return line
    lower, matched = line.lower(), mention.match[0].strip()
    found = lower.find(matched) if matched in lower else lower.find(matched.partition(" ")[0])
    start = max(0, min(found - MAX_EVIDENCE // 3, len(line) - MAX_EVIDENCE))
    return line[start : start + MAX_EVIDENCE].strip()
