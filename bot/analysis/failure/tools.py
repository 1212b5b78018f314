"""What tools print, as the packs' tool files describe it. docs/packs.md introduces them."""

from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Literal, NamedTuple, get_args

import re2
from pydantic import Field

from bot import shipped
from bot.analysis import patterns
from bot.analysis.problem import Pattern, Patterns
from bot.yamlfile import Strict

# Both lists are by precedence: a line that fits several gets the first.
Role = Literal[
    "chatter", "success", "target", "test", "numbered", "section", "consequence", "usage", "lead", "trace",
    "cause", "refusal", "warning", "error", "complaint", "hint", "",
]  # fmt: skip
# What frames a CI system's steps.
Mark = Literal[
    "start",  # a step begins
    "script",  # it is a script
    "step_failed",
    "annotation",  # a compiler's; it fails any step but a script
    "error",  # fails its step
    "step_passed",
    "wrapped",  # a wrapper starts its command,
    "wrapper_passed",  # and reports success, which counts only with output between the two
    "step_over",  # with no result
    "job_failed",
    "job_passed",
    "job_over",
    "link",  # the line may link to a folder of logs
]
# A line with such a phrase:
Phrase = Literal[
    "alarm",  # makes a stretch far from the end of a long step worth reading
    "announcement",  # only announces its message, so the next line is joined on
    "assertion",  # says how a test failed, as do `crash`, `died`, `exception` and `timeout`
    "banner",  # heads every failure of its tool, of whatever kind
    "building",  # begins a build, so in a post an error before it was no obstacle
    "closing",  # is printed after any failure
    "command",  # echoes a command: errors above it belong to another
    "crash",  # says that a program died, and not why
    "cut",  # says that the runner left output out
    "died",
    "download",  # is worded like a compiler's error, but may be a failed download
    "exception",
    "fallout",  # is what a broken connection, a held lock or a lost runner would bring about
    "handled",  # says that the exception above it was caught
    "own_fault",  # is no fallout after all: it speaks of the code, or of what was fetched
    "parallel",  # comes from a tool that lets its other jobs finish after a failure
    "recovery",  # shows work going on after a fault
    "root",  # is printed by a library as it fails, so in a post it counts before the exception that follows
    "runner",  # speaks of the CI machine itself
    "source",  # quotes source code
    "stopped",  # says that the command was killed or cancelled
    "timeout",
]
Suite = Literal["above", "below", "elsewhere"]  # the line is the verdict on a group of tests, whose output is there
# A `wrapper` quotes the output that holds its cause. `strict` says that a warning near it failed the build.
# An `appendix` begins another program's log, which a script prints after a failure.
Effect = Literal["wrapper", "strict", "appendix"]


class ShapeEntry(Strict):
    role: Role
    outranks: Role | None = None
    """It wins over shapes of this role, which would else come first."""
    suite: Suite | None = None
    effect: Effect | None = None
    match: Pattern
    """Its groups: `target`, the failed target or test; `lane`, the label of the parallel build that failed;
    `running`, the test that the line starts; `entry`, the number that labels a suite's output; and `file`.
    """
    example: str


class ToolFile(Strict):
    format: Literal[1] = 1
    shapes: dict[str, ShapeEntry] = Field({}, max_length=100)
    phrases: dict[Phrase, Patterns] = Field({})
    """Case is ignored."""
    marks: dict[Mark, Pattern] = Field({})
    """For the raw log."""
    noise: tuple[dict[Literal["match", "needs"], Pattern], ...] = ()
    """Each `match` is deleted from the log; with `needs`, only near a match of that."""
    subproject_logs: dict[Pattern, str] = Field({})
    """For a failed target or a closing line, the name of that sub-project's own log. The first that fits is used."""
    numbered_names: tuple[Annotated[str, Field(pattern=r"^[a-z_]+$")], ...] = ()
    """Beginnings of names, such as `gfx`, whose digits count in a fingerprint."""
    generic_words: str = ""
    """A message of these words alone is not `specific`."""


@lru_cache(maxsize=1024)
def exact(pattern: str) -> Any:
    """Unlike a signature, it minds case and has groups."""
    options = patterns.options()
    options.case_sensitive, options.never_capture = True, False
    options.max_mem = 32 << 20  # room for the automaton, which is slow once it must forget states
    return re2.compile(patterns.source(pattern), options)


class Shape(NamedTuple):
    role: Role = ""
    pattern: str = ""
    name: str = ""
    suite: Suite | None = None
    effect: Effect | None = None

    def part(self, group: Literal["target", "lane", "running", "entry", "file"], text: str) -> str:
        match = f"<{group}>" in self.pattern and exact(self.pattern).search(text.encode(errors="replace"))
        return (match[group.encode()] or b"").decode(errors="replace") if match else ""


NO_SHAPE = Shape()


class Tools:
    def __init__(self, files: Iterable[dict[str, Any]]) -> None:
        self._files = list(files)
        self.noise = [entry for part in self._all("noise") for entry in part]
        self.subproject_logs = [entry for part in self._all("subproject_logs") for entry in part.items()]
        self.numbered_names = tuple(name for part in self._all("numbered_names") for name in part)
        self.generic_words = frozenset(" ".join(self._all("generic_words")).split())
        self.marks = {mark: "|".join(p[mark] for p in self._all("marks") if mark in p) for mark in get_args(Mark)}
        self.phrases = {
            kind: "|".join(f"(?:{pattern})" for part in self._all("phrases") for pattern in part.get(kind, ()))
            for kind in get_args(Phrase)
        }
        ranks = {role: rank for rank, role in enumerate(get_args(Role))}
        entries = {name: entry for part in self._all("shapes") for name, entry in part.items()}
        self._ranks = {name: min(ranks[e["role"]], ranks[e.get("outranks", "")] - 0.5) for name, e in entries.items()}
        names = sorted(entries, key=lambda name: (self._ranks[name], name))
        self.shapes = [
            Shape(e["role"], e["match"], name, e.get("suite"), e.get("effect"))
            for name in names
            for e in [entries[name]]
        ]

    def _all(self, key: str) -> list[Any]:
        return [file[key] for file in self._files if key in file]

    def extended(self, added: Sequence[ToolFile]) -> "Tools":
        """With a repository's own tools, whose shapes replace shipped ones of the same name."""
        return Tools([*self._files, *(file.model_dump(exclude_none=True) for file in added)]) if added else self

    @cached_property
    def _matchers(self) -> list[tuple[Any, list[int]]]:
        """Each with the places of its shapes. Anchored and floating ones together would need far more states."""
        groups: dict[bool, tuple[Any, list[int]]] = {}
        for place, shape in enumerate(self.shapes):
            is_anchored = shape.pattern.startswith("^")
            if is_anchored not in groups:
                groups[is_anchored] = re2.Set.SearchSet(exact("").options), []
            groups[is_anchored][0].Add(shape.pattern.encode())
            groups[is_anchored][1].append(place)
        for matcher, _ in groups.values():
            matcher.Compile()
        return list(groups.values())

    def shape_of(self, text: str) -> Shape:
        """Of equals, the one that names the failed test most narrowly."""
        line = text.encode(errors="replace")
        matches: list[int] = [
            places[index] for matcher, places in self._matchers for index in matcher.Match(line) or ()
        ]
        if len(matches) < 2:
            return self.shapes[matches[0]] if matches else NO_SHAPE
        fitting = [self.shapes[index] for index in sorted(matches)]
        equals = (shape for shape in fitting if self._ranks[shape.name] == self._ranks[fitting[0].name])
        return min(equals, key=lambda shape: len(shape.part("target", text) or text))


@cache
def shipped_tools() -> Tools:
    """Those of every pack, whichever a repository chose: any build may run any tool. A test checks the files."""
    return Tools(map(shipped.read, sorted(shipped.folder("rules").glob("*/tools/*.yaml"))))
