"""The format of a problem file."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from bot.analysis.patterns import Names as Names
from bot.analysis.patterns import Pattern as Pattern
from bot.analysis.patterns import Patterns as Patterns
from bot.analysis.problem_formats import upgraded
from bot.analysis.step import Circumstances, Conditions, Step
from bot.yamlfile import Strict

ID_PATTERN = r"^[a-z0-9][a-z0-9-]{1,40}$"  # short enough for a label's 50 characters, with a prefix

Version = Annotated[str, BeforeValidator(str), Field(pattern=r"^\d+(\.\d+)*$")]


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
    pack: str | None = None
    """Other machines print this line too, so the report must show that this pack applies."""
    warning: bool = False
    """The line is often harmless: it counts only where it is the subject, or nothing else failed."""
    hedged: bool = False
    """The line suggests the problem without proving it, so the reply says "this looks like"."""


class Examples(Strict):
    match: tuple[str, ...] = ()
    """Texts, of one line or several, that must be diagnosed as this problem."""
    no_match: tuple[str, ...] = ()
    """Look-alikes that must not be."""


class Problem(Circumstances):
    """A known problem: how to recognise it, by a signature or by conditions alone, and what to say."""

    is_own: ClassVar[bool] = True  # a repository's, taught or in a file, even under a shipped id

    format: Literal[1, 2, 3] = 3
    """The version of this file format. A file with none is read as format 2, or as 1 where it has `advice`."""
    id: str = Field(pattern=ID_PATTERN)
    title: str = Field(min_length=1, max_length=120)
    area: Literal["build", "install", "runtime", "ci"] = "build"
    """`ci` is for faults of the CI infrastructure."""
    finding: str | None = Field(None, max_length=200)
    """Completes "Known problem: …" and "This looks like a known problem: …". No full stop. Default: the title."""
    uncertain: bool = False
    """Its cause is not known, so the finding states the symptom, and stands without "Known problem"."""
    in_title: Patterns = ()
    """With conditions: each of these must match the issue's title."""
    signatures: tuple[Signature, ...] = Field((), max_length=40)
    outranks: Names = ()
    """Problems that are consequences of this one, and are dropped beside it."""
    steps: tuple[Step, ...] = Field((), max_length=60)
    """The likeliest cure first. Of those that fit and are new to the reporter, three are shown."""
    fixed_in: dict[str, Version] = Field(default_factory=dict)
    """The first release without the problem, by a kind of fact or a framework's name."""
    labels: Names = ()
    retry: bool = False
    """The failure is transient: running the job again can cure it."""
    retry_after: int = Field(0, ge=0, le=86_400)
    """Seconds to wait before that re-run."""
    ask: Names = ()
    """What to ask for where the report lacks it, most useful first."""
    sources: tuple[str, ...] = ()
    examples: Examples = Field(default_factory=Examples)

    @model_validator(mode="before")
    @classmethod
    def _in_this_format(cls, data: Any) -> Any:
        return upgraded(data)

    @model_validator(mode="after")
    def _says_something(self) -> Self:
        if not self.steps:
            raise ValueError("a problem needs 'steps'")
        for step in self.steps:
            if step.use:
                raise ValueError(f"no steps.yaml has the step '{step.use}'")
            if not step.text.strip():
                raise ValueError("a step needs a 'text', or the name of a shared step under 'use'")
        return self

    @property
    def has_conditions(self) -> bool:
        return bool(self.when or self.pack or self.mentions or self.in_title)


class ShippedProblem(Problem):
    is_own: ClassVar[bool] = False
