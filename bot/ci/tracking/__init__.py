"""Which open issue already tracks a failure."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from bot import shipped
from bot.analysis import patterns
from bot.ci import results
from bot.core.checks import Checks, CiJob, Run, TrackingIssue

SHORTEST_NAME = 12  # `test_add` alone names no one test
SHORTEST_ERROR = 30
MOST_TESTS = 100  # of one job, looked for in the text of issues
MOST_QUOTATIONS = 100  # of one name in one issue

_PLACE_BEFORE = re.compile(r"(?:::|\.)\w(?:[\w./\\-]|::)*")  # file.py::Class::, read backwards
_PLACE_AFTER = re.compile(r" \((\w+(?:\.[A-Za-z_]\w*)+)\)")  # unittest's (module.Class)


class Tracked(NamedTuple):
    number: int
    whole: bool  # else only some of the job's failed tests
    is_watched: bool


def _tests(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(results.family(f"test:{name}").removeprefix("test:") for name in names))


def _spelling(test: str) -> str:
    """The shortest by which it can be told from others; empty where there is none."""
    return next((name for name in (test.rpartition("::")[2], test) if len(name) >= SHORTEST_NAME), "")


def phrases(tests: Iterable[str], errors: Iterable[str]) -> Iterator[str]:
    """What an issue about these would quote."""
    yield from filter(None, map(_spelling, _tests(tests)))
    yield from (error for error in errors if len(error) >= SHORTEST_ERROR)


def _quotations(text: str, phrase: str) -> Iterator[re.Match[str]]:
    """A pasted log also names the tests that passed."""
    whole = re.compile(rf"(?<!\w){re.escape(phrase)}(?!\w)")
    for line in text.split("\n") if phrase and phrase in text else ():
        if phrase in line and not patterns.found(shipped.table("ci.yaml")["not_failed"], line.replace(phrase, "")):
            yield from whole.finditer(line)


def _parts(place: str, name: str) -> list[str]:
    """Its class, file and folders, the innermost first."""
    return [part for part in re.split(r"[:./\\]+", place) if part not in ("", "py", "__main__", name)][::-1]


def _names(text: str, test: str) -> bool:
    """Not a namesake in another file or class."""
    name = _spelling(test)
    own = _parts(test.removesuffix(name), name)
    for found in islice(_quotations(text, name), MOST_QUOTATIONS):
        before = _PLACE_BEFORE.match(found.string[: found.start()][::-1])
        after = _PLACE_AFTER.match(found.string, found.end())
        given = _parts(before[0][::-1] if before else after[1] if after else "", name)
        if all(one == other for one, other in zip(own, given, strict=False)):
            return True
    return False


def _covered(issue: TrackingIssue, run: Run, job: CiJob) -> set[str]:
    """The families of what failed in the job that the issue is about."""
    verdict, families = job.verdict, results.families(run, job)
    if issue.subjects:
        other_outage = verdict.retry and verdict.problem not in issue.problems
        return {one for one in families & issue.subjects if not one.startswith("run:") and not other_outage}
    if verdict.retry or verdict.infrastructure:
        return set()
    same_error = verdict.specific and issue.fingerprint == verdict.fingerprint
    if tests := _tests(verdict.tests)[:MOST_TESTS]:
        named = [test for test in tests if _names(issue.text, test)]
        return {f"test:{test}" for test in named or (tests[:1] if same_error else ())}  # the error is one test's
    is_quoted = verdict.specific and any(any(_quotations(issue.text, one)) for one in phrases((), [verdict.error]))
    return {f"error:{verdict.fingerprint}"} if same_error or is_quoted else set()


def issue_for(run: Run, job: CiJob, checks: Checks) -> Tracked | None:
    """The one that covers most, then the bot's own, then the oldest."""
    covering = [(len(_covered(issue, run, job)), issue) for issue in checks.tracking_issues]
    count, issue = max(covering, key=lambda one: (one[0], bool(one[1].subjects), -one[1].number), default=(0, None))
    is_whole = count == len(results.families(run, job))
    return Tracked(issue.number, is_whole, bool(issue.subjects)) if issue and count else None
