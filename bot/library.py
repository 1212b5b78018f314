"""Loading problem files."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import yaml

from bot import shipped, yamlfile
from bot.analysis.problem import Problem
from bot.analysis.signatures import Library, has_literal
from bot.errors import InputError
from bot.files import open_input

SUFFIXES = (".yaml", ".yml")


def parse_problem(data: bytes, name: str) -> Problem:
    """A problem file that a user wrote."""
    problem = yamlfile.load(Problem, data, name)
    for signature in problem.signatures:
        if not has_literal(signature.match):
            raise InputError(f"{name}: the pattern {signature.match!r} must contain literal text")
    return problem


def problem_files(path: Path) -> list[Path]:
    return sorted(file for file in path.iterdir() if file.suffix.lower() in SUFFIXES) if path.is_dir() else [path]


def load_problems(path: Path, on_error: Callable[[str], None] | None = None) -> list[Problem]:
    """A folder of problem files, or one file. Without `on_error`, the first broken file is an `InputError`."""
    problems: dict[str, Problem] = {}
    for file in problem_files(path):
        try:
            with open_input(file) as stream:
                problem = parse_problem(stream.read(yamlfile.MAX_BYTES + 1), str(file))
            if problems.setdefault(problem.id, problem) is not problem:
                raise InputError(f"{file}: another file already has the id '{problem.id}'")
        except InputError as error:
            if on_error is None:
                raise
            on_error(str(error))
    return list(problems.values())


@cache
def shipped_library() -> Library:
    problems = []
    for file in problem_files(shipped.folder("rules") / "problems"):
        try:
            problems.append(Problem.model_validate(yaml.load(file.read_bytes(), shipped.YamlLoader)))
        except Exception as error:  # TEMPORARY while many files are being written at once
            import sys

            print(f"skipped {file.name}: {str(error)[:80]!r}", file=sys.stderr)
    return Library(problems)


def library_with(rules: Path | None) -> Library:
    """The shipped library, and the problems of a `--rules` folder."""
    return shipped_library().extended(load_problems(rules) if rules else [])
