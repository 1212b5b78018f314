"""The compiler, where its version is given."""

import re
from collections.abc import Iterator

from bot.analysis.facts.claims import Claim, Trust, settle
from bot.analysis.facts.clauses import stated, weigh
from bot.analysis.facts.model import Fact
from bot.analysis.facts.text import Mention, Text

_VERSION = r"(\d{1,2}(?:\.\d{1,2}){0,2})(?![\d])"
_FULL = r"(\d{1,2}\.\d{1,2}\.\d{1,5})"
_FAMILIES = {"gnu": "gcc", "appleclang": "clang"}
_PLAUSIBLE = {"gcc": range(4, 30), "clang": range(3, 40), "msvc": range(14, 30)}

# What the compilers, CMake, collect_env and llama.cpp print. Each pattern begins with a literal, for speed.
_IDENTIFIED = tuple(
    re.compile(rf"{start} (gnu|clang|appleclang|msvc) {_FULL}")
    for start in ("compiler identification is", "built with")
)
_PRINTED = (
    ("gcc", re.compile(rf"cc(?:-\d\d?|\.exe)?(?: version ?:)? \([^()\n]{{1,60}}\) {_FULL}")),
    ("gcc", re.compile(rf"\+\+(?<=[gc]\+\+)(?:-\d\d?)? \([^()\n]{{1,60}}\) {_FULL}")),
    ("gcc", re.compile(rf"gcc version {_FULL} (?:\d{{8}} )?\(")),
    ("clang", re.compile(rf"clang version ?:? {_FULL}")),
    ("msvc", re.compile(rf"optimizing compiler version {_FULL}")),
)
_IN_PATH = (
    ("clang", re.compile(rf"lib/clang/{_VERSION}/")),
    ("msvc", re.compile(rf"msvc[\\/]{{1,2}}{_FULL}")),
)
_WRITTEN = (
    ("gcc", re.compile(rf"g(?:cc|\+\+)(?: version| compiler)?[ :=@-]{{0,3}}v?{_VERSION}")),
    ("clang", re.compile(rf"clang(?:\+\+|-cl)?(?: version| compiler)?[ :=@-]{{0,3}}v?{_VERSION}")),
    ("msvc", re.compile(r"msvc(?: version)?[ :]{0,2}v?(\d\d\.\d{1,2}(?:\.\d{1,5})?)")),
)
_BARE = re.compile(rf"^\W{{0,3}}{_VERSION}", re.MULTILINE)
_BUILT_THE_KERNEL = ("linux version", "kernel was built", "x86_64-linux-gnu-g")


def read_compilers(text: Text) -> list[Fact]:
    claims = [*_printed(text), *_written(text)]
    return settle((claim for claim in claims if _is_plausible(claim.value)), conflict=_conflict)


def _is_plausible(value: str) -> bool:
    name, version = value.split()
    return int(version.partition(".")[0]) in _PLAUSIBLE[name]


def _conflict(one: str, other: str) -> bool:
    """A machine has both gcc and clang, so only two major versions of one compiler contradict each other."""
    return one.split()[0] == other.split()[0] and one.partition(".")[0] != other.partition(".")[0]


def _claim(name: str, version: str, trust: Trust, mention: Mention) -> Claim:
    return Claim(f"{name} {version}", trust, mention, f"{'MSVC' if name == 'msvc' else name} {version}")


def _printed(text: Text) -> Iterator[Claim]:
    for pattern in _IDENTIFIED:
        for mention in text.find(pattern):
            yield _claim(_FAMILIES.get(mention.match[1], mention.match[1]), mention.match[2], Trust.PRINTED, mention)
    for name, pattern in _PRINTED:
        for mention in text.find(pattern, mid_word=True):
            if not any(words in mention.before + mention.match[0] for words in _BUILT_THE_KERNEL):
                yield _claim(
                    name, mention.match[1], Trust.FORM if mention.asked == "compiler" else Trust.PRINTED, mention
                )
    for name, pattern in _IN_PATH:
        for mention in text.find(pattern):
            yield _claim(name, mention.match[1], Trust.MENTIONED, mention)


def _written(text: Text) -> Iterator[Claim]:
    for name, pattern in _WRITTEN:
        for mention in text.find(pattern):
            if mention.before.endswith("["):  # Python's banner names the compiler that built Python
                continue
            is_labelled = ":" in mention.match[0] and len(mention.before) < 4
            trust = stated(mention, "compiler") if is_labelled else weigh(mention, "compiler")
            if trust < Trust.MENTIONED or not (mention.in_log or mention.before.endswith(("/", "-"))):
                yield _claim(name, mention.match[1], trust, mention)
    for mention in text.answers("compiler", _BARE):
        if "gcc" in mention.line.field:
            yield _claim("gcc", mention.match[1], Trust.FORM, mention)
