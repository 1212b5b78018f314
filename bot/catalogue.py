"""Checking problem files against their own examples, and listing them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

import yaml

from bot.analysis.advice import advise
from bot.analysis.classifier import Classifier
from bot.analysis.clues import Clues, in_opening
from bot.analysis.document import parse
from bot.analysis.facts import extract
from bot.analysis.packs import shipped_homes
from bot.analysis.posts import diagnose
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library
from bot.analysis.step import Step
from bot.model_files import shipped_kinds

UNWRITTEN = "No cause or fix is recorded yet."  # the advice of a draft
AREAS = {"build": "Building", "install": "Installing", "runtime": "Running", "ci": "CI infrastructure"}


def _read(example: str, library: Library) -> Clues:
    title, _, body = example.partition("\n")
    return in_opening(parse(title, body), library, Classifier(kinds=shipped_kinds()))


def is_chosen(step: Step, problem: Problem, library: Library) -> bool:
    """For its example, which may be empty. Its wording gets filled in, so it is told from the others by a mark."""
    steps = tuple(one.model_copy(update={"example": "this" * (one is step)}) for one in problem.steps)
    advice = advise(problem.model_copy(update={"steps": steps}), _read(step.example, library).heard)
    return any(one.example for one in advice.steps)


def _diagnosed(example: str, problem: Problem, library: Library) -> list[str]:
    """An example's first line is its title."""
    if problem.has_conditions:
        diagnoses = _read(example, library).diagnoses
    else:
        documents = [replace(parse("", example), title=example.partition("\n")[0])]  # and stays a line of output
        diagnoses, _ = diagnose(documents, extract(documents, library.kinds), library, in_ci=problem.retry)
    return [diagnosis.problem.id for diagnosis in diagnoses if diagnosis.recognised]


def example_faults(problem: Problem, library: Library) -> Iterator[str]:
    """Examples run through the whole library, so that one problem cannot take another's lines unnoticed."""
    for example in problem.examples.match:
        if problem.id not in (said := _diagnosed(example, problem, library)):
            yield f"should match, but gives {', '.join(said) or 'nothing'}: {example[:160]!r}"
    for example in problem.examples.no_match:
        if problem.id in _diagnosed(example, problem, library):
            yield f"should not match: {example[:160]!r}"
    for place, step in enumerate(problem.steps, 1):
        if step.example and not is_chosen(step, problem, library):
            yield f"step {place} is not given for its example: {step.example[:160]!r}"


def faults(problem: Problem, library: Library) -> Iterator[str]:
    yield from example_faults(problem, library)
    if any(step.text == UNWRITTEN for step in problem.steps):
        yield "it is an unedited draft: write what the reporter should do"
    for other in set(problem.outranks) - set(library.problems):
        yield f"outranks '{other}', which is not a known problem"


def as_yaml(problem: Problem) -> str:
    fields = {"format": problem.format} | problem.model_dump(mode="json", exclude_defaults=True)
    return yaml.safe_dump(fields, sort_keys=False, allow_unicode=True, width=120)


def _pack_of(problem: Problem) -> str:
    return "repository" if problem.is_own else shipped_homes()[problem.id]


def _entry(problem: Problem, library: Library) -> str:
    name = f"`{problem.id}`"
    if not problem.is_own:
        name = f"[{name}](../rules/{_pack_of(problem)}/problems/{problem.id}.yaml)"
    return (f"**{name}**" if problem.id in library.auto_reply else name) + " (re-run)" * problem.retry


def as_markdown(library: Library) -> str:
    lines = [
        "# Known problems",
        "",
        f"Each of these {len(library.problems)} links to its file, with signatures, advice and sources.",
        f"The {len(library.auto_reply)} in **bold** [need no reader](replies.md#what-is-posted) by default.",
        "`triagebot rules list` gives their titles, and with `--format markdown` generates this page.",
    ]
    for area, heading in AREAS.items():
        lines += ["", f"## {heading}"]
        in_area = [problem for _, problem in sorted(library.problems.items()) if problem.area == area]
        for pack, problems in groupby(sorted(in_area, key=_pack_of), _pack_of):
            lines += ["", f"Pack `{pack}`:", ",\n".join(_entry(problem, library) for problem in problems)]
    return "\n".join(lines) + "\n"
