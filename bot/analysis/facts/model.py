"""What a fact is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import Any, Literal

from pydantic import Field

from bot.analysis.patterns import Names, Pattern, Patterns
from bot.yamlfile import Strict

Source = Literal["log", "form", "prose"]


class Trust(IntEnum):
    PRINTED = 0  # a tool described the machine
    FORM = 1  # the answer to a form's question about it
    STATED = 2  # the reporter said that it is theirs
    IMPLIED = 3  # follows from something else, such as a wheel's name
    MENTIONED = 4  # counts only if nothing above is known
    FOREIGN = 5  # a build target, a version that still worked, another machine: never a fact


@dataclass(frozen=True)
class Fact:
    value: str
    source: Source
    evidence: str
    shown: str = ""  # for people, where the value is not enough: "MI250X (gfx90a)". Never the reporter's free text.
    disputes: "Fact | None" = None  # on a fact from a log: the form's answer that it contradicts
    trust: Trust = Trust.STATED


class Signs(Strict):
    """Patterns that show a value, from the most trusted to the least. Their groups, joined by dots, are the value.

    They see ASCII lines with single spaces and no Markdown emphasis.
    """

    printed: Patterns = ()
    """As a tool prints it."""
    answer: Pattern | None = None
    """In one of the kind's `fields` of a form."""
    match: Patterns = ()
    """As people write it."""
    implied: Patterns = ()
    mentioned: Patterns = ()
    """These count only where nothing else does."""
    unless: Pattern | None = None
    """A line that matches this shows nothing."""
    facts: Names = ()
    """For one of a kind's `values`: a fact of any of these kinds shows it too."""
    supporting: bool = False
    """For one of a `single` kind's `values`: the others are built on it, so it gives way to them."""

    @cached_property
    def keyed(self) -> list[tuple[str, str]]:
        return [(key, one) for key in ("printed", "match", "implied", "mentioned") for one in getattr(self, key)]

    @cached_property
    def own_patterns(self) -> list[str]:
        return [pattern for _, pattern in self.keyed]


class FactKind(Signs):
    name: str = ""
    """For people, as in "fixed in NAME 6.4"."""
    reader: str = ""
    """One of the readers in bot/analysis/facts/readers.py. The patterns are tried where it finds nothing."""
    fields: Names = ()
    """Headings of the form's fields that ask for it."""
    values: dict[str, Signs] = Field(default_factory=dict)
    """For a kind with fixed values, the signs of each. Packs add to each other's."""
    fallback: str = ""
    """The one of those that gives way to any other."""
    single: bool = False
    """Only the most trusted of those is a fact; of equals, the first that is declared."""
    backend: str = ""
    """It is no fact of a machine whose back ends are known, and do not include this one."""
    shown: str = "*"
    """How a value that a pattern found is shown; `*` stands for it."""
    label: str | None = None
    """The name for the label `KIND:VALUE`, with `*` for the value. If empty, only a repository's map names it."""
    footer: int | None = None
    """Its place in a reply's last line; the shipped kinds have 10 to 71. Unset: it is left out."""
    placeholder: str = ""
    """A further name for `{KIND}` in advice,"""
    unknown: str = ""
    """and what stands there if the report has no value."""
    releases: bool = False
    """Its values are the releases that a bare version in `/triage learn` refers to."""

    @cached_property
    def patterns(self) -> tuple[str, ...]:
        return tuple(pattern for signs in (self, *self.values.values()) for pattern in signs.own_patterns)


class Facts(dict[str, Sequence[Fact]]):
    """By kind, the most trusted value first. Any kind may be asked for.

    What support tables derive from them can be asked for too, but is left out where all facts are listed.
    """

    def __init__(self, values: Mapping[str, Sequence[Fact]] = {}, kinds: Mapping[str, FactKind] = {}) -> None:
        super().__init__(values)
        self.kinds = kinds
        self.derived: Mapping[str, Sequence[Fact]] = {}

    def __missing__(self, kind: str) -> Sequence[Fact]:
        return self.derived.get(kind, ())

    def get(self, kind: str, default: Any = None) -> Any:
        return self[kind] if kind in self or kind in self.derived else default

    def rule_out(self, backend: str) -> bool:
        """Whether the report is about other hardware."""
        return bool(backend and self["backend"]) and all(fact.value != backend for fact in self["backend"])

    def drop_other_hardware(self) -> None:
        self.update({name: [] for name, kind in self.kinds.items() if self[name] and self.rule_out(kind.backend)})
