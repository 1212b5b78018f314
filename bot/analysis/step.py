"""The format of a step of advice, and of the circumstances in which it, or a problem, applies."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field

from bot.analysis.conditions import checked_conditions
from bot.analysis.patterns import Patterns, as_list
from bot.yamlfile import Strict

PostKind = Literal["help", "question", "analysed", "notice", "request"]
Symptom = Literal["build", "install", "hang", "detection", "runtime", "behaviour"]
Conditions = Annotated[dict[str, str], AfterValidator(checked_conditions)]
WELCOME: tuple[PostKind, ...] = ("help", "question")  # their authors hope for an answer
NAME_PATTERN = r"^[a-z0-9][a-z0-9_-]{0,60}$"


class Circumstances(Strict):
    when: Conditions = Field(default_factory=dict)
    """Conditions on the reporter's environment."""
    also: tuple[Conditions, ...] = ()
    """Further conditions, for a second test of the same fact."""
    pack: str | None = None
    """The report must show that this pack applies."""
    mentions: Patterns = ()
    """Each of these must match somewhere in the report or log."""
    absent: Patterns = ()
    """None of these may match anywhere in the report or log."""
    evidence: Patterns = ()
    """Each of these must match the line that shows the problem, or else the report's error, if it has one."""
    regression: bool | None = None
    """Only where the report says (true), or does not say (false), that an earlier version worked."""
    posts: Annotated[tuple[PostKind, ...], as_list] = ()
    """Only for these kinds of post."""
    symptoms: Annotated[tuple[Symptom, ...], as_list] = ()
    """Only for these kinds of failure."""


class Step(Circumstances):
    use: str | None = None
    """A step of some pack's `steps.yaml`. Conditions given here are added to its own; other keys replace its own."""
    kind: str = Field("advice", pattern=NAME_PATTERN)
    """The kind of remedy, such as `reinstall`. One that the reporter has tried is not advised."""
    text: str = Field("", max_length=2000)
    """Markdown. `{gpu}` is the reporter's value; without one the step is dropped, unless written `{gpu|stand-in}`."""
    verbatim: bool = False
    """It is given on any system, and beyond the three steps. A missing value has its fact's own stand-in."""
    verify: str = Field("", max_length=300)
    """How to tell that it worked."""
    link: str = Field("", pattern=r"^(https?://\S+|\{\w+\}\S*)?$")
    """The documentation or thread that it rests on."""
    tried: Patterns = ()
    """Any of these shows that this very step was tried, or is in place."""
    despite: bool = False
    """It is exact enough to be worth giving to someone who has tried other remedies of its kind."""
    asks: str | None = None
    """It asks for this topic, and is dropped where that is given."""
    group: str | None = None
    """Of the steps in one group, only the first whose conditions hold counts."""
    finding: str | None = Field(None, max_length=200)
    """Replaces the problem's finding where this step is shown first."""
    example: str = ""
    """A report, with its title on the first line, that gets this step once the problem is recognised."""


def listed(value: object) -> list[object]:
    return list(value) if isinstance(value, list | tuple) else [] if value is None else [value]


def _merged(shared: Mapping[str, Any], own: Mapping[str, Any]) -> dict[str, Any]:
    step = {**shared, **own}
    for key in ("mentions", "absent", "also"):
        step[key] = listed(shared.get(key)) + listed(own.get(key))
    if "when" in shared and "when" in own:
        step["also"].append(shared["when"])
    del step["use"]
    return step


def with_shared_steps(problem: Any, shared: Mapping[str, Mapping[str, Any]]) -> Any:
    """A problem file's data with each `use` spelt out. Anything malformed is left for validation to name."""
    if not isinstance(problem, dict) or not isinstance(problem.get("steps"), list):
        return problem
    steps = [
        _merged(shared[step["use"]], step) if isinstance(step, dict) and str(step.get("use")) in shared else step
        for step in problem["steps"]
    ]
    return problem | {"steps": steps}
