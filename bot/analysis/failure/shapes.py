"""The role of a line, by the shapes in rules/failures.yaml."""

import re
from functools import cache
from typing import Any, Literal, NamedTuple

import re2

from bot import shipped
from bot.analysis import patterns

Role = Literal[
    "", "chatter", "success", "warning", "lead", "trace", "consequence",
    "target", "test", "numbered", "cause", "error", "refusal", "complaint", "hint", "section", "usage",
]  # fmt: skip


class Shape(NamedTuple):
    role: Role
    pattern: str


ORDINARY = Shape("", "")


def _options() -> Any:
    options = patterns.options()
    options.case_sensitive = True
    options.never_capture = False
    options.max_mem = 32 << 20  # room for the automaton, which is slow once it must forget states
    return options


@cache
def _shapes() -> list[Shape]:
    groups = shipped.table("failures.yaml")["shapes"]
    return [Shape(group["role"], pattern) for group in groups for pattern in group["patterns"]]


@cache
def _matcher() -> Any:
    matcher = re2.Set.SearchSet(_options())
    for shape in _shapes():
        matcher.Add(shape.pattern.encode())
    matcher.Compile()
    return matcher


@cache
def _compiled(pattern: str) -> Any:
    return re2.compile(pattern.encode(), _options())


def shape_of(text: str) -> Shape:
    matches = _matcher().Match(text.encode(errors="replace"))
    return _shapes()[min(matches)] if matches else ORDINARY


def target_in(text: str, shape: Shape) -> str:
    """The failed target or test that a line of this shape names, if it names one."""
    match = "<target>" in shape.pattern and _compiled(shape.pattern).search(text.encode(errors="replace"))
    return (match[1] or b"").decode(errors="replace") if match else ""


def start_in(text: str, shape: Shape) -> int:
    """Where in the line its shape begins."""
    data = text.encode(errors="replace")
    return len(data[: _compiled(shape.pattern).search(data).start()].decode(errors="ignore"))


def speaks_of(topic: Literal["fallout", "own_faults", "recovery", "closing"], text: str) -> bool:
    return patterns.found("|".join(shipped.table("failures.yaml")[topic]), text)


@cache
def sieve(roles: tuple[Role, ...], prefix: str) -> Any:
    """One pattern for whole chunks, which finds any line that may have one of the roles, behind `prefix`."""
    chosen = [shape.pattern.replace("(?P<target>", "(?:") for shape in _shapes() if shape.role in roles]
    chosen = [re.sub(r"\$(?=[|)]|$)", r"\\s*$", pattern) for pattern in chosen]  # lines are not trimmed here
    anchored = "|".join(pattern[1:] for pattern in chosen if pattern[0] == "^")
    floating = "|".join(pattern for pattern in chosen if pattern[0] != "^")
    return _compiled(rf"(?m)(?:^|\r){prefix}[ \t]*(?:{anchored})|{floating}")
