"""The AMD GPUs in the machine, as opposed to those that something was built for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.analysis.facts.claims import Claim, Trust, settle, to_fact, without_placeholder
from bot.analysis.facts.clauses import is_about_trouble, weigh
from bot.analysis.facts.hardware import GFX, card_named, card_names, is_integrated, poses_as
from bot.analysis.facts.model import Fact
from bot.analysis.facts.settings import read_overrides
from bot.analysis.facts.text import Mention, Text

_GFX = re.compile(GFX)
_INVENTORY = re.compile(
    r"(?:^|\s)(?:name|marketing name|market_name|board name|card series|card model|gfx version|device name"
    r"|target_graphics_version|gcnarchname)(?: \(amd\))?:? (?:(?:amd|radeon|instinct|pro|ai|rx|ryzen|\d) ){0,5}$"
    r"|(?:vga compatible|display) controller|processing accelerators|\[amd/ati\]|gpu models and configuration"
)
_DEVICE = re.compile(
    r"(?:\b(?:device|gpu|agent|card)s?(?: ?\[?#?\d{1,2}\]?)?(?: name| arch\w*| type)?|gcnarchname"
    r"|amdgpu version|amd arch"
    r"|compute|gpu_type|\bname|detected \w+|cuda:\d)[ :='\"(]{1,4}(?:(?:amd|radeon|instinct|pro|ai|rx) ){0,4}$"
    r"|(?:radeon|instinct)[\w /]{0,24}[,(] ?$"
)
_TARGET = re.compile(
    r"(?:targets?|families|family|offload-arch|rocm_archs?|gpu_archs?|architectures|mcpu|march|arch list|archs? ?="
    r"|override\w*|cuda gpu architecture"
    r"|\bsupported(?: \w+){1,3}:"
    r"|\b(?:build|built|compil|kernel|librar|wheel|binar|packag|supported|available)\w*(?: \S+){0,3} (?:for|are)"
    r"|target(?:ing|s)|\bas(?: an?)?|spoof\w*|pretend\w*)"
    r"(?:[\s=:\"'(\[,;/+-]|gfx\w{1,6}|xnack|sramecc|and|or|to){0,60}$"
)
_END_OF_TARGETS = re.compile(r"gfx[\w:+-]{3,20};$")
_ABOUT_A_BUILD = re.compile(r"clang|tensile::|asm caps|[ -]targets?\b|\bfamil(?:y|ies)|\bbuilding\b")
_IN_USE = re.compile(r"\b(?:(?:ran|run|runs|running|tested) (?:on|with)|using|i have|my) (?:\w+ ){0,2}$")
_IN_NAME = re.compile(r"[/_\\.-]$")
_RUNNER = re.compile(r"(?:linux|windows)-(?:[\w.]{1,8}-){0,2}$")
_PROCESSOR = re.compile(r"(?:ryzen|\br[3579]|threadripper|core)[ \d]{0,4}$")
_QUANTITY = re.compile(r"(?<![a-z])\dx$|radeon$|amd$|instinct$|pro$")
_SIZE = re.compile(r"\d+[gms]")  # 780M is also a size, and 8060s a time
_GRAPHICS_WORDS = re.compile(r"amd|gpu|apu|radeon|graphics|gfx")


def _claims(text: Text) -> list[Claim]:
    claims = without_placeholder(text, [*_architectures(text), *_cards(text)], "gpu")
    return [claim for claim in claims if claim.trust < Trust.FOREIGN]


def _refuted(claims: list[Claim]) -> Iterator[Claim]:
    """Architectures that a tool prints only because of an override, which the report need not mention."""
    printed = [claim for claim in claims if claim.mention.in_log and claim.mention.match[0].startswith("gfx")]
    matches = {claim.mention.match for claim in printed}
    named = {claim.value for claim in claims if claim.mention.match not in matches}
    # rocminfo prints the marketing name two lines below the architecture.
    for claim in claims:
        if claim.mention.before.startswith("marketing name"):
            above = (c for c in printed if c.mention.before == "name: " and 0 < claim.mention.row - c.mention.row < 3)
            yield from (other for other in above if other.value != claim.value)
    unseen = {claim.value for claim in claims if claim.trust < Trust.MENTIONED} - {claim.value for claim in printed}
    borrowed = {gfx for own in unseen for gfx in poses_as(own)} - named
    yield from (claim for claim in printed if claim.value in borrowed and claim.trust == Trust.PRINTED)


def read_disguises(text: Text) -> list[Fact]:
    return settle(_refuted(text.read(_claims)))


def read_gpus(text: Text) -> list[Fact]:
    claims = _with_unused_card(_without_disguises(text.read(_claims), text.read(read_overrides)))
    names = {claim.value: claim.shown for claim in sorted(claims, key=lambda c: c.trust)[::-1] if claim.shown}
    claims = [c._replace(shown=f"{names[c.value]} ({c.value})" if c.value in names else c.value) for c in claims]
    overruled = _overruled(claims)
    facts = settle(claim for claim in claims if claim.value not in {other.value for other in overruled})
    facts.sort(key=lambda fact: is_integrated(fact.value))
    if overruled:
        place = next((place for place, fact in enumerate(facts) if fact.source == "log"), 0)
        facts[place] = replace(facts[place], disputes=to_fact(overruled[0]))
    return facts


def _with_unused_card(claims: list[Claim]) -> list[Claim]:
    """Where only the log names a GPU firmly, and that is integrated, the one card that the reporter names is theirs."""
    firm = [claim for claim in claims if claim.trust < Trust.MENTIONED]
    if not firm or not all(claim.mention.in_log and is_integrated(claim.value) for claim in firm):
        return claims
    cards = [claim for claim in claims if claim.shown and not claim.mention.in_log and not is_integrated(claim.value)]
    is_one = len({claim.value for claim in cards}) == 1
    return [*claims, cards[0]._replace(trust=Trust.IMPLIED)] if is_one else claims


def _overruled(claims: list[Claim]) -> list[Claim]:
    """Where the drop-down lacks their card, reporters pick any. One that they also name elsewhere is real."""
    printed = {claim.value for claim in claims if claim.trust == Trust.PRINTED}
    answered = [claim for claim in claims if claim.trust == Trust.FORM]
    if not printed or printed & {claim.value for claim in answered}:
        return []
    written = {claim.value for claim in claims if claim.trust > Trust.FORM}
    if all(map(is_integrated, printed)) and not written & printed:  # the card may be the one that is not detected
        return []
    return [claim for claim in answered if claim.value not in written]


def _without_disguises(claims: list[Claim], overrides: Sequence[Fact]) -> list[Claim]:
    """Under HSA_OVERRIDE_GFX_VERSION, tools print the architecture that the card pretends to be."""
    versions = (map(int, fact.value.split(".")) for fact in overrides)
    disguises = {"gfx{}{:x}{:x}".format(*version) for version in versions}
    disguises.update(claim.value for claim in _refuted(claims))
    real = [c for c in claims if c.value not in disguises or not c.mention.match[0].startswith("gfx")]
    return real if any(claim.value not in disguises for claim in real) else claims


def _trust(text: Text, mention: Mention) -> Trust:
    before = mention.before[-80:]
    if _INVENTORY.search(before):
        return Trust.PRINTED
    if _TARGET.search(before) and mention.asked != "gpu":
        return Trust.FOREIGN
    if mention.in_log and mention.asked != "gpu" and _DEVICE.search(before) and not _GFX.search(mention.after[:12]):
        return Trust.PRINTED
    if _RUNNER.search(before) and "://" not in before:
        return Trust.STATED
    if mention.in_log and not before and len(mention.after) < 3:  # as rocm_agent_enumerator prints it
        return Trust.FORM if mention.asked == "gpu" else Trust.MENTIONED
    if _IN_NAME.search(before) and mention.in_log and mention.asked != "gpu":
        return Trust.FOREIGN
    trust = weigh(mention, "gpu")
    if trust != Trust.FORM and (mention.before + mention.after).count("gfx") >= (2 if mention.in_log else 4):
        return Trust.FOREIGN  # a list of what is supported or built
    if trust != Trust.MENTIONED:
        return trust
    in_use = is_about_trouble(mention) or _IN_USE.search(before)  # people write notes into a fence too
    in_passing = not in_use if mention.in_log else text.is_request
    if in_passing or _ABOUT_A_BUILD.search(mention.before + mention.after):
        return Trust.FOREIGN
    return Trust.STATED if mention.line.kind == "title" and is_about_trouble(mention) else trust


def _architectures(text: Text) -> Iterator[Claim]:
    for mention in text.find(_GFX):
        is_file = mention.after.startswith(("_", ".dat", ".co", ".hsaco", ".kdb", ".cpp", "-generic"))
        is_target = mention.after.startswith((";gfx", " target")) or _END_OF_TARGETS.search(mention.before[-24:])
        if not is_file and not is_target:
            yield Claim(mention.match[0], _trust(text, mention), mention)


def _cards(text: Text) -> Iterator[Claim]:
    for mention in text.find_any(card_names()):
        written, before = mention.match[0], mention.before
        if (before[-1:].isalnum() and not _QUANTITY.search(before[-9:])) or (before[-1:] == "_" and written.isalpha()):
            continue
        if written[0].isdigit() and written[-1] != "g" and _PROCESSOR.search(before[-16:]):
            continue
        if _SIZE.fullmatch(written) and not _reads_as_card(mention):
            continue
        card = card_named(written)
        if not card.name and mention.in_log and written.isalpha() and "controller" not in before:
            continue  # lspci also names a processor's bridges by its code name
        trust = _trust(text, mention)
        if mention.line.field == "cpu" or "ryzen" in before[-45:]:  # the graphics inside a processor may be unused
            trust = trust if trust == Trust.FORM else max(trust, Trust.MENTIONED)
        shared_name = "/" in mention.after[:1] + before[-1:] and trust == Trust.PRINTED  # "RX 7900 XT/7900 XTX"
        if shared_name and "navi" in before:
            continue
        yield Claim(card.gfx, trust, mention, "" if shared_name else card.name)


def _reads_as_card(mention: Mention) -> bool:
    if mention.before.endswith("."):
        return False
    nearby = mention.before[-30:] + mention.after[:15]
    return (
        mention.asked == "gpu"
        or mention.line.kind == "title"
        or bool(_GRAPHICS_WORDS.search(nearby) and not mention.in_log)
    )
