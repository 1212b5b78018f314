"""A folder of written examples: concepts, padding, verdicts on real issues, and a file for each problem."""

import re
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from bot.analysis.description import PASTED_ERROR, Guard, Lexicon, Wording
from bot.errors import InputError
from bot.library import problem_files
from bot.yamlfile import Strict, load_file

NONE, UNCLEAR, HELD_OUT = "none", "unclear", "held-out"


class _Concepts(Strict):
    format: Literal[1] = 1
    deniable: tuple[str, ...] = ()
    off_topic: tuple[str, ...] = ()
    concepts: dict[str, str]
    """Phrases, with commas between them. `{a|b} c` stands for `a c, b c`."""


class _ProblemExamples(Guard):
    format: Literal[1] = 1
    amd: bool = True
    reports: str
    """Paragraphs, each a title and then a body."""
    look_alikes: str = ""
    """The same, for reports of no known problem."""


class _Padding(Strict):
    format: Literal[1] = 1
    lines: tuple[str, ...] = ()
    """Sentences that any report might hold."""


class _Issues(Strict):
    format: Literal[1] = 1
    issues: dict[str, dict[str, list[int]]] = Field(default_factory=dict)
    """Issue numbers by repository and by verdict: a problem's id, `none`, `unclear` or `held-out`."""


class Report(NamedTuple):
    title: str
    body: str
    problem: str  # or NONE


class Written(NamedTuple):
    lexicon: Lexicon
    reports: list[Report]
    padding: tuple[str, ...]
    verdicts: dict[tuple[str, int], str]  # on real issues, by repository in lower case and number


def _spelt_out(phrase: str) -> list[str]:
    choice = re.search(r"\{([^{}]*)\}", phrase)
    if not choice:
        return [" ".join(phrase.split())]
    endings = _spelt_out(phrase[choice.end() :])
    starts = (phrase[: choice.start()] + option for option in choice[1].split("|"))
    return [" ".join(f"{start} {ending}".split()) for start in starts for ending in endings]


def _reports(paragraphs: str, problem: str) -> list[Report]:
    parts = (paragraph.partition("\n") for paragraph in re.split(r"\n\s*\n", paragraphs.strip()) if paragraph)
    return [Report(title, body, problem) for title, _, body in parts]


def read_examples(folder: Path) -> Written:
    listed = load_file(_Concepts, folder / "concepts.yaml")
    concepts = {
        name: tuple(phrase for part in text.split(",") for phrase in _spelt_out(part))
        for name, text in listed.concepts.items()
    }
    if not (folder / "problems").is_dir():
        raise InputError(f"{folder}: has no folder named problems")
    guards, reports = {}, []
    for file in problem_files(folder / "problems"):
        examples = load_file(_ProblemExamples, file)
        if unknown := set(examples.absent).union(*examples.needs) - {*concepts, PASTED_ERROR}:
            raise InputError(f"{file}: concepts.yaml has no concept '{min(unknown)}'")
        guards[file.stem] = Guard(needs=examples.needs, absent=examples.absent, amd=examples.amd)
        reports += _reports(examples.reports, file.stem) + _reports(examples.look_alikes, NONE)
    issues = load_file(_Issues, folder / "issues.yaml").issues if (folder / "issues.yaml").exists() else {}
    padding = load_file(_Padding, folder / "padding.yaml").lines if (folder / "padding.yaml").exists() else ()
    verdicts = {
        (repo.lower(), number): verdict
        for repo, by_verdict in issues.items()
        for verdict, numbers in by_verdict.items()
        for number in numbers
    }
    wording = Wording(concepts=concepts, deniable=listed.deniable, off_topic=listed.off_topic, guards=guards)
    return Written(Lexicon(wording), reports, padding, verdicts)
