"""The format of a pack: what is true of one vendor or ecosystem only, apart from its problems and tools."""

import re
from collections import ChainMap
from collections.abc import Callable, Mapping
from functools import cache
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator
from typing_extensions import TypedDict

from bot import shipped, yamlfile
from bot.analysis.conditions import checked_conditions
from bot.analysis.facts.model import FactKind, Facts
from bot.analysis.patterns import Names, Pattern, Patterns, SearchText, joined
from bot.analysis.step import with_shared_steps
from bot.analysis.support import Support, SupportFile
from bot.errors import InputError

COMMON = "common"  # the top of rules/, which is always on
# The files of a pack; each but the first is a key of `Pack`.
CI = "ci"
PARTS = ("pack", "patterns", "facts", "questions", "support", "remedies", "steps")
_REFERENCE = re.compile(r"(?<!\\)\(\?&([\w-]+)\)")

Name = Annotated[str, Field(pattern=r"^[a-z][a-z0-9_-]{0,39}$")]


class Rule(TypedDict, total=False):
    """Patterns for parts of the opening post, as in symptoms.yaml."""

    reason: str
    title: Patterns
    headings: Patterns
    opening: Patterns
    prose: Patterns
    output: Patterns
    failure: Patterns
    unless: "Rule"


class Applies(yamlfile.Strict):
    backend: str = ""
    """Nothing of the pack is said where the back ends are known, and this is not one of them."""
    yields_to: Names = ()
    """It does not apply where one of these back ends is present too."""
    facts: Names = ()
    """A value of any of these kinds shows it."""
    mentions: Patterns = ()
    """So does any of these, anywhere in the report or log."""
    ignoring: Pattern | None = None
    """Words that only look like such a mention."""

    def shown_by(self, text: SearchText, facts: Facts) -> bool:
        if facts.rule_out(self.backend) or any(fact.value in self.yields_to for fact in facts.get("backend", ())):
            return False
        return any(map(facts.get, self.facts)) or any(text.has(one, self.ignoring) for one in self.mentions)


class Question(yamlfile.Strict):
    what: str = Field(min_length=1, max_length=300)
    command: str = ""
    """The command that prints it."""
    windows: str = ""
    """The command on Windows, where it differs."""
    macos: str = ""
    """The same for macOS."""
    when: Annotated[dict[str, str], AfterValidator(checked_conditions)] = Field(default_factory=dict)
    """It is asked only where these conditions on facts hold."""
    linux: bool = False
    """Never asked on Windows, WSL or macOS."""
    major: Names | None = None
    """Kinds of failure where lacking it is reason enough to ask. Unset: wherever a problem asks for it."""
    minor: Names = ()
    """Kinds of failure where it goes along with a major question."""
    order: int = 50
    """Lower comes first."""
    fact: str = ""
    """It is answered if this kind of fact is known,"""
    field: Pattern | None = None
    """or a field of the form with such a heading is filled in,"""
    given: Patterns = ()
    """or one of these matches anywhere."""
    needless: tuple[Rule, ...] = ()
    """It is not asked where one of these rules fits."""


class Remedy(yamlfile.Strict):
    """How a report shows that a kind of step was tried, or is in place. An unlisted kind is never dropped whole."""

    about: Patterns = ()
    """One of these is in a sentence that tells of an attempt,"""
    shown: Patterns = ()
    """or one of these is anywhere."""
    upgrade: bool = False
    """It moves to a later version, and so is not advised where an earlier one worked."""


class Pack(yamlfile.Strict):
    format: Literal[1] = 1
    title: str = ""
    applies: Applies | None = None
    """How a report shows that the pack applies. Unset: it always does."""
    auto_reply: Names = ()
    """Its problems that need no reader: the line has one cause and does not name the cure, and no step can harm."""
    auto_reply_guessed: Names = ()
    """Those of them that need none even where they were only guessed, from words or by the classifier."""
    renamed: dict[str, str] = Field(default_factory=dict)
    """Repositories that its problems cite, from an earlier OWNER/REPO to the present one."""
    inventory_fields: Names = ()
    """Words in the heading of a field where a form asks everyone for a listing of devices."""
    inventories: Patterns = ()
    """A pasted block with one of these describes the machine, and is no error output."""
    question_groups: dict[Name, Names] = Field(default_factory=dict)
    """Names for several topics, as in `/triage ask versions`. Packs add to each other's."""
    patterns: dict[Name, Pattern] = Field(default_factory=dict)
    facts: dict[Name, FactKind] = Field(default_factory=dict)
    questions: dict[Name, Question] = Field(default_factory=dict)
    remedies: dict[Name, Remedy] = Field(default_factory=dict)
    steps: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Checked as part of each problem that uses one."""
    support: Annotated[SupportFile | None, BeforeValidator(lambda data: data or None)] = None

    @model_validator(mode="after")
    def _guessed_are_listed(self) -> Self:
        if unlisted := {*self.auto_reply_guessed} - {*self.auto_reply}:
            raise ValueError(f"'{min(unlisted)}' is in 'auto_reply_guessed', but not in 'auto_reply'")
        return self

    def switched_off(self) -> "Pack":
        """It reads and asks nothing, but other packs' problems may still refer to it."""
        unread = {name: kind if name == "backend" else FactKind() for name, kind in self.facts.items()}
        return Pack(applies=self.applies, patterns=self.patterns, facts=unread, support=self.support, steps=self.steps)


def with_named_patterns(data: Any, named: Mapping[str, str], file: str = "") -> Any:
    """A file's data with each `(?&name)` written out."""

    def pattern_for(reference: re.Match[str]) -> str:
        if reference[1] not in named:
            raise InputError(f"{file}: no patterns.yaml names the pattern '{reference[1]}'")
        return f"(?:{joined(named[reference[1]])})"

    if isinstance(data, dict):
        return {key: with_named_patterns(value, named, file) for key, value in data.items()}
    if isinstance(data, list):
        return [with_named_patterns(value, named, file) for value in data]
    return _REFERENCE.sub(pattern_for, data) if isinstance(data, str) and "(?&" in data else data


def named_patterns(packs: Mapping[str, Pack]) -> dict[str, str]:
    return {name: pattern for pack in reversed([*packs.values()]) for name, pattern in pack.patterns.items()}


def written_out(problem: Any, packs: Mapping[str, Pack], file: str = "") -> Any:
    """A problem file's data, with the shared steps and the named patterns that it uses."""
    steps = ChainMap(*(pack.steps for pack in packs.values()))
    return with_named_patterns(with_shared_steps(problem, steps), named_patterns(packs), file)


def read_pack(read: Callable[[str], dict[str, Any]], earlier: Mapping[str, Pack], folder: str) -> Pack:
    """`read` gives the data of one of its files, such as `facts`. A named pattern may use those above it."""
    named, own = named_patterns(earlier), {}
    for name, pattern in read("patterns").items():
        pattern = with_named_patterns(pattern, named, folder)
        own[name] = yamlfile.validate(Pack, {"patterns": {name: pattern}}, folder).patterns[name]
        named[name] = own[name]
    data = read("pack") | {part: read(part) for part in PARTS[1:]} | {"patterns": own}
    steps = {"steps": data.pop("steps")}  # their patterns are written out with the problem's, when all packs are known
    return yamlfile.validate(Pack, with_named_patterns(data, named, folder) | steps, folder)


@cache
def shipped_packs() -> dict[str, Pack]:
    """Where two packs define one name, the first counts, so the common one is last."""
    rules, packs = shipped.folder("rules"), dict[str, Pack]()
    for folder in (rules, *(file.parent for file in sorted(rules.glob("*/pack.yaml"), reverse=True))):
        data = {file.stem: str(file.relative_to(rules)) for file in folder.glob("*.yaml")}
        pack = read_pack(lambda part: shipped.table(data[part]) if part in data else {}, packs, folder.name)  # noqa: B023
        packs = {COMMON if folder == rules else folder.name: pack} | packs
    return packs


def kinds_of(packs: Mapping[str, Pack]) -> dict[str, FactKind]:
    kinds: dict[str, FactKind] = {}
    for name, kind in (pair for pack in reversed([*packs.values()]) for pair in pack.facts.items()):
        if name in kinds and kind.model_fields_set == {"values"}:
            # Both are checked already, and building the check would slow each start.
            fields = {field: getattr(kinds[name], field) for field in FactKind.model_fields}
            kind = FactKind.model_construct(None, **fields | {"values": kinds[name].values | kind.values})
        kinds[name] = kind
    return kinds


@cache
def shipped_homes() -> dict[str, str]:
    """The pack of each shipped problem."""
    return {file.stem: file.parts[-3] for file in shipped.folder("rules").glob("*/problems/*.yaml")}


def support_of(packs: Mapping[str, Pack]) -> Support:
    return Support(pack.support for pack in reversed([*packs.values()]) if pack.support)
