"""The operating system."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from bot import shipped
from bot.analysis.facts.claims import Claim, Trust, agree, is_about_trouble, settle, weigh
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Mention, Text, one_of

FIRST_WINDOWS_11_BUILD = 22000

_FILLER = (
    r"(?:[ _:\"'(,-]{0,3}(?:gnu/linux|linux|server(?! 20\d\d)|desktop|workstation|silverblue|kde|lts|release|version(?:_id)?=?"
    r"|os|ve|wsl2?|pro|home)){0,3}[ _:\"'(-]{0,3}v?"
)
_RELEASE_LINE = re.compile(r"(?:version(?:_id)?|release)[=:] ?\"?(.{1,40})")
_PRINTED = re.compile(r"(?:name=\"?|distrib_(?:id|description)=\"?|(?:distributor id|^description): |^id=\"?)$")
_COLLECT_ENV = re.compile(r"\((?:x86_64|aarch64|ppc64le|[\d. ]{0,20}64-bit)\)")
_WINDOWS_BUILD = re.compile(r"10\.0\.(\d{5})")
_UBUNTU_RELEASE = re.compile(r"(?<![\d.])([123]\d\.(?:04|10))(?!\d)")
_UBUNTU_PACKAGE = re.compile(r"(?:~|-\d{7}\.)([123]\d\.(?:04|10))(?!\d)")
_PLAIN_ARCH = re.compile(r"arch(?<=[:n] arch)(?![\w:=-])(?! gfx)")
_ARCH_LEAD = re.compile(r"(?:\bon|os:|distro:|running|using) $")
_WINDOWS_PATH = re.compile(r"[c-f]:\\{1,2}(?:users|program files|windows)\\")
_COMPILER_BUILD = re.compile(r" \d{1,2}\.\d(?:\.\d)?-")
_HOST = re.compile(r"host\W{0,3}(?:os\W{0,3}|is )?$")


def read_systems(text: Text, virtual: bool) -> list[Fact]:
    """In a container or under WSL, two systems are no contradiction."""
    claims = [*_named(text), *_unnamed(text)]
    return settle(claims, conflict=None if virtual else lambda one, other: not agree(one, other))


def _systems() -> dict[str, Any]:
    return dict(shipped.table("software.yaml")["systems"])


@cache
def _names(key: str) -> dict[str, str]:
    default = {"names": lambda system: [system], "in_form": lambda system: []}[key]
    return {name: system for system, entry in _systems().items() for name in entry.get(key, default(system))}


@cache
def _name_pattern(key: str) -> re.Pattern[str]:
    return re.compile(rf"(?:{one_of(list(_names(key)))})(?![a-z])")


@cache
def _codenames() -> dict[str, tuple[str, str]]:
    return {
        name: (system, release)
        for system, entry in _systems().items()
        for name, release in entry.get("codenames", {}).items()
    }


@cache
def _codename_pattern() -> re.Pattern[str]:
    return re.compile(rf"\b(?:{one_of(list(_codenames()))})\b")


@cache
def _release_pattern(system: str) -> re.Pattern[str]:
    # Not followed by the rest of a compiler's version, as in "Ubuntu 13.3.0-6ubuntu2" and "Debian 12.2.0-14".
    release = _systems()[system].get("release", "(?!)")
    return re.compile(rf"{_FILLER}({release})(?!\d|\.\d\.\d-|\.\d-\d+ubuntu|(?<!\.\d\d)\.\d\.\d\b(?<!\.04\.\d))")


def _release(system: str, after: str) -> str:
    if system == "windows" and (build := _WINDOWS_BUILD.search(after[:30])) and "kits" not in after[:6]:
        return (
            "11" if int(build[1]) >= FIRST_WINDOWS_11_BUILD and "server" not in after[:10] else _number(system, after)
        )
    codename = _codename_pattern().search(after[:24])
    named = _codenames()[codename[0]] if codename else ("", "")
    return _number(system, after) or (named[1] if named[0] == system else "")


def _number(system: str, after: str) -> str:
    found = _release_pattern(system).match(after)
    number = found[1].replace("_", ".") if found else ""
    return f"{number[:2]}.{number[2:]}" if system == "ubuntu" and len(number) == 4 else number


def _claim(system: str, release: str, trust: Trust, mention: Mention) -> Claim:
    shown = f"{_systems()[system]['shown']} {release.title()}"
    return Claim(f"{system} {release}".strip(), trust, mention, shown.strip())


def _named(text: Text) -> Iterator[Claim]:
    names = _names("names") | _names("in_form")
    mentions = [*text.find(_name_pattern("names")), *text.answers("os", _name_pattern("in_form"))]
    mentions += (mention for mention in text.find(_PLAIN_ARCH) if _ARCH_LEAD.search(mention.before[-9:]))
    for mention in mentions:
        system = names[mention.match[0]]
        release = _release(system, mention.after)
        printed = bool(_PRINTED.search(mention.before[-24:]))
        if (
            not release
            and (printed or mention.asked == "os")
            and (below := _RELEASE_LINE.search(text.following(mention, 3)))
        ):
            release = _release(system, below[1])
        if printed or (mention.before.startswith("os") and _COLLECT_ENV.search(mention.after)):
            yield _claim(system, release, Trust.PRINTED, mention)
        elif release or (
            mention.match[0] != "win" and not (mention.match[0] == "arch" and mention.before[-1:].isalnum())
        ):
            yield _claim(system, release, _trust(text, mention, release), mention)


def _trust(text: Text, mention: Mention, release: str) -> Trust:
    trust = weigh(mention, "os")
    if trust == Trust.FORM and _HOST.search(mention.before[-16:]):
        return Trust.STATED  # the container, where the problem is, comes first
    is_name = mention.before.endswith(("/", "\\", "_", "-", "@", ".")) or mention.after.startswith(
        ("/", "\\", "_", "@")
    )
    if not release and trust != Trust.FORM and (is_name or (mention.in_log and trust == Trust.MENTIONED)):
        return Trust.FOREIGN
    if mention.before.endswith("(") and _COMPILER_BUILD.match(mention.after):
        return max(trust, Trust.MENTIONED)
    if trust != Trust.MENTIONED or mention.in_log:
        return trust
    if text.is_request or not (release or is_about_trouble(mention)):
        return Trust.FOREIGN
    return trust


def _unnamed(text: Text) -> Iterator[Claim]:
    """Releases and codenames without the system's name, and the marks that a system leaves in logs."""
    if not any(text.answers("os", _name_pattern("names"))):
        for mention in text.answers("os", _UBUNTU_RELEASE):
            yield _claim("ubuntu", mention.match[1], Trust.FORM, mention)
        for mention in text.answers("os", _codename_pattern()):
            yield _claim(*_codenames()[mention.match[0]], Trust.FORM, mention)
        for mention in text.answers("os", _WINDOWS_BUILD):
            yield _claim("windows", _release("windows", mention.match[0]), Trust.FORM, mention)
    for mention in text.find(_UBUNTU_PACKAGE, mid_word=True):
        if "ubuntu" in mention.before[-10:] + mention.after[:12]:
            yield _claim("ubuntu", mention.match[1], Trust.MENTIONED, mention)
    if text.has(":\\"):
        for mention in text.find(_WINDOWS_PATH):
            yield _claim("windows", "", Trust.MENTIONED, mention)
