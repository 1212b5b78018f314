"""The verdict on a build or CI log, read as a stream."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from bot.analysis.diagnosis import Candidate, Diagnosis
from bot.analysis.facts.model import Facts
from bot.analysis.failure import Failure
from bot.analysis.failure.tests import MOST_TESTS, FailedTest, distinct
from bot.analysis.failure.tools import Mark
from bot.analysis.logs import framing
from bot.analysis.logs.chunks import Chunker, Piece
from bot.analysis.logs.prefilter import prefilter
from bot.analysis.logs.step import JobStep
from bot.analysis.logs.verdict import Status, StepVerdict, examine
from bot.analysis.patterns import SearchText
from bot.analysis.signatures import Library

MOST_FAILED_STEPS = 6  # later ones are not examined, and a job with so many is not re-run
MOST_URLS = 5
MOST_READ = 40_000  # lines; once so many were read, later failed steps count as if there were too many
MOST_MARKS = 20_000  # after so many, the rest of the log is one step
MOST_INNER_MARKS = 200  # after so many in a step, only its end is looked for
_PASSED = ("step_passed", "step_over", "wrapper_passed")
_SHORT = 1 << 20  # bytes; so many are read sooner than a prefilter is built
HEAD = 100_000  # bytes from the start of the log, where a job names its machine and its tools


@dataclass(frozen=True)
class LogVerdict:
    status: Status
    failure: Failure | None = None
    diagnoses: list[Diagnosis] = field(default_factory=list)  # public ones first
    retry: bool = False
    retry_after: int = 0  # seconds
    subproject: str = ""  # the log of the failed sub-project and step, such as "zlib_build.log"
    log_urls: tuple[str, ...] = ()  # links to log folders or indexes that the job printed
    facts: Facts = field(default_factory=Facts)
    # For judging it again, beside a report:
    candidates: tuple[Candidate, ...] = ()
    text: SearchText = field(default_factory=SearchText, compare=False)
    is_job: bool = False  # it has a CI system's marks
    tests: tuple[FailedTest, ...] = ()  # of all failed steps
    all_tests: bool = True  # false where a limit may have hidden others
    others: tuple[Failure, ...] = ()  # of each failed step, the real failure that is no test's
    later: dict[str, str] = field(default_factory=dict)  # the errors after those, by fingerprint
    died: bool = False  # a step did, by a signal


class LogScanner:
    """Takes a log in blocks of any size. Only a step that failed is read line by line."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._chunker = Chunker()
        self._head = b""
        self._size = self._lines_read = self._marks_seen = 0
        self._skipped = False
        self._step = JobStep(library)
        self._failed_steps: list[StepVerdict] = []
        self._ending: Mark | None = None  # the last mark that closed a step or the job
        self._urls: dict[str, None] = {}

    def feed(self, data: bytes) -> None:
        for chunk in self._chunker.feed(data):
            self._read(chunk)

    def _read(self, chunk: Piece) -> None:
        (line, data), position = chunk, 0
        if len(self._head) < HEAD:
            self._head += data
        self._size += len(data)
        signs = prefilter(self._library).signs(data) if self._size > _SHORT else None
        end = 0 if signs is None or signs.marks else len(data)
        while self._marks_seen < MOST_MARKS and (
            found := framing.next_mark(data, end, self._library.tools, self._step.marks_seen >= MOST_INNER_MARKS)
        ):
            mark, start, end = found
            self._marks_seen += 1
            self._step.marks_seen += 1
            if mark in framing.BOUNDS:
                cut = start if mark == "start" else end
                self._step.add(Piece(line, data[position:cut]), signs)
                line, position = line + data.count(b"\n", position, cut), cut
                # A wrapper reports 0 also when it is fed through a pipe, and when its command did not start.
                if mark != "wrapper_passed" or line - self._step.marks.get("wrapped", line) > 2:
                    self._close_step(mark)
            elif mark == "link" and len(self._urls) < MOST_URLS:
                self._urls.update(dict.fromkeys(framing.log_urls(data[start:end])))
            elif mark not in self._step.marks:
                self._step.marks[mark] = line + data.count(b"\n", position, start)
        self._step.add(Piece(line, data[position:]), signs)

    def _examined(self, step: JobStep, framed: bool = True) -> list[StepVerdict]:
        output = framing.output_of(step.pieces(), self._library.tools, self._head)
        self._lines_read += len(output)
        self._skipped |= step.lost_tests
        return [examine(output, self._library, self._head, framed)] if output else []

    def _close_step(self, mark: Mark) -> None:
        step, self._step = self._step, JobStep(self._library)
        failed = step.failed or mark == "step_failed" or (mark == "job_failed" and not self._failed_steps)
        if failed and (len(self._failed_steps) >= MOST_FAILED_STEPS or self._lines_read >= MOST_READ):
            self._skipped = True
        elif failed:
            self._failed_steps += self._examined(step)
        self._ending = mark

    def finish(self) -> LogVerdict:
        for chunk in self._chunker.finish():
            self._read(chunk)
        urls = tuple(self._urls)[:MOST_URLS]
        if self._step.failed or "annotation" in self._step.marks:  # no end shows that the step got over it
            self._close_step("step_failed")
        if self._ending == "job_passed" or (self._ending == "job_over" and not self._failed_steps):
            return LogVerdict("passed", log_urls=urls)
        if not self._failed_steps:
            last = self._examined(self._step, framed=False)
            status = last[0].status if last else "passed" if self._ending in _PASSED else "unknown"
            if last and status == "unknown":
                return LogVerdict(status, log_urls=urls, candidates=last[0].candidates, text=last[0].text)
            if status != "failed":
                return LogVerdict(status, log_urls=urls)
            self._failed_steps = last
        complete = not self._skipped and self._marks_seen < MOST_MARKS
        return replace(verdict_of(self._failed_steps, urls, complete), is_job=self._ending is not None)


def verdict_of(steps: list[StepVerdict], urls: tuple[str, ...], complete: bool) -> LogVerdict:
    """The first failed step ended the job, unless the job went on to a real failure."""
    first = steps[0]
    gives_way = first.transient or not first.failure.specific
    chosen = next((step for step in steps if step.firm), first) if gives_way else first
    tests = distinct(test for step in steps for test in step.tests)
    complete &= len(tests) < MOST_TESTS
    retry = complete and len(steps) < MOST_FAILED_STEPS and all(step.transient for step in steps)
    waits = (diagnosis.problem.retry_after for step in steps for diagnosis in step.diagnoses)
    wait, evidence = max(waits) if retry else 0, (chosen.facts, chosen.candidates, chosen.text)
    verdict = LogVerdict("failed", chosen.failure, chosen.diagnoses, retry, wait, chosen.subproject, urls, *evidence)
    others, died = tuple(step.other for step in steps if step.other), any(step.died for step in steps)
    later = {key: text for step in steps for key, text in step.later.items()}
    return replace(verdict, tests=tests, all_tests=complete, others=others, later=later, died=died)


def scan_log(blocks: Iterable[bytes], library: Library) -> LogVerdict:
    scanner = LogScanner(library)
    for block in blocks:
        scanner.feed(block)
    return scanner.finish()
