"""Problems of formats 1 and 2, in files or taught, rewritten as format 3. Nothing else knows the older ones."""

from typing import Any

from pydantic import Field

from bot import yamlfile
from bot.analysis import patterns
from bot.analysis.step import Conditions, listed
from bot.errors import InputError

CURRENT = 3


class _Paragraph(yamlfile.Strict):
    text: str = Field(min_length=1, max_length=2000)
    when: Conditions = Field(default_factory=dict)
    mentions: patterns.Patterns = ()
    finding: str | None = Field(None, max_length=200)


class _Paragraphs(yamlfile.Strict):
    advice: tuple[_Paragraph, ...] = ()  # the first that fits is given,
    notes: tuple[_Paragraph, ...] = ()  # and after it each of these that fits


def _with_steps(problem: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had paragraphs in place of steps."""
    written = {key: problem[key] for key in _Paragraphs.model_fields if key in problem}
    try:
        old = yamlfile.validate(_Paragraphs, written, "format 1")
    except InputError as error:
        raise ValueError(error) from None
    if problem.get("steps") and (old.advice or old.notes):
        raise ValueError("a problem needs either 'steps' or, in format 1, 'advice'")
    steps = [one.model_dump(exclude_defaults=True) | {"verbatim": True} for one in (*old.advice, *old.notes)]
    for step in steps[: len(old.advice)] if len(old.advice) > 1 else ():
        step["group"] = "advice"
    return {key: value for key, value in problem.items() if key not in written} | ({"steps": steps} if steps else {})


def _with_pack(signature: Any) -> Any:
    """Format 1 knew one pack."""
    if not isinstance(signature, dict) or "amd" not in signature:
        return signature
    rest = {key: value for key, value in signature.items() if key != "amd"}
    return rest | {"pack": "rocm"} if signature["amd"] else rest


def _with_project(part: Any) -> Any:
    """Format 2 tried `absent` on the repository's name too. A condition would take `<`, `>` or `=` for a bound."""
    absent = listed(part.get("absent")) if isinstance(part, dict) else []
    names = [patterns.joined(one) for one in absent if isinstance(one, str) and not {*"<>="} & {*one}]
    if not names:
        return part
    return part | {"also": [*listed(part.get("also")), *({"project": f"!.*(?:{name})"} for name in names)]}


def upgraded(problem: Any) -> Any:
    """A file with no `format` is an old one. Anything malformed is left for validation to name."""
    if not isinstance(problem, dict) or problem.get("format", 1) not in (1, 2):
        return problem
    problem = _with_project(_with_steps(problem))
    for key, convert in (("signatures", _with_pack), ("steps", _with_project)):
        if isinstance(problem.get(key), list):
            problem[key] = [*map(convert, problem[key])]
    return problem | {"format": CURRENT}
