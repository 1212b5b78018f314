"""The innermost tests that failed, each with the way in which it did and its own lines."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, takewhile
from typing import Literal

from bot.analysis import patterns
from bot.analysis.failure.choice import Choice, report_below, succeeded_after
from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine, is_crash
from bot.analysis.failure.report import quoted
from bot.analysis.failure.tools import Phrase, Role

MOST_TESTS = 5000
MOST_LINES = 20  # of one test
LONGEST_NAME = 1000
_LONGEST_GAP = 20  # lines; beyond it, a part of the log was left out
_ENTRY = re.compile(r"(?:^|\s)(\d+): $")  # the label of a suite's output among that of others
_DURATION = re.compile(r"(?: [(\[]?[\d.]+ ?m?s(?:\|[\d.]+m?s)?[)\]]?)+$")
_SEPARATOR = re.compile(r"::| › |\.")

Kind = Literal["assertion", "exception", "crash", "timeout"]
_Lines = list[OutputLine]


@dataclass(frozen=True)
class FailedTest:
    name: str
    kind: Kind
    lines: tuple[str, ...]  # the most telling of its own, cleaned and masked
    span: tuple[int, int]  # the first and the last line that speak of it


def _kind(name: str, lines: Sequence[OutputLine], unfinished: bool) -> Kind:
    """A test's name and its source may hold any word, so only its errors and its verdict count."""
    told = "\n".join(f" {line.text[:1000]} ".replace(f" {name} ", " ").strip() for line in lines)

    def says(phrase: Phrase) -> bool:
        return patterns.found(lines[0].tools.phrases[phrase], told)

    if lines and (says("crash") or says("died")):
        return "crash"
    if lines and says("timeout"):
        return "timeout"
    if unfinished:
        return "crash"
    return "exception" if lines and says("exception") and not says("assertion") else "assertion"


def failed_test(name: str, lines: Sequence[OutputLine], unfinished: bool = False) -> FailedTest:
    telling = [line for line in lines if line.role in (*ERRORS, *HINTS, "test", "numbered", "consequence")]
    # How it began to go wrong, and how it ended.
    ends = (*telling[: MOST_LINES // 2], *telling[::-1][: MOST_LINES // 2], *lines[:MOST_LINES])
    shown = sorted([*dict.fromkeys(ends)][:MOST_LINES], key=lambda line: line.number)
    span = min(line.number for line in lines), max(line.number for line in lines)
    texts = quoted(line.text for line in shown)
    return FailedTest(quoted([name], LONGEST_NAME)[0], _kind(name, telling, unfinished), texts, span)


def _name(line: OutputLine) -> str:
    return _DURATION.sub("", line.shape.part("target", line.text[: 2 * LONGEST_NAME]))


def _suites(lines: Sequence[OutputLine]) -> Iterator[tuple[OutputLine | None, _Lines]]:
    """The verdict on each failed suite with its output, and with None the output of no suite."""
    verdict: OutputLine | None = None
    output: _Lines = []
    labelled: defaultdict[str, _Lines] = defaultdict(list)
    for line in lines:
        if not line.shape.suite:
            entry = line.prefix.endswith(": ") and _ENTRY.search(line.prefix)
            (labelled[entry[1]] if entry else output).append(line)
            continue
        own = labelled.pop(line.shape.part("entry", line.text), [])
        if line.shape.suite == "above":
            own += output
        else:
            yield verdict, output
        verdict, output = None, []
        if line.role == "test" and line.shape.suite == "below":
            verdict, output = line, own
        elif line.role == "test":
            yield line, own
    yield verdict, output
    yield from ((None, rest) for rest in labelled.values())


def _unfinished(lines: _Lines, starts: Sequence[int], gaps: Sequence[int]) -> Iterator[tuple[str, _Lines]]:
    """The tests that began, and of which nothing was heard again before their program ended."""
    for start, end in pairwise((*starts, len(lines))):
        rest = lines[start + 1 : end]
        if end == len(lines) or lines[start].role == "error" or any(map(is_crash, rest)):
            name = lines[start].shape.part("running", lines[start].text)
            own = lines[start : next((at for at in range(start, end) if lines[at].role == "consequence"), end - 1) + 1]
            is_whole = not any(own[0].number <= gap < own[-1].number for gap in gaps)
            has_ended = any(line.says("cut") or (name in line.text and line.role not in ERRORS) for line in rest)
            if is_whole and not has_ended:
                yield name, own


def _finished(lines: _Lines, starts: set[int], role: Role) -> Iterator[tuple[str, _Lines]]:
    """A test's lines run from its start to its verdict, or else follow its name."""
    start = None
    for index, line in enumerate(lines):
        start = index if index in starts else start
        if line.role == role and (name := _name(line)):
            if start is not None and lines[start].shape.part("running", lines[start].text) == name:
                details = takewhile(lambda at: lines[at].indent > line.indent, report_below(lines, index))  # noqa: B023
                yield name, [*lines[start : index + 1], *(lines[at] for at in details)]
                start = None
            else:
                yield name, [line, *(lines[at] for at in report_below(lines, index))]


def _parts(name: str) -> tuple[str, ...]:
    path, bracket, parameters = name.partition("[")
    return (*_SEPARATOR.split(path), bracket + parameters)


def _by_full_name(mentions: Sequence[tuple[str, _Lines]]) -> dict[str, _Lines]:
    """Runners name a test several times, and only once with its file. One that fails through a subtest is left out."""
    names = dict.fromkeys(name for name, _ in mentions)
    fuller = defaultdict(list)
    for name in names:
        parts = _parts(name)
        for start in range(1, len(parts) - 1)[-4:]:
            fuller[parts[start:]].append(name)
    parents = {name.rpartition("/")[0] for name in names}
    tests: defaultdict[str, _Lines] = defaultdict(list)
    for name, lines in mentions:
        if full := fuller.get(_parts(name)):
            full.append(name := full.pop(0))  # namesakes come in the order of their full names
        if name not in parents or any(line.role in (*ERRORS, *HINTS) for line in lines):
            tests[name] += lines
    return tests


def tests_within(
    verdict: OutputLine | None, output: _Lines, role: Role = "test", gaps: Sequence[int] = ()
) -> Iterator[FailedTest]:
    """A suite counts as a test only where no test inside it explains how it ended."""
    starts = [index for index, line in enumerate(output) if "<running>" in line.shape.pattern]
    ending = [verdict] if verdict else []
    unfinished = {name: [*lines, *ending] for name, lines in _unfinished(output, starts, gaps)}
    mentions = [*_finished(output, set(starts), role), *unfinished.items()][: 4 * MOST_TESTS]
    inner = [failed_test(name, lines, name in unfinished) for name, lines in _by_full_name(mentions).items()]
    yield from inner
    if verdict and (name := _name(verdict)):
        suite = failed_test(name, ending if inner else [verdict, *output])
        if not inner or suite.kind not in ("assertion", *(test.kind for test in inner)):
            yield suite


def distinct(tests: Iterable[FailedTest]) -> tuple[FailedTest, ...]:
    """Of a test that failed twice, a crash or a time-out is what must not be hidden."""
    named: dict[str, FailedTest] = {}
    for test in tests:
        if named.setdefault(test.name, test).kind == "assertion" != test.kind:
            named[test.name] = test
    return tuple(named.values())[:MOST_TESTS]


def failed_tests(lines: Sequence[OutputLine], role: Role = "test") -> tuple[FailedTest, ...]:
    """`role` is that of the lines which name them."""
    if not any(line.role == role or line.shape.suite or "<running>" in line.shape.pattern for line in lines):
        return ()
    tests: list[FailedTest] = []
    told: set[str] = set()
    gaps = [above.number for above, below in pairwise(lines) if below.number - above.number > _LONGEST_GAP]
    for verdict, output in _suites(lines):
        name = _name(verdict) if verdict else ""
        if output or name not in told:  # a closing summary lists the suites again
            tests += tests_within(verdict, output, role, gaps)
        told.add(name)
    return distinct(tests)


def failed_beside(tests: Sequence[FailedTest], lines: Sequence[OutputLine]) -> Choice | None:
    """A compiler's error, a crash or the like, before all these tests or after them."""
    first, last = min(test.span[0] for test in tests), max(test.span[1] for test in tests)
    outside = (at for at, line in enumerate(lines) if not first <= line.number <= last)
    errors = islice((at for at in outside if lines[at].role == "cause" or is_crash(lines[at])), MOST_LINES)
    return next((Choice(at) for at in errors if not succeeded_after(lines, at)), None)
