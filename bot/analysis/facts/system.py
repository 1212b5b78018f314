"""The operating system."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from rapidfuzz import fuzz, process

from bot import shipped
from bot.analysis.facts.claims import Claim, Trust, agree, settle
from bot.analysis.facts.clauses import is_about_trouble, is_asked, opens_line, weigh
from bot.analysis.facts.environment import read_platforms
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Mention, Text, Vocabulary, one_of

NEAR = 83  # one slip in a name of six letters
FIRST_WINDOWS_11_BUILD = 22000

_FILLER = (
    r"(?:[ _:\"'(,-]{0,3}(?:gnu/linux|linux|server(?! 20\d\d)|desktop|workstation|coreos|silverblue"
    r"|kde|lts|release|version(?:_id)?=?"
    r"|os|ve|wsl2?|pro|home)){0,3}[ _:\"'(-]{0,3}v?"
)
_RELEASE_LINE = re.compile(r"(?:version(?:_id)?|release)[=:\n] ?\"?(.{1,40})")
_PRINTED = re.compile(r"(?:name=\"?|distrib_(?:id|description)=\"?|(?:distributor id|^description): |^id=\"?)$")
_COLLECT_ENV = re.compile(r"\((?:x86_64|aarch64|ppc64le|[\d. ]{0,20}64-bit)\)")
_WINDOWS_BUILD = re.compile(r"(?:10\.0\.|build |h[12] \(?)(\d{5})")
_UBUNTU_RELEASE = re.compile(r"(?<![\d.])([123]\d\.(?:04|10))(?!\d)")
_UBUNTU_PACKAGE = re.compile(r"~([123]\d\.(?:04|10))(?!\d)")
_FEDORA_PACKAGE = re.compile(r"\.fc([3-6]\d)\b")
_PLAIN_ARCH = re.compile(r"arch(?<= arch)(?![\w:=-])(?! gfx)")
_ARCH_LEAD = re.compile(r"(?:\bon|os:|distro:|running|using) $")
_WINDOWS_PATH = re.compile(r":\\{1,2}(?:users|program files|windows)\\")
_COMPILER_BUILD = re.compile(r" \d{1,2}\.\d(?:\.\d)?-")
_WORD = re.compile(r"\b[a-z]{6,12}(?![a-z])")
_CODENAME_LEAD = re.compile(r"\b(?:on|stock|running|fresh) $")
_HOST = re.compile(r"host\W{0,3}(?:os\W{0,3}|is )?$")


def read_systems(text: Text) -> list[Fact]:
    """In a container or under WSL, two systems are no contradiction."""
    claims = [*_named(text), *_unnamed(text)] or list(_of_machines(text))
    return settle(claims, conflict=None if text.read(read_platforms) else lambda one, other: not agree(one, other))


def _systems() -> Any:
    return shipped.table("software.yaml")["systems"]


@cache
def _names(key: str) -> dict[str, str]:
    entries = {system: {"names": [system]} | entry for system, entry in _systems().items()}
    return {name: system for system, entry in entries.items() for name in entry.get(key, ())}


@cache
def _vocabulary(key: str) -> Vocabulary:
    return Vocabulary(one_of(list(_names(key))), "(?![a-z])")


@cache
def _codenames() -> dict[str, tuple[str, str]]:
    return {
        name: (system, release)
        for system, entry in _systems().items()
        for name, release in entry.get("codenames", {}).items()
    }


@cache
def _codename_vocabulary() -> Vocabulary:
    return Vocabulary(rf"\b(?:{one_of(list(_codenames()))})\b", "(?! lake| loss)")


@cache
def _release_pattern(system: str) -> re.Pattern[str]:
    # Not followed by the rest of a compiler's version, as in "Ubuntu 13.3.0-6ubuntu2" and "Debian 12.2.0-14".
    release = _systems()[system].get("release", "(?!)")
    return re.compile(rf"{_FILLER}({release})(?!\d|\.\d\.\d-|\.\d-\d+ubuntu|(?<!\.\d\d)\.\d\.\d\b(?<!\.04\.\d))")


def _release(system: str, after: str) -> str:
    if system == "windows" and (build := _WINDOWS_BUILD.search(after[:30])) and "kits" not in after[:6]:
        is_11 = int(build[1]) >= FIRST_WINDOWS_11_BUILD and "server" not in after[:10]
        return "11" if is_11 else _number(system, after)
    codename = _codename_vocabulary().pattern.search(after[:24])
    named = _codenames()[codename[0]] if codename else ("", "")
    return _number(system, after) or (named[1] if named[0] == system else "")


def _number(system: str, after: str) -> str:
    found = _release_pattern(system).match(after)
    number = re.sub(r"[_:]|[ -]?sp", ".", found[1]) if found else ""
    return f"{number[:2]}.{number[2:]}" if system == "ubuntu" and len(number) == 4 else number


def _claim(system: str, release: str, trust: Trust, mention: Mention) -> Claim:
    shown = f"{_systems()[system]['shown']} {release.title()}"
    return Claim(f"{system} {release}".strip(), trust, mention, shown.strip())


def _named(text: Text) -> Iterator[Claim]:
    names = _names("names") | _names("in_form")
    mentions = [m for m in text.find_any(_vocabulary("names")) if not m.before[-1:].isalnum()]
    mentions += (m for m in text.answers("os", _vocabulary("in_form").pattern) if not m.before[-1:].isalnum())
    mentions += (mention for mention in text.find(_PLAIN_ARCH) if _ARCH_LEAD.search(mention.before[-9:]))
    for mention in mentions:
        system = names[mention.match[0]]
        release = _release(system, mention.after)
        printed = bool(_PRINTED.search(mention.before[-24:]))
        is_entry = not release and (printed or mention.asked == "os")
        if is_entry and (below := _RELEASE_LINE.search(text.following(mention, 3))):
            release = _release(system, below[1])
        if printed or (mention.before.startswith("os") and _COLLECT_ENV.search(mention.after)):
            yield _claim(system, release, Trust.PRINTED, mention)
        elif release or not (mention.match[0] == "win" or mention.after[:1].isdigit()):
            yield _claim(system, release, _trust(text, mention, release), mention)


def _trust(text: Text, mention: Mention, release: str) -> Trust:
    is_name = mention.before.endswith(tuple("/\\_-@.")) or mention.after.startswith(tuple("/\\_@"))
    trust = Trust.FOREIGN if is_name and not release and mention.asked != "os" else weigh(mention, "os")
    if trust == Trust.FORM and _HOST.search(mention.before[-16:]):
        return Trust.STATED  # the container, where the problem is, comes first
    if not release and mention.in_log and trust == Trust.MENTIONED:
        return Trust.FOREIGN
    if mention.before.endswith("(") and _COMPILER_BUILD.match(mention.after):
        return max(trust, Trust.MENTIONED)
    if trust != Trust.MENTIONED:
        return trust
    if release and opens_line(mention):
        return Trust.STATED
    # Windows is a topic as often as it is someone's system. Other names are seldom dropped in passing.
    is_subject = is_about_trouble(mention) or (mention.line.kind == "title" and is_asked(mention.before, mention.after))
    in_passing = mention.match[0] == "windows" and not release and not is_subject
    return Trust.FOREIGN if not mention.in_log and (text.is_request or in_passing) else trust


def _of_machines(text: Text) -> Iterator[Claim]:
    for mention in text.find_any(_vocabulary("machines")):
        if not (text.is_request or mention.before[-1:].isalnum()):
            system = _names("machines")[mention.match[0]]
            yield _claim(system, "", max(weigh(mention, "os"), Trust.MENTIONED), mention)


def _misspelt(text: Text) -> Iterator[Claim]:
    for mention in text.answers("os", _WORD):
        near = process.extractOne(mention.match[0], list(_names("names")), scorer=fuzz.ratio, score_cutoff=NEAR)
        if near:
            system = _names("names")[near[0]]
            yield _claim(system, _release(system, mention.after), Trust.FORM, mention)


def _unnamed(text: Text) -> Iterator[Claim]:
    """Releases and codenames without the system's name, and the marks that a system leaves in logs."""
    if not any(text.answers("os", _vocabulary("names").pattern)):
        yield from _misspelt(text)
        for mention in text.answers("os", _UBUNTU_RELEASE):
            yield _claim("ubuntu", mention.match[1], Trust.FORM, mention)
        for mention in text.answers("os", _codename_vocabulary().pattern):
            yield _claim(*_codenames()[mention.match[0]], Trust.FORM, mention)
        for mention in text.answers("os", _WINDOWS_BUILD):
            yield _claim("windows", _release("windows", mention.match[0]), Trust.FORM, mention)
    for mention in text.find(_UBUNTU_PACKAGE, mid_word=True):
        if "ubuntu" in mention.before[-10:] + mention.after[:12]:
            yield _claim("ubuntu", mention.match[1], Trust.MENTIONED, mention)
    for mention in text.find(_FEDORA_PACKAGE, mid_word=True):
        yield _claim("fedora", mention.match[1], Trust.MENTIONED, mention)
    for mention in text.find(_WINDOWS_PATH, mid_word=True):
        yield _claim("windows", "", Trust.MENTIONED, mention)
    for mention in text.find_any(_codename_vocabulary()):
        if not mention.in_log and _CODENAME_LEAD.search(mention.before[-10:]):
            yield _claim(*_codenames()[mention.match[0]], max(weigh(mention, "os"), Trust.MENTIONED), mention)
