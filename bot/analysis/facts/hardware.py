"""Card names and architectures, from rules/rocm/hardware.yaml."""

import re
from functools import cache
from typing import Any, NamedTuple

from bot import shipped
from bot.analysis.facts.text import Vocabulary

GFX = r"gfx(?:[6-9]\d[\da-f]|1\d{3})(?![\da-z])"

_PIECES = re.compile(r"[a-z+]+|\d+")
_BRAND = re.compile(r"^(?:rx|radeon) (?=\d{3,4} ?[a-z])")  # with a suffix, the number cannot be a Ryzen's


class Card(NamedTuple):
    gfx: str
    name: str  # "" for a chip or code name


def _architectures() -> Any:
    return shipped.table("rocm/hardware.yaml")["architectures"]


def marketing_names() -> list[str]:
    return [card for entry in _architectures().values() for card in entry.get("cards", ())]


@cache
def is_integrated(gfx: str) -> bool:
    return bool(_architectures().get(gfx, {}).get("integrated"))


def poses_as(gfx: str) -> list[str]:
    return list(_architectures().get(gfx, {}).get("poses_as", ()))


def kind_of(gfx: str, shown: str) -> str:
    is_instinct = shown.startswith("MI") or _architectures().get(gfx, {}).get("datacenter")
    return "integrated" if is_integrated(gfx) else "datacenter" if is_instinct else "discrete"


@cache
def _spellings() -> dict[tuple[str, ...], Card]:
    cards = {}
    for gfx, entry in _architectures().items():
        for name in (*entry.get("cards", ()), *entry.get("aliases", ())):
            lower = name.lower()
            for spelling in (
                lower,
                _BRAND.sub("", lower),
                lower.replace("rx ", "radeon "),
                lower.replace("radeon pro v", "pro v"),
            ):
                cards[tuple(_PIECES.findall(spelling))] = Card(gfx, name if name in entry.get("cards", ()) else "")
    return cards


@cache
def _by_key() -> dict[str, Card]:
    return {"".join(pieces): card for pieces, card in _spellings().items()}


def card_named(written: str) -> Card:
    """The card behind a match of `card_names`."""
    return _by_key()["".join(_PIECES.findall(written))]


def _branches(spellings: list[tuple[str, ...]]) -> str:
    """Names with a common beginning share a branch, and the longest is tried first."""
    by_first: dict[str, list[tuple[str, ...]]] = {}
    for first, *rest in filter(None, spellings):
        by_first.setdefault(first, []).append(tuple(rest))
    branches = (
        re.escape(first) + (f"(?:[ _-]?(?:{_branches(rests)})){'?' if () in rests else ''}" if any(rests) else "")
        for first, rests in sorted(by_first.items(), key=lambda item: -len(item[0]))
    )
    return "|".join(branches)


@cache
def card_names() -> Vocabulary:
    return Vocabulary(_branches(list(_spellings())), r"(?![\da-z]|\.\d)")
