"""The format of a problem file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from bot.analysis import patterns
from bot.analysis.conditions import checked_conditions
from bot.yamlfile import Strict

ID_PATTERN = r"^[a-z0-9][a-z0-9-]{1,40}$"  # short enough for a label's 50 characters, with a prefix

Pattern = Annotated[str, AfterValidator(patterns.checked)]
_as_list = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Patterns = Annotated[tuple[Pattern, ...], _as_list]
Names = Annotated[tuple[str, ...], _as_list]
Conditions = Annotated[dict[str, str], AfterValidator(checked_conditions)]
Version = Annotated[str, BeforeValidator(str), Field(pattern=r"^\d+(\.\d+)*$")]
Topic = Literal[
    "log", "rocm", "gpu", "os", "compiler", "build_command", "kernel", "framework", "dmesg", "reproducer", "versions"
]  # fmt: skip


class Signature(Strict):
    match: Pattern
    """An RE2 pattern for one line; case is ignored. It must contain literal text."""
    unless: Pattern | None = None
    """The line does not count if it matches this too."""
    needs: Patterns = ()
    """Each of these must match somewhere in the report or log."""
    absent: Patterns = ()
    """None of these may match anywhere in the report or log."""
    when: Conditions = Field(default_factory=dict)
    """Conditions on the reporter's environment."""
    amd: bool = False
    """Machines without an AMD GPU print this line too, so the text must show AMD context."""
    warning: bool = False
    """The line is often harmless: it counts only where it is the subject, or nothing else failed."""
    hedged: bool = False
    """The line suggests the problem without proving it, so the reply says "this looks like"."""


class Advice(Strict):
    text: str = Field(min_length=1, max_length=2000)
    """Markdown. `{gfx}` stands for the reporter's GPU."""
    when: Conditions = Field(default_factory=dict)
    """Conditions on the reporter's environment."""
    mentions: Patterns = ()
    """Each of these must match somewhere in the report or log."""
    finding: str | None = Field(None, max_length=200)
    """Replaces the problem's finding where this advice is chosen."""


class Examples(Strict):
    match: tuple[str, ...] = ()
    """Texts, of one line or several, that must be diagnosed as this problem."""
    no_match: tuple[str, ...] = ()
    """Look-alikes that must not be."""


class Problem(Strict):
    """A known problem: how to recognise it, and what to say."""

    format: Literal[1] = 1
    """The version of this file format."""
    id: str = Field(pattern=ID_PATTERN)
    title: str = Field(min_length=1, max_length=120)
    area: Literal["build", "install", "runtime", "ci"] = "build"
    """`ci` is for faults of the CI infrastructure."""
    finding: str | None = Field(None, max_length=200)
    """Completes "Known problem: …" and "This looks like a known problem: …". No full stop. Default: the title."""
    signatures: tuple[Signature, ...] = Field((), max_length=40)
    outranks: Names = ()
    """Problems that are consequences of this one, and are dropped beside it."""
    advice: tuple[Advice, ...] = Field(min_length=1)
    """The first entry whose conditions hold is given."""
    notes: tuple[Advice, ...] = ()
    """Each entry whose conditions hold is added after the advice."""
    fixed_in: dict[str, Version] = Field(default_factory=dict)
    """The first release without the problem, by `rocm` or a framework's name."""
    labels: Names = ()
    retry: bool = False
    """The failure is transient: running the job again can cure it."""
    retry_after: int = Field(0, ge=0, le=86_400)
    """Seconds to wait before that re-run."""
    ask: tuple[Topic, ...] = ()
    """What to ask for where the report lacks it, most useful first."""
    sources: tuple[str, ...] = ()
    examples: Examples = Field(default_factory=Examples)
