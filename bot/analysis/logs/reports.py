"""The verdict on a test report: JUnit XML in its dialects, or Visual Studio's TRX."""

import codecs
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import junitparser

from bot.analysis.failure.lines import ERRORS, OutputLine, read_line, texts_of
from bot.analysis.failure.prefixes import LISTED
from bot.analysis.failure.tests import MOST_TESTS, FailedTest, distinct, failed_test, tests_within
from bot.analysis.failure.tools import Shape
from bot.analysis.logs import LogVerdict, verdict_of
from bot.analysis.logs.step import MOST_LINES
from bot.analysis.logs.verdict import examine
from bot.analysis.signatures import Library
from bot.encoding import STRAY_BYTES
from bot.errors import InputError

MOST_BYTES = 100 << 20
MOST_ELEMENTS = 2_000_000
MOST_OF_CASE = 1 << 20  # characters, half from each end
MOST_READ = 200_000  # lines; later tests are named without theirs
_START = re.compile(rb"\s*(?:<[?!](?s:.*?))?<(?:\w+:)?(?:testsuites?|TestRun)[\s>/]")
_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0*1[bB]|27);")  # runners copy colours into their reports
_VERDICT = Shape("test", r"^(?P<target>.*?)(?: \(\w+(?: aborted)?\))?$")


class Case(NamedTuple):
    """A failed test as a report tells of it."""

    name: str
    text: str
    line: int = 1
    ending: str = ""  # in the runner's word, where it is a program that may hold tests of its own


def is_report(start: bytes) -> bool:
    return bool(_START.match(start[:16_000]))


def _name(group: str, name: str, suite: str) -> str:
    """As the runner's log has it."""
    if suite == "pytest" and group:
        parts = group.split(".")
        module = [*takewhile(lambda part: not part[:1].isupper(), parts)]
        return "::".join(("/".join(module) + ".py", *parts[len(module) :], name))
    return (name if name.startswith(group) else f"{group}.{name}") or suite


def _junit_case(element: Element, suite: str, line: int) -> Case | None:
    case = junitparser.TestCase.fromelem(element)  # type: ignore[no-untyped-call]
    status, name = element.get("status"), _name(case.classname or "", case.name or "", suite)
    results = [one for one in case.result if not isinstance(one, junitparser.Skipped)]
    if status == "notrun" and case.classname == case.name:  # CTest calls a program that is missing skipped
        results = [one for one in case.result if not (one.message or "SKIP_").startswith("SKIP_")]
    if not results:
        return None
    output = [case.system_out or "", case.system_err or ""]
    if status == "fail":  # CTest
        return Case(name, "\n".join(output), line, results[0].message or "Failed")
    told = []
    for result in results:
        message, text = (result.message or "").strip(), result.text or ""
        is_repeated = message.partition("\n")[0] in text
        told += ["" if is_repeated else f"{result.type}: {message}" if result.type else message, text]
    return Case(name, "\n".join(told if "".join(told).strip() else output), line)


def _trx_case(element: Element, line: int) -> Case | None:
    outcome = element.get("outcome")
    if outcome not in ("Failed", "Error", "Timeout"):
        return None
    told = [element.findtext(f"Output/ErrorInfo/{part}", "") for part in ("Message", "StackTrace")]
    return Case(element.get("testName", ""), "\n".join(["Error: timed out" * (outcome == "Timeout"), *told]), line)


class _Reader:
    """Holds one test's element at a time."""

    def __init__(self) -> None:
        self.cases: list[Case] = []
        self.is_aborted = False
        self._suite, self._elements = "", 0
        self._open: list[tuple[TreeBuilder, int, int]] = []  # each with its line, and the cases before it
        self.parser = expat.ParserCreate()
        self.parser.buffer_text = True
        self.parser.StartDoctypeDeclHandler = self._refuse
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = lambda text: self._open[-1][0].data(text) if self._open else None

    def _refuse(self, *_: object) -> None:
        raise InputError("a test report may not have a DTD")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        self._elements += 1
        if self._elements > MOST_ELEMENTS:
            raise InputError(f"a test report may have at most {MOST_ELEMENTS:,} elements")
        if tag in ("testcase", "UnitTestResult"):
            self._open.append((TreeBuilder(), self.parser.CurrentLineNumber, len(self.cases)))
        elif tag == "testsuite":
            self._suite = attributes.get("name", "")
        elif tag == "ResultSummary":
            self.is_aborted = attributes.get("outcome") in ("Failed", "Error", "Aborted", "Timeout")
        if self._open:
            self._open[-1][0].start(tag, attributes)

    def _end(self, tag: str) -> None:
        if not self._open:
            return
        element = self._open[-1][0].end(tag.rpartition(":")[2])
        if element.tag in ("testcase", "UnitTestResult"):
            _, line, before = self._open.pop()
            case = _junit_case(element, self._suite, line) if element.tag == "testcase" else _trx_case(element, line)
            if case and before == len(self.cases) <= MOST_TESTS:  # a failed row of data stands for its test
                self.cases.append(case)


def _texts(blocks: Iterable[bytes]) -> Iterator[str]:
    size, decoder = 0, codecs.getincrementaldecoder("utf-8")(STRAY_BYTES)
    for block in blocks:
        text = _FORBIDDEN.sub(lambda found: "␛" if found[0][0] in "\x1b&" else "", decoder.decode(block))
        yield text if size else text.lstrip()
        size += len(block)
        if size > MOST_BYTES:
            raise InputError(f"a test report may have at most {MOST_BYTES >> 20} MB")


def _lines(case: Case, library: Library) -> list[OutputLine]:
    text, half = case.text, MOST_OF_CASE // 2
    data = (text if len(text) <= MOST_OF_CASE else f"{text[:half]}\n{text[-half:]}").encode(errors="replace")
    texts = texts_of(0, data, library.tools)
    lines = [line for _, text in texts if (line := read_line(case.line, text, LISTED, library.tools))]
    message = next((at for at, line in enumerate(lines[:3]) if " " in line.text), None)
    if message is not None and not case.ending and not any(line.role in ERRORS for line in lines):
        lines[message] = lines[message].with_role("error")  # the report says that it is one, whatever its shape
    return lines


def verdict_on(cases: Sequence[Case], library: Library) -> LogVerdict:
    tests: list[FailedTest] = []
    rows: list[OutputLine] = []
    for case in cases[:MOST_TESTS]:
        lines = _lines(case, library) if len(rows) < MOST_READ else []
        name = " ".join(case.name.split()) or "(unnamed)"
        verdict = OutputLine(case.line, f"{name} ({case.ending or 'Failed'})", 0, "", _VERDICT, library.tools)
        tests += tests_within(verdict, lines) if case.ending else [failed_test(name, [verdict, *lines])]
        rows += (verdict, *lines)
    if not rows:
        return LogVerdict("passed")
    step = examine(rows[:MOST_LINES], library, b"", framed=True, tests=distinct(tests))
    return verdict_of([step], (), complete=len(cases) <= MOST_TESTS and len(rows) <= MOST_LINES)


def scan_report(blocks: Iterable[bytes], library: Library) -> LogVerdict:
    """Raises `InputError` for a report that is broken, too large or has a DTD."""
    reader = _Reader()
    try:
        for text in _texts(blocks):
            reader.parser.Parse(text)
        reader.parser.Parse("", True)
    except expat.ExpatError as error:
        raise InputError(f"the test report is not whole, valid XML: {error}") from None
    return LogVerdict("unknown") if reader.is_aborted and not reader.cases else verdict_on(reader.cases, library)
