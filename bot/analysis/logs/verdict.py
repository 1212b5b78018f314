"""Why one step failed: its first real cause, and the known problems that explain it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from bot.analysis import facts
from bot.analysis.diagnosis import Candidate, Diagnosis, advised, judge
from bot.analysis.document import Document, Line
from bot.analysis.facts.model import Facts
from bot.analysis.failure import Failure
from bot.analysis.failure.choice import (
    Choice,
    first_cause,
    last_of,
    last_words,
    start_of_end,
    succeeded_after,
    unresolved_end,
)
from bot.analysis.failure.excerpt import excerpt
from bot.analysis.failure.lines import ERRORS, HINTS, OutputLine
from bot.analysis.failure.report import MOST_TARGETS, failure_at, later_errors
from bot.analysis.failure.tests import FailedTest, failed_beside, failed_tests
from bot.analysis.listening.heard import Heard
from bot.analysis.logs.framing import failed_subproject
from bot.analysis.logs.transient import ending_fault, excused, is_about_code, past_faults
from bot.analysis.mentions import why_not_reported, without_empty_entries
from bot.analysis.patterns import SearchText
from bot.analysis.signatures import Hit, Library

Status = Literal["failed", "passed", "unknown"]

_SAYS_FAILED = re.compile(r"(?i)(?<!\b0 )(?<!no )\bfail(?:ed|ure)\b(?!:? 0)")
_ELSEWHERE = "it is not the failure that ended the job"
_MOST_HITS = 500  # of one pattern
_LAST_LINES = 8
_FACT_ROWS = 300  # from each end of the step


@dataclass(frozen=True)
class StepVerdict:
    status: Status  # what the text alone shows, for a step whose end the log does not frame
    failure: Failure
    diagnoses: list[Diagnosis]
    transient: bool
    firm: bool  # a compiler error, a failed test or the like
    subproject: str
    candidates: tuple[Candidate, ...]
    text: SearchText
    facts: Facts
    tests: tuple[FailedTest, ...]
    other: Failure | None  # what is neither transient nor a test's
    later: dict[str, str]  # see later_errors
    died: bool  # by a signal, as its exit code tells


def _facts(head: str, rows: Sequence[OutputLine], hits: Sequence[Hit], library: Library) -> Facts:
    """Reading the environment is slow, so it is read only where a problem may ask for it."""
    if all(hit.problem.area == "ci" and not hit.signature.when for hit in hits):
        return Facts(kinds=library.kinds)
    ends = rows if len(rows) <= 2 * _FACT_ROWS else (*rows[:_FACT_ROWS], *rows[-_FACT_ROWS:])
    texts = (*head.split("\n")[: min(_FACT_ROWS, rows[0].number - 1)], *(row.text for row in ends))
    document = Document("", tuple(Line(0, text[:500], "log", "") for text in texts))
    return library.support.looked_up(facts.extract([document], library.kinds))


def _printed(rows: Sequence[OutputLine], library: Library) -> list[Hit]:
    """Hedged signatures are loose: in a log they are tried only on lines that complain, and on the last ones."""
    complaining, last = (*ERRORS, *HINTS, "consequence"), rows[-_LAST_LINES:][0].number
    everything = "\n".join(row.text for row in rows).encode(errors="replace")
    complaints = "\n".join(row.text if row.role in complaining or row.number >= last else "" for row in rows)
    firm = [
        hit
        for hit in library.hits(everything, 0, _MOST_HITS, hedged=False)
        if rows[hit.line].role not in ("chatter", "success")
        and not (hit.problem.retry and is_about_code(rows[hit.line]))
    ]
    hedged = library.hedged_hits(complaints.encode(errors="replace"), _MOST_HITS)
    return sorted(firm + hedged, key=lambda hit: hit.line)


def _with_hits(rows: Sequence[OutputLine], hits: Sequence[Hit]) -> list[OutputLine]:
    """A line that a signature knows is an error, whatever its shape."""
    marked = list(rows)
    for hit in hits:
        row = marked[hit.line]
        if not hit.signature.warning and row.role not in ("warning", "test", "target", "cause"):
            marked[hit.line] = row.with_role("error" if hit.problem.retry or hit.signature.hedged else "cause")
    return marked


def _status(rows: Sequence[OutputLine], cause: Choice | None) -> Status:
    if cause and (cause.heading is not None or not succeeded_after(rows, cause.index)):
        return "failed"
    ending = takewhile(lambda row: row.role != "success", reversed(rows[start_of_end(rows, 10) :]))
    if any(row.role in HINTS and _SAYS_FAILED.search(row.text) for row in ending):
        return "failed"
    last = last_of(rows, ("success", "consequence", *ERRORS))
    if last is None:
        return "unknown"
    if rows[last].role == "success":
        return "passed" if last >= start_of_end(rows, 3) else "unknown"
    return "failed" if rows[last].role == "consequence" or last >= start_of_end(rows) else "unknown"


def _objection(hit: Hit, rows: Sequence[OutputLine], choice: Choice, shown: range, end: set[int]) -> str:
    if mention := why_not_reported(Line(0, hit.text, "log", ""), hit.span):
        return mention
    if hit.problem.retry:
        return "the job got over it, or failed for another reason too"
    if hit.signature.warning or rows[hit.line].role == "warning":
        alone = rows[choice.index].role not in (*ERRORS, "test") and hit.line in end
        return "" if hit.line == choice.index or alone else "it is a warning beside the real failure"
    wraps = (
        choice.heading is not None and rows[choice.heading].shape.effect and choice.heading <= hit.line < choice.index
    )
    return "" if wraps or hit.line in shown or hit.line in end else _ELSEWHERE


def examine(
    output: Sequence[OutputLine], library: Library, head: bytes, framed: bool, tests: tuple[FailedTest, ...] = ()
) -> StepVerdict:
    """`output` must not be empty. `head` is the start of the log. A step is `framed` if the log marks its end."""
    printed, start = _printed(output, library), head.decode(errors="replace")
    whole = "\n".join((start, *(row.text for row in output)))
    text = SearchText(without_empty_entries(whole).encode(errors="replace"))
    environment = _facts(start, output, printed, library)
    hits = [hit for hit in printed if library.admits(hit.signature, text, environment)]
    rows = _with_hits(output, hits)
    cause, fault = first_cause(rows), ending_fault(rows, hits)
    choice = Choice(fault.line) if fault else cause or past_faults(rows, hits, last_words(rows))
    shown, end = excerpt(rows, choice), unresolved_end(rows)
    placed = [(hit, "" if hit is fault else _objection(hit, rows, choice, shown, end)) for hit in printed]
    # A kernel's or a server's log goes on after a fault, so unless its end is explained, a fault counts anywhere.
    admitted = set(map(id, hits))
    if not framed and all(objection for hit, objection in placed if id(hit) in admitted):
        faults = (hit for hit, objection in placed if objection == _ELSEWHERE and hit.problem.area == "runtime")
        placed += [(hit, "") for hit in faults if hit.is_firm]
    candidates = tuple(Candidate(replace(hit, line=rows[hit.line].number), objection) for hit, objection in placed)
    is_numbered = choice.heading is not None and rows[choice.heading].role == "numbered"
    tests = tests or failed_tests(output, "numbered" if is_numbered else "test")
    beside = failed_beside(tests, output) if tests else None
    excuses = [] if beside else excused(tests, library, lambda hit: library.admits(hit.signature, text, environment))
    candidates = (*(Candidate(hit, "") for hit in excuses), *candidates)
    heard = Heard(library, text, environment)
    diagnoses = [advised(one, heard) for one in judge(candidates, text, environment, library, in_ci=True)]
    transient = bool(fault or excuses) and all(one.problem.retry for one in diagnoses if one.recognised)
    status, failure, firm = _status(rows, cause), failure_at(rows, choice), bool(cause and not fault and not excuses)
    other = failure_at(rows, beside) if beside else None if tests or transient else failure
    failure = replace(failure, targets=tuple(test.name for test in tests[:MOST_TARGETS]) or failure.targets)
    subproject, later = failed_subproject(rows), later_errors(rows, choice) if firm and not tests else {}
    died = any(row.role == "consequence" and row.says("died") for row in rows[-_LAST_LINES:])
    evidence = candidates, text, environment
    return StepVerdict(status, failure, diagnoses, transient, firm, subproject, *evidence, tests, other, later, died)
